"""What a branch changed in a game's text and behaviour, and whether the two agree."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ruleslawyer._checks.branch_behaviour import Revisions
from ruleslawyer._checks.branch_edits import Edit, data_differs
from ruleslawyer._checks.history import History, load_beside, load_in_place, refuse_shared_code
from ruleslawyer._checks.redlines import Redline, is_edited, redline
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._engine.project import Folders
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Amendment, Erratum
from ruleslawyer._formats.wording import has_different_words, letters
from ruleslawyer._support.errors import InputError, Place, Problem
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Diff:
    game: str
    since: str  # the commit
    redlines: tuple[Redline, ...] = ()  # a new clause is all added, and a lost one all cut
    reworded: tuple[str, ...] = ()  # the clauses among those that have new words
    data: tuple[str, ...] = ()  # the components that changed
    errata: tuple[str, ...] = ()  # published, or amended, since
    questions: tuple[str, ...] = ()  # whose default changed
    edits: tuple[Edit, ...] = ()
    comparison: Comparison | None = None
    others: tuple[Comparison, ...] = ()  # what more differs, with a variant or a reading
    note: str = ""  # why there is no comparison
    faults: tuple[Problem, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.faults


def diff(
    root: Path, commit: str, rule_sets: Sequence[RuleSet], options: RunOptions, every: bool
) -> list[Diff]:
    """With `every`, games that have been removed are reported too."""
    with TemporaryDirectory() as folder:
        history = History(root, commit, Path(folder).resolve())
        results = [_diff(history, commit, new, options) for new in rule_sets]
        kept = [result.game for result in results]
        gone = [game for game in history.games if every and game not in kept]
        return results + [Diff(game, commit, note="the game has been removed") for game in gone]


def diff_of_projects(old: Folders, new: Folders, options: RunOptions) -> Diff:
    """For two copies of a game, with no history between them."""
    result, installed = Diff(new.game, ""), (Path(sys.prefix), Path(sys.base_prefix))
    try:
        book = load_in_place(new, twins={})
        refuse_shared_code(book, lambda folder: not any(map(folder.is_relative_to, installed)))
        earlier, as_it_was = load_beside(old, book)
        rules = RuleSet.of(book)
        return _behaviour(
            _text(result, RuleSet.of(earlier), rules), earlier, as_it_was, rules, options
        )
    except InputError as error:
        return replace(result, note="undecided", faults=error.problems)


def _diff(history: History, commit: str, new: RuleSet, options: RunOptions) -> Diff:
    result = Diff(new.book.name, commit)
    try:
        if folders := history.earlier(new.book.folders):
            history.refuse_shared_code(new.book)
    except InputError as error:
        return replace(result, note="undecided", faults=error.problems)
    if not folders:
        return replace(result, note="the game is new")
    try:
        old, as_it_was = load_beside(folders, new.book)
        return _behaviour(_text(result, RuleSet.of(old), new), old, as_it_was, new, options)
    except InputError as error:
        if (then := str(Place(folders.root))) not in str(error):
            raise
        cause = str(error.problems[0]).replace(f"{then}/", "")
        fault = Problem(f"The rules at {commit[:10]} can't be used, so nothing is decided. {cause}")
        return replace(result, note="undecided", faults=(fault,))


def _text(result: Diff, old: RuleSet, new: RuleSet) -> Diff:
    was, now = ({id: c.text for id, c in rules.clauses.items()} for rules in (old, new))
    clauses, prose = _edited(was, now), _edited(old.book.spec.prose, new.book.spec.prose)
    # A clause that only has another id has no new words.
    moved = {letters(was[id]) for id in was.keys() - now.keys()}
    moved &= {letters(now[id]) for id in now.keys() - was.keys()}
    asked = old.book.questions
    return replace(
        result,
        redlines=tuple(redline(*each) for each in clauses + prose),
        reworded=tuple(
            id
            for id, a, b in clauses
            if has_different_words(a, b) and ((a and b) or letters(a + b) not in moved)
        ),
        data=tuple(c for c in new.component_data | old.component_data if data_differs(old, new, c)),
        errata=tuple(_new_errata(old.book.errata, new.book.errata)),
        questions=tuple(
            slug
            for slug, question in new.book.questions.items()
            if slug in asked and asked[slug].default != question.default
        ),
    )


def _edited(was: Mapping[str, str], now: Mapping[str, str]) -> list[tuple[str, str, str]]:
    texts = ((id, was.get(id, ""), now.get(id, "")) for id in {**now, **was})
    return [(id, old, new) for id, old, new in texts if is_edited(old, new)]


def _new_errata(before: Mapping[str, Erratum], after: Mapping[str, Erratum]) -> Iterator[str]:
    """Those published or amended since. One whose file is only renamed is neither."""
    lost = [erratum for id, erratum in before.items() if id not in after]
    for id, erratum in after.items():
        earlier = [before[id]] if id in before else lost
        if erratum.published and _says(erratum) not in map(_says, earlier):
            yield id


def _says(erratum: Erratum) -> object:
    """What it claims to do. A new title, note, order or layout accounts for no change in play."""
    parts = [*map(_changes, filter(None, (erratum.amendment, erratum.after)))]
    return erratum.published, erratum.kind, set(erratum.clauses), set(erratum.supersedes), parts


def _changes(own: Amendment) -> object:
    words = {id: letters(text) for id, text in own.text.items()}
    sentences = {id: [*map(letters, each)] for id, each in own.rules.items()}
    return own.set, set(own.lifts), sentences, own.readings, words, own.components


def _behaviour(
    result: Diff, old: Rulebook, as_it_was: Rulebook, new: RuleSet, options: RunOptions
) -> Diff:
    if not old.has_engine:
        return replace(result, note="there was no engine to compare with")
    if not new.book.has_engine:
        cause = "The engine has gone, so its behaviour is undecided."
        fault = Problem(cause, place=Place(new.book.folders.rules))
        return replace(result, note="undecided", faults=(fault,))
    found = Revisions(old, as_it_was, new.book, _accounted_for(result, new)).compared(options)
    telling = [each.comparison for each in found if each.comparison.verdict != "no effect, proved"]
    first, *others = telling or [found[0].comparison]
    return replace(
        result,
        edits=tuple({edit: None for each in found for edit in each.edits}),
        comparison=first,
        others=tuple(others),
        faults=tuple(fault for each in found for fault in each.faults),
    )


def _accounted_for(result: Diff, new: RuleSet) -> set[str]:
    """The clauses whose change a reader of the rules can see."""
    book = new.book
    changes = [book.errata[id] for id in result.errata if book.errata[id].kind == "change"]
    return {
        *result.reworded,
        *(id for erratum in changes for id in erratum.clauses),
        *(id for slug in result.questions for id in book.questions[slug].clauses),
    }
