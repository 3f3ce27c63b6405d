"""Makes a draft part of the rules, and turns its file into a published erratum.

Numbers and words go into the spec. Sentences, repeals and readings stay in the erratum, under
[after], since no Python is ever written for an editor.
"""

import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ruleslawyer._authoring.words import listed
from ruleslawyer._checks.errata import sides
from ruleslawyer._editing.drafts import with_keys
from ruleslawyer._editing.edits import Edit, digest
from ruleslawyer._editing.wording import tidied, with_wording
from ruleslawyer._engine.amended_clauses import amended_clauses
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.rulebook import Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.chapter_links import in_words
from ruleslawyer._formats.markdown import PARAMETER_LINK, shown
from ruleslawyer._formats.model import Erratum, ParameterValue
from ruleslawyer._formats.shown_values import with_values
from ruleslawyer._support.errors import InputError, Place, Problem
from ruleslawyer._support.files import write_text
from ruleslawyer._support.text import read_text

_NO_SUCH_RULE = "No such rule."
_PROGRAMMER = "This needs a programmer."
_IN_THE_WAY = "Another erratum, edition or optional rule could no longer be played."


@dataclass(frozen=True)
class Adoption:
    """With any obstacle there are no edits, so that the words never run ahead of the engine."""

    edits: tuple[Edit, ...] = ()
    obstacles: tuple[Problem, ...] = ()
    stays_in_the_erratum: bool = False  # whether the engine goes on reading part of it from there
    outdated: tuple[str, ...] = ()  # saved drafts that set one of its numbers to the same value


def adoption(rules: RuleSet, draft: Path, target: Path, was: str) -> Adoption:
    """The draft is to be filed as `target`, whose digest is `was` if it is there already."""
    book, erratum = rules.book, rules.book.erratum(str(draft))
    new = sides(rules, str(draft))[1]
    numbers = {name: v for name, v in new.parameters.items() if v != rules.parameters[name]}
    amended = amended_clauses(book.spec.clauses, new.amendments)
    old_texts = {id: clause.text for id, clause in book.spec.clauses.items()}
    texts = {c.id: tidied(c.text) for c in amended if tidied(c.text) != old_texts.get(c.id)}
    if obstacles := (*_beyond_data(erratum, target), *_left_unsaid(book, erratum, texts, numbers)):
        return Adoption(obstacles=obstacles)
    own = erratum.amendment
    after = {"repeal": [*own.repeal], "withdraw": [*own.withdraw], "readings": {**own.readings}}
    after |= {"rules": {id: s[0] if len(s) == 1 else [*s] for id, s in own.rules.items()}}
    before = {"known": "stated", "set": {name: rules.parameters[name] for name in numbers}}
    before |= {"text": {id: old_texts.get(id, _NO_SUCH_RULE) for id in texts}}
    ids = dict.fromkeys(
        (*erratum.clauses, *texts, *(book.spec.parameters[n].clause for n in numbers))
    )
    filed = with_keys(read_text(draft), dict.fromkeys(("set", "text", *after), ""))
    filed = with_keys(filed, {"clauses": [*ids]})
    filed = with_keys(filed, before, "before")
    filed = with_keys(filed, after, "after") if any(after.values()) else filed
    files = _spec_files(book, target.stem, numbers, texts)
    files |= _other_errata(book, numbers)
    edits = [Edit(path, text, digest(path)) for path, text in files.items() if path != target]
    edits = [edit for edit in edits if edit.text != read_text(edit.path)]
    edits.append(Edit(target, filed, was))
    if obstacles := tuple(_faults(rules, new, target.stem, edits)):
        return Adoption(obstacles=obstacles)
    saved = (each for each in book.errata.values() if not each.published and each.id != target.stem)
    outdated = tuple(each.id for each in saved if each.amendment.set.items() & numbers.items())
    return Adoption(tuple(edits), (), any(after.values()), outdated)


def _beyond_data(erratum: Erratum, target: Path) -> Iterator[Problem]:
    own = erratum.amendment
    if erratum.is_variant:
        yield Problem("An optional rule is chosen game by game, and is never adopted.")
    if own.code:
        fix = "They move its rules into the game's, and leave the old ones here."
        yield Problem(f"{_PROGRAMMER} Part of it is Python.", fix, Place(target.with_suffix(".py")))
    for name in own.components:
        fix = "They make the change there, and put the old values under [before]."
        yield Problem(f"{_PROGRAMMER} It changes the data file of the {name}.", fix, Place(target))


