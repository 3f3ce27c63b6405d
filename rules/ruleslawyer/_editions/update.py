"""Imports a newer edition into a project, so that what is tied to its rules stays tied."""

import secrets
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from ruleslawyer._editions.changes import (
    NO_CORRECTIONS,
    Corrections,
    EditionChanges,
    StaleReference,
    changes_between,
)
from ruleslawyer._engine.project import Folders, games, games_in, project_above
from ruleslawyer._formats.chapters import A_HEADING
from ruleslawyer._formats.citations import citations
from ruleslawyer._formats.lock_file import carried_over, lock_of, locked
from ruleslawyer._formats.markdown import PARAMETERS
from ruleslawyer._formats.model import Chapter, Spec
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._importing.book import FAQ_FILES, Book, clauses_in, files_of, read_books, spec_of
from ruleslawyer._importing.ids import give_ids
from ruleslawyer._importing.project import LEFT_OUT, Imported, account_of, left_out_text, spec_files
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.files import write_text
from ruleslawyer._support.text import read_text

_LEAST_IN_COMMON = 0.3


@dataclass(frozen=True)
class Updated:
    imported: Imported
    changes: EditionChanges
    earlier: Path  # a project of its own, with the spec as it was


def game_to_update(name: str | None, project: Path | None) -> Folders | None:
    """The named game, or the only imported one, of the project here. None means a new project."""
    if name and not project and name in games_in(Path.cwd() / name):
        project = Path.cwd() / name
    if not (project or project_above()):
        return None
    found = games(project)
    if name:
        return found.get(name)
    imported = [
        each for each in found.values() if any(c.imported for c in read_spec(each.spec).chapters)
    ]
    if len(imported) > 1:
        raise input_error("This project has several imported games.", "Say which with --name.")
    return imported[0] if imported else None


class _NewEdition(NamedTuple):
    changes: EditionChanges
    old: Spec
    books: list[Book]
    kept: dict[str, str]  # the chapters that stay, by their files' names


def proposed_update(
    folders: Folders, path: Path, faq: Path | None, corrections: Corrections
) -> EditionChanges:
    """What `update_project` would go by. Nothing is written."""
    return _new_edition(folders, path, faq, corrections).changes


def _new_edition(
    folders: Folders, path: Path, faq: Path | None, corrections: Corrections
) -> _NewEdition:
    old = read_spec(folders.spec)
    replaced = [c for c in old.chapters if c.imported and (faq or not _is_from_a_faq(c))]
    if not any(chapter.clauses for chapter in replaced):
        fix = "To make a new project, run this in another folder or give another --name."
        raise input_error(f"{folders.game} wasn't imported, so it can't be updated.", fix)
    kept = {c.path.name: read_text(c.path) for c in old.chapters if c not in replaced}
    own = {clause.id for c in old.chapters if c.path.name in kept for clause in c.clauses}
    books, names = read_books(path, faq, own), (replaced[0].imported, path.name)
    changes = changes_between(old, _spec(books, folders, kept), names, corrections)
    return _NewEdition(changes, old, books, kept)


def update_project(
    folders: Folders,
    path: Path,
    faq: Path | None,
    force: bool,
    corrections: Corrections = NO_CORRECTIONS,
) -> Updated:
    changes, old, books, kept = _new_edition(folders, path, faq, corrections)
    common = sum(bool(each.old and each.new) for each in changes.rules)
    if common < _LEAST_IN_COMMON * len(old.clauses) and not force:
        cause = f"Only {common} of {folders.game}'s {len(old.clauses)} rules are in this file."
        fix = "For another book, give another --name. If it is this one, add --force."
        raise input_error(cause, fix, Place(path))
    remarks = _keep_ids(books, old, changes)
    new = _spec(books, folders, kept)
    # Each rule has its old id by now, so that is what a correction goes by.
    meant = {id: id * (id in old.clauses) for id in new.clauses} if corrections else {}
    changes, files = changes_between(old, new, (changes.old, changes.new), meant), files_of(books)
    imported = account_of(books, new, files)
    imported = replace(imported, remarks=(*remarks, *imported.remarks))
    same = {str(each.new_id) for each in changes.rules if not each.redline}
    lock = carried_over(old, replace(new, glossary={**new.glossary, **old.listed_terms}), same)
    added = spec_files(books, files) | {lock_of(old).name: lock}
    earlier = _install(
        folders, [c.path.name for c in old.chapters if c.path.name not in kept], added
    )
    write_text(folders.root / LEFT_OUT, left_out_text(imported), overwrite=True)
    return Updated(imported, changes, earlier)


def stale_references(folders: Folders, spec: Spec) -> tuple[StaleReference, ...]:
    """Those that the last new edition left behind, and that are still to be corrected."""
    for last in [*takewhile(Path.exists, _editions(folders))][-1:]:
        return changes_between(read_spec(last / "spec" / folders.game), spec, ("", "")).references
    return ()


def _editions(folders: Folders) -> Iterator[Path]:
    return (folders.root / "editions" / f"{folders.game}-{n}" for n in count(1))


def _is_from_a_faq(chapter: Chapter) -> bool:
    return chapter.path.name.startswith(FAQ_FILES)


def _spec(books: Sequence[Book], folders: Folders, kept: Mapping[str, str]) -> Spec:
    files = files_of(books)
    for name in files.keys() & kept.keys():
        fix = "Give your own chapter another name."
        raise input_error("The new edition needs this name.", fix, Place(folders.spec / name))
    return spec_of(books, folders.spec, dict(sorted({**files, **kept}.items())))


def _keep_ids(books: Sequence[Book], old: Spec, changes: EditionChanges) -> list[str]:
    """And what an editor has added to a clause: its notes and, with the same words, its links."""
    pairs, remarks = {each.new_id: each for each in changes.rules}, []
    for book in books:
        for section in clauses_in([book]):
            pair = pairs[section.id]
            section.id = pair.old_id or ""
            if not (clause := old.clauses.get(section.id)):
                continue
            if clause.no_effect not in ("", A_HEADING):
                book.notes[clause.id] = f"*No effect on play: {clause.no_effect}.*"
            elif clause.not_covered:
                book.notes[clause.id] = "*Not yet covered.*"
            if PARAMETERS in clause.text and not pair.reworded and not citations(old)[clause.id]:
                book.texts[clause.id] = clause.text
            elif PARAMETERS in clause.text:
                remarks.append(f"{pair.new} had a link to a parameter, which must be put back.")
    give_ids(clauses_in(books), taken={*old.clauses, *locked(old)})
    return remarks


def _install(folders: Folders, removed: Sequence[str], added: Mapping[str, str | bytes]) -> Path:
    """The new folder is made whole beside the project's own, and then takes its place."""
    earlier = next(each for each in _editions(folders) if not each.exists())
    draft, backup = folders.root / f".{secrets.token_hex(8)}.tmp", earlier / "spec" / folders.game
    try:
        shutil.copytree(folders.spec, draft, symlinks=True)
        for name in removed:
            (draft / name).unlink()
        for name, content in added.items():
            write_text(draft / name, content, overwrite=True)
        backup.parent.mkdir(parents=True)
        folders.spec.rename(backup)
        draft.rename(folders.spec)
    finally:
        if backup.exists() and not folders.spec.exists():
            backup.rename(folders.spec)
        shutil.rmtree(draft, ignore_errors=True)
    return earlier
