"""What a branch changed in a game's text and behaviour, and whether the two agree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ruleslawyer._engine.project import Folders
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._proofs.auditing import prove
from ruleslawyer._proofs.proving import proved_invariants
from ruleslawyer._reading.model import Erratum
from ruleslawyer._verdicts.comparing import Comparison, compare
from ruleslawyer._verdicts.edits import SETUP, Edit, Edits, data_differs
from ruleslawyer._verdicts.redlines import Redline, redline
from ruleslawyer._verdicts.revisions import export, load_beside, same_support
from ruleslawyer._verdicts.varying import under_variants
from ruleslawyer._vocabulary.errors import InputError, Place, Problem
from ruleslawyer._vocabulary.words import listed


@dataclass(frozen=True)
class Diff:
    game: str
    since: str  # the commit
    redlines: tuple[Redline, ...] = ()  # a new clause is all added, and a lost one all cut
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
        then = Path(folder).resolve()
        export(root, commit, then)
        results = [_diff(then, commit, new, effort) for new in rule_sets]
        had = sorted(path.parent.name for path in then.glob("spec/*/game.toml") if every)
        gone = [game for game in had if game not in (result.game for result in results)]
        return results + [Diff(game, commit, note="the game has been removed") for game in gone]


def _diff(then: Path, commit: str, new: RuleSet, effort: Effort) -> Diff:
    folders, result = Folders(new.book.name, then, then / "rules"), Diff(new.book.name, commit)
    if not folders.spec.exists():
        return replace(result, note="the game is new")
    try:
        old = load_beside(folders, new.book).rules()
        result = _text(result, old, new)
        return _behaviour(result, old, new, effort)
    except InputError as error:
        if str(then) not in str(error):
            raise
        cause = str(error.problems[0]).replace(f"{then}/", "")
        fault = Problem(f"The rules at {commit[:10]} can't be used, so nothing is decided. {cause}")
        return replace(result, note="undecided", faults=(fault,))


def _text(result: Diff, old: RuleSet, new: RuleSet) -> Diff:
    was, now = ({id: c.text for id, c in rules.clauses.items()} for rules in (old, new))
    texts = [(id, was.get(id, ""), now.get(id, "")) for id in now | was]
    before, asked = old.book.errata, old.book.questions
    return replace(
        result,
        redlines=tuple(redline(id, a, b) for id, a, b in texts if a.split() != b.split()),
        data=tuple(c for c in new.component_data | old.component_data if data_differs(old, new, c)),
        errata=tuple(
            id
            for id, erratum in new.book.errata.items()
            if erratum.published and (id not in before or _says(before[id]) != _says(erratum))
        ),
        questions=tuple(
            slug
            for slug, question in new.book.questions.items()
            if slug in asked and asked[slug].default != question.default
        ),
    )


def _says(erratum: Erratum) -> object:
    """What it claims to do. A new title or note accounts for no change in play."""
    undoing = erratum.amendment
    data = undoing.set, undoing.repeal, undoing.readings, undoing.text, undoing.components
    return erratum.published, erratum.kind, erratum.clauses, data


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
        *(each.clause for each in result.redlines),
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
