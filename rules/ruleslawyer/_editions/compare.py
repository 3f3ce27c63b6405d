"""Compares two editions, each of which is a publisher's file, a project or a git revision."""

from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ruleslawyer._checks.branch_diff import Diff, diff_of_projects
from ruleslawyer._checks.git import Commit, commit_named
from ruleslawyer._code.importer import modules_in
from ruleslawyer._editions.changes import (
    NO_CORRECTIONS,
    Corrections,
    EditionChanges,
    RulePair,
    changes_between,
)
from ruleslawyer._engine.project import Folders, games, games_in, project_above
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._importing.book import files_of, read_books, spec_of
from ruleslawyer._support.errors import InputError, Place, input_error, unknown
from ruleslawyer._support.parallel import RunOptions
from ruleslawyer._support.text import missing


@dataclass(frozen=True)
class EditionSource:
    name: str
    faq: Path | None = None


def compare_editions(
    old: EditionSource,
    new: EditionSource,
    game: str | None,
    project: Path | None,
    options: RunOptions,
    corrections: Corrections = NO_CORRECTIONS,
) -> EditionChanges:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        was, earlier = _opened(old, game, project, folder / "old")
        now, later = _opened(new, game, project, folder / "new")
        changes = changes_between(was, now, (old.name, new.name), corrections)
        result = _placed_in(changes, new, folder / "new")
        if not (earlier and later and modules_in(earlier.rules) and modules_in(later.rules)):
            return result
        played = diff_of_projects(earlier, later, options)
    rules = tuple(replace(each, play=_verdict(each, played)) for each in result.rules)
    note = (
        ""
        if played.comparison
        else " ".join([f"{played.note}.", *(f.cause for f in played.faults)])
    )
    return replace(result, rules=rules, play=played.comparison, note=note)


def _opened(
    side: EditionSource, game: str | None, project: Path | None, scratch: Path
) -> tuple[Spec, Folders | None]:
    path = Path(side.name)
    if path.is_file():
        books = read_books(path, side.faq)
        return spec_of(books, scratch, files_of(books)), None
    if side.faq:
        raise input_error(f"--faq goes with a file, and {side.name} is none.", "Leave it out.")
    if path.is_dir():
        found = games(path)
    else:
        root = (project or project_above() or Path.cwd()).resolve()
        if not (commit := commit_named(root, side.name)):
            raise InputError(missing("file, project or git revision", path))
        Commit(root, commit).export(root, scratch)
        if not (found := games_in(scratch)):
            raise input_error(f"At {side.name}, this project had no game.", place=Place(root))
    if game and game not in found and len(found) > 1:
        raise InputError(unknown(f"game in {side.name} named", game, found))
    if not game and len(found) > 1:
        raise input_error(f"{side.name} has {len(found)} games.", "Say which with --game.")
    folders = found.get(game or "") or next(iter(found.values()))
    return read_spec(folders.spec), folders


def _placed_in(result: EditionChanges, side: EditionSource, scratch: Path) -> EditionChanges:
    """A line of a chapter that was never written, or is gone again, would mean nothing."""
    references = (
        replace(each, place=Place(Path(side.name)))
        if each.place.path.is_relative_to(scratch)
        else each
        for each in result.references
    )
    return replace(result, references=tuple(references))


def _verdict(rule: RulePair, played: Diff) -> str:
    """The engines are compared as wholes, so a verdict is shared by every rule that was edited."""
    own = [bool({rule.old_id, rule.new_id} & {*each.clauses}) for each in played.edits]
    if not played.comparison or not (any(own) or rule.reworded):
        return ""
    if not any(own):
        return "not judged: no edit to the engine is tied to it"
    together = "" if all(own) else "with the other edits to the engine, "
    return f"{together}{played.comparison.verdict}{played.comparison.where}"
