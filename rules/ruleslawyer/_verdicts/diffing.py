"""What a branch changed in a game's text and behaviour, and whether the two agree."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._proofs.auditing import prove
from ruleslawyer._proofs.proving import proved_invariants
from ruleslawyer._reading.model import Erratum
from ruleslawyer._reading.wording import has_different_words, letters
from ruleslawyer._verdicts.comparing import Comparison, compare
from ruleslawyer._verdicts.edits import SETUP, Edit, Edits, data_differs
from ruleslawyer._verdicts.history import History
from ruleslawyer._verdicts.redlines import Redline, is_edited, redline
from ruleslawyer._verdicts.revisions import load_beside, same_support
from ruleslawyer._verdicts.varying import under_variants
from ruleslawyer._vocabulary.errors import InputError, Place, Problem
from ruleslawyer._vocabulary.words import listed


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
    note: str = ""  # why there is no comparison
    faults: tuple[Problem, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.faults


def diff(
    root: Path, commit: str, rule_sets: Sequence[RuleSet], effort: Effort, every: bool
) -> list[Diff]:
    """With `every`, games that have been removed are reported too."""
    with TemporaryDirectory() as folder:
        history = History(root, commit, Path(folder).resolve())
        results = [_diff(history, commit, new, effort) for new in rule_sets]
        kept = [result.game for result in results]
        gone = [game for game in history.games if every and game not in kept]
        return results + [Diff(game, commit, note="the game has been removed") for game in gone]


def _diff(history: History, commit: str, new: RuleSet, effort: Effort) -> Diff:
    result = Diff(new.book.name, commit)
    try:
        folders = history.earlier(new.book.folders)
    except InputError as error:
        return replace(result, note="undecided", faults=error.problems)
    if not folders:
        return replace(result, note="the game is new")
    try:
        old = load_beside(folders, new.book).rules()
        result = _text(result, old, new)
        return _behaviour(result, old, new, effort)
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
    undoing = erratum.amendment
    words = {id: letters(text) for id, text in undoing.text.items()}
    data = undoing.set, set(undoing.repeal), undoing.readings, words, undoing.components
    return erratum.published, erratum.kind, set(erratum.clauses), data


def _behaviour(result: Diff, old: RuleSet, new: RuleSet, effort: Effort) -> Diff:
    place = Place(new.book.folders.rules)
    if not old.book.has_engine:
        return replace(result, note="there was no engine to compare with")
    if not new.book.has_engine:
        fault = Problem("The engine has gone, so its behaviour is undecided.", place=place)
        return replace(result, note="undecided", faults=(fault,))
    kinds = list(dict.fromkeys(kind.__name__ for kind in new.kinds + old.kinds))
    edits = Edits(old, new)
    reaching = {kind: edits.reaching(kind) for kind in (*kinds, SETUP)}
    comparison, why = _compared(old, new, reaching, effort)
    faults = list(_unexplained(comparison, reaching, _accounted_for(result, new), place))
    if comparison.undecided:
        faults.append(
            Problem(f"The effect on {listed(comparison.undecided)} is undecided.", why, place)
        )
    certain = {edit: None for each in reaching.values() for edit in each if edit.certain}
    return replace(result, edits=tuple(certain), comparison=comparison, faults=tuple(faults))


def _compared(
    old: RuleSet, new: RuleSet, reaching: dict[str, list[Edit]], effort: Effort
) -> tuple[Comparison, str]:
    """The comparison, and why any part of it is undecided."""
    names = [name for name in reaching if name != SETUP]
    same_code = same_support(old.book.folders, new.book.folders)
    if old.book.position_class is not new.book.position_class:
        open_ = [name for name, edits in reaching.items() if edits or not same_code]
        untouched = tuple(name for name in names if name not in open_)
        why = "The two revisions' positions have different classes, so review it by eye."
        return Comparison(untouched=untouched, undecided=tuple(open_)), why
    reshaped = {kind.__name__ for kind in set(old.kinds) ^ set(new.kinds)}
    same = [name for name in names if not reaching[name] and (same_code or name not in reshaped)]
    if same == names and not reaching[SETUP]:
        return Comparison(untouched=tuple(names)), ""
    found = compare(old, new, new, proved_invariants(new, prove(new, effort)), effort)
    was, now = ({id: _says(each) for id, each in r.book.variants.items()} for r in (old, new))
    # A variant's file is its own text, so one that has been edited is meant to play differently.
    kept = [id for id in now if was.get(id) == now[id]]
    found = under_variants(found, old, new, new, kept, effort)
    # To the solver, a move whose class has changed is one move lost and another gained.
    reshaped &= {kind.__name__ for kind in old.kinds} & {kind.__name__ for kind in new.kinds}
    changes = {each.move: each for each in found.changes if each.move not in reshaped}
    open_ = [name for name in names if name in (*found.undecided, *reshaped) and name not in same]
    untouched = tuple(name for name in names if name not in (*open_, *changes))
    witness = found.witness if changes or found.setups else None
    why = (
        "The two revisions' moves have different classes, so review it by eye."
        if reshaped
        else "Simplify its rules, or allow the solver more with --timeout."
    )
    parts = tuple(changes.values()), found.setups, untouched, tuple(open_), witness
    return Comparison(*parts, variant=found.variant), why


def _accounted_for(result: Diff, new: RuleSet) -> set[str]:
    """The clauses whose change a reader of the rules can see."""
    book = new.book
    changes = [book.errata[id] for id in result.errata if book.errata[id].kind == "change"]
    return {
        *result.reworded,
        *(id for erratum in changes for id in erratum.clauses),
        *(id for slug in result.questions for id in book.questions[slug].clauses),
    }


def _unexplained(
    comparison: Comparison, reaching: dict[str, list[Edit]], accounted: set[str], code: Place
) -> Iterator[Problem]:
    changed = [change.move for change in comparison.changes] + [SETUP] * bool(comparison.setups)
    blamed: dict[Edit, dict[str, None]] = {}
    for kind in changed:
        suspects = [edit for edit in reaching[kind] if edit.certain] or reaching[kind]
        for edit in suspects or [Edit("the code around the rules", (), code)]:
            # A component is part of the spec, so its data is its own text.
            if not (edit.what.startswith("the data") or accounted & set(edit.clauses)):
                blamed.setdefault(edit, {})[kind] = None
    for edit, kinds in blamed.items():
        clauses = " or ".join(edit.clauses) or "any clause"
        yield Problem(
            f"Behaviour changed without its text or an erratum: {edit.what} was edited, and"
            f" {listed(kinds)} {'is' if len(kinds) == 1 else 'are'} different{comparison.where}.",
            f"Reword {clauses}, publish an erratum for it, or undo the edit."
            " If this one is only tidying, give it a branch of its own.",
            edit.place,
        )