def _left_unsaid(
    book: Rulebook,
    erratum: Erratum,
    texts: Mapping[str, str],
    numbers: Mapping[str, ParameterValue],
) -> Iterator[Problem]:
    """Where the engine would change, and the words would go on stating the old rule."""
    own, changed = erratum.amendment, list[tuple[str, Sequence[str]]]()
    changed += (("lifts a restriction", [id]) for id in own.repeal)
    changed += (
        ("takes out an earlier erratum's rule", book.erratum(id).clauses)
        for id in erratum.supersedes
    )
    for name in numbers:
        clause = book.spec.clauses[(parameter := book.spec.parameters[name]).clause]
        words = re.findall(r"\w+", shown(PARAMETER_LINK.sub("", clause.text)))
        is_linked = f"#{name})" in clause.text.replace("\\", "")
        if not is_linked and any(
            word in words for word in (str(parameter.value), in_words(parameter.value))
        ):
            changed.append(("changes a number", [clause.id]))
    renumbered = {book.spec.parameters[name].clause for name in numbers}
    for question, letter in ((book.questions[slug], to) for slug, to in own.readings.items()):
        if letter != question.default and renumbered.isdisjoint(question.clauses):
            changed.append(("chooses another reading", question.clauses))
    for what, ids in changed:
        if texts.keys().isdisjoint(ids):
            cause = f"It {what}, but the words of {listed(ids)} would still state the old rule."
            yield Problem(cause, "Reword that in the draft.")


def _spec_files(
    book: Rulebook,
    id: str,
    numbers: Mapping[str, ParameterValue],
    texts: Mapping[str, str],
) -> dict[Path, str]:
    spec, files = book.spec, {}
    homes = {clause.id.partition(".")[0]: clause.place.path for clause in spec.clauses.values()}
    for chapter in spec.chapters:
        own = {c.id: texts[c.id] for c in chapter.clauses if c.id in texts}
        text = with_wording(read_text(chapter.path), spec, own)
        for new in (each for each in texts if each not in spec.clauses):
            if homes.get(new.partition(".")[0], [*homes.values()][-1]) == chapter.path:
                name = new.partition(".")[2].replace("-", " ").capitalize()
                text = f"{text.rstrip()}\n\n## {new}: {name}\n\n{texts[new]}\n\n*Source: {id}.*\n"
        files[chapter.path] = with_values(text, numbers, spec, keeps_links=True)
    game = read_text(path := spec.folder / "game.toml")
    game = with_keys(game, {"adopted": [*spec.adopted, id]})
    for name, value in numbers.items():
        game = with_keys(game, {"value": value}, "parameters", name)
    # Every earlier edition lacks it, which is what puts it on that edition's errata sheet.
    for name, lacks in spec.rule_sets.items():
        game = with_keys(game, {name: [*lacks, id]}, "rule_sets")
    return files | {path: game}


def _other_errata(book: Rulebook, numbers: Mapping[str, ParameterValue]) -> dict[Path, str]:
    """Their wording may show the numbers too, and has to agree with them."""
    readings = (each for q in book.questions.values() for each in q.readings.values())
    filed = [*book.errata.values(), *book.variants.values()]
    every, files = [*(e.amendment for e in filed), *(r.amendment for r in readings)], {}
    for path in dict.fromkeys(each.document.path for each in every if each.text):
        own = {name for each in every if each.document.path == path for name in each.set}
        others = {name: value for name, value in numbers.items() if name not in own}
        files[path] = with_values(read_text(path), others, book.spec, keeps_links=True)
    return files


def _faults(old: RuleSet, new: RuleSet, id: str, edits: list[Edit]) -> Iterator[Problem]:
    """Tries the edits on a copy, which must have the rules that were judged, and the old ones."""
    folders = old.book.folders
    with TemporaryDirectory() as scratch:
        copy = replace(folders, root=Path(scratch).resolve())
        for area in (each for each in ("spec", "errata") if folders.folder(each).exists()):
            shutil.copytree(folders.folder(area), copy.folder(area))
        for edit in edits:
            path = copy.root / edit.path.relative_to(folders.root)
            write_text(path, edit.text or "", overwrite=True)
        try:
            book = load_rulebook(copy)
            today, earlier = (RuleSet.chosen(book, Selection((), off)) for off in ((), (id,)))
            for selection in _in_use(old.book):
                RuleSet.chosen(book, selection)
        except InputError as error:
            for each in error.problems:
                at = each.place.path if each.place else Path()
                own = at.is_relative_to(copy.root) and folders.root / at.relative_to(copy.root)
                yield Problem(
                    f"{_PROGRAMMER} {_IN_THE_WAY} {each.cause}", "", Place(own) if own else None
                )
            return
    if _outline(today) != _outline(new) or _outline(earlier) != _outline(old):
        cause = f"{_PROGRAMMER} The files, once edited, wouldn't say just what the draft says."
        yield Problem(cause, "Its wording may have a line that reads as a heading or a note.")


def _in_use(book: Rulebook) -> Iterator[Selection]:
    """The rule sets that `check` and `docs` go on to need."""
    published = [Selection((), (each.id,)) for each in book.errata.values() if each.published]
    named = [Selection((name,)) for name in (*book.spec.rule_sets, *book.variants)]
    return (each for each in (*published, *named) if not book.clashes(each))


def _outline(rules: RuleSet) -> object:
    texts = {id: shown(c.text) for id, c in rules.clauses.items() if c.text != _NO_SUCH_RULE}
    changes = [
        (a.code and a.code.name, a.lifts, a.rules) for a in rules.amendments if a.alters_rules
    ]
    return texts, rules.parameters, rules.readings, rules.component_data, changes
