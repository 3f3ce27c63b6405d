"""One claim against one kind of move: a proof, a replayed counterexample, or neither."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from math import inf
from typing import Literal

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._engine.claims import mistyped
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, givens_for, steps
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.queries import Solution, boards_for, first_case, satisfiable
from ruleslawyer._solver.skolemise import for_one
from ruleslawyer._solver.terms import Term
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.limits import LOOP_TURNS
from ruleslawyer._support.parallel import RunOptions

ClaimStatus = Literal["proved", "broken", "undecided", "sampled"]
MISTRANSLATED = "The solver's case doesn't happen on the engine, so the translation is at fault."


@dataclass(frozen=True)
class ObligationResult:
    status: ClaimStatus
    note: str = ""
    used_invariants: bool = False
    example: Example | None = None
    size: tuple[int, int] = (0, 0)
    in_type: bool = False  # though it is only sampled, every field is proved to stay in its type


@dataclass(frozen=True)
class Obligation:
    """With no claim, it is that the move raises no error. With no move, the claim is a fact."""

    claim: Claim | None
    kind: type[Move] | None


def discharge(
    rules: RuleSet,
    options: RunOptions,
    obligation: Obligation,
    assumed: Sequence[Claim],
    sampled: Sequence[Claim] = (),
) -> ObligationResult:
    """The `assumed` invariants are proved. What needs the `sampled` ones too is only sampled."""
    try:
        found = _settled(rules, options, obligation, assumed)
    except NotProvable as reason:
        return ObligationResult("sampled", str(reason))
    if found.status == "undecided" and sampled:
        found = _settled(rules, options, obligation, [*assumed, *sampled])
        if found.status == "proved":
            ids = listed(claim.id for claim in sampled if claim is not obligation.claim)
            return ObligationResult(
                "sampled", f"Its proof may rest on what is only sampled: {ids}."
            )
    if found.status == "proved" and not obligation.claim:
        unseen = _left_to_play(rules, obligation.kind) or _unlisted(rules, obligation.kind)
        return (
            replace(found, status=unseen.status, note=unseen.note, in_type=True)
            if unseen
            else found
        )
    return found


def _settled(
    rules: RuleSet, options: RunOptions, obligation: Obligation, assumed: Sequence[Claim]
) -> ObligationResult:
    claim, kind, logic = obligation.claim, obligation.kind, logic_of(rules)
    if claim and claim.role == "invariant" and kind and (one := for_one(logic.move(kind), claim)):
        slip, held = [logic.move(kind).legal, t.not_(one[0])], one[1]
        if satisfiable(options, slip, held) == "unsat":
            return ObligationResult("proved")
        others = [logic.holds(other) for other in assumed if other is not claim]
        if satisfiable(options, slip, [*held, *others]) == "unsat":
            return ObligationResult("proved", used_invariants=True)
        # A counterexample is easier to find for one number too.
        query = [t.and_(*slip, *held, _ends(rules, kind)), *others, logic.holds(claim)]
        found = first_case(options, rules, query, kind, boards_for(rules), inf)
        if (
            found
            and _is_allowed(rules, found)
            and (shown := _replayed(rules, claim, found)).example
        ):
            return shown
    violation = _violation(rules, obligation)
    own = [logic.holds(claim)] if claim and claim.role == "invariant" else []
    premises = [*own, *map(logic.holds, assumed)]
    # The cases cover only legal moves, and a guard may raise on an illegal one.
    cases = logic.move(kind).cases() if claim and kind and _sums_neighbours(violation) else [{}]
    # Most claims need no other invariant, and so stand even if one of those falls.
    if len(cases) == 1 and satisfiable(options, violation, own) == "unsat":
        return ObligationResult("proved")
    if (status := satisfiable(options, violation, premises, cases)) == "unsat":
        return ObligationResult("proved", used_invariants=True)
    if status == "unknown":
        return ObligationResult(
            "undecided", f"The solver gave up at its limit of {options.seconds:g} s."
        )
    unseen = _left_to_play(rules, kind)
    wanted = [t.and_(*violation, ends := _ends(rules, kind)), *premises]
    if found := first_case(options, rules, wanted, kind, boards_for(rules), inf):
        if unseen and claim and not _is_allowed(rules, found):
            return unseen
        replayed = _replayed(rules, claim, found)
        if replayed.example or not _is_cut_short(rules, claim, kind):
            return replayed if replayed.example else unseen or replayed
    if satisfiable(options, violation, premises, cases, thorough=True) == "unsat":
        return ObligationResult("proved", used_invariants=True)
    note = "There is no proof, and no counterexample on the small boards."
    if ends is not t.TRUE or _is_cut_short(rules, claim, kind):
        note = (
            f"A loop{f' in {kind.__name__}' if kind else ''} may take more than the {LOOP_TURNS} "
            "turns that proofs follow. Bound what it counts with a range, a guard or an invariant."
        )
    return unseen or ObligationResult("undecided", note)


def _ends(rules: RuleSet, kind: type[Move] | None) -> Term:
    """A case in which a loop is cut short means nothing, and the engine might never finish it."""
    return t.not_(logic_of(rules).move(kind).overruns) if kind else t.TRUE


def _is_cut_short(rules: RuleSet, claim: Claim | None, kind: type[Move] | None) -> bool:
    """Whether the claim itself has such a loop."""
    logic = logic_of(rules)
    outcome = claim and (logic.move(kind).tested(claim) if kind else logic.tested(claim))
    return bool(outcome and outcome.overruns is not t.FALSE)


def can_happen(
    rules: RuleSet, options: RunOptions, kind: type[Move], assumed: Sequence[Claim]
) -> ObligationResult:
    """Proofs about a move that is never legal would be empty, so find one that is, and play it."""
    logic = logic_of(rules)
    legal, unseen = [logic.move(kind).legal, *map(logic.holds, assumed)], _left_to_play(rules, kind)
    if played := _first_played(rules).get(kind):
        agrees = logic.move(kind).is_legal(*played)
        return (
            ObligationResult("proved", used_invariants=True)
            if agrees
            else ObligationResult("undecided", MISTRANSLATED)
        )
    if found := first_case(options, rules, legal, kind, boards_for(rules)):
        if _is_allowed(rules, found):
            return ObligationResult("proved", used_invariants=True)
        return unseen or ObligationResult("undecided", MISTRANSLATED)
    if satisfiable(options, legal) == "unsat":
        return ObligationResult(
            "broken", f"{kind.__name__} is never legal, so nothing is proved about it."
        )
    note = f"No position was found in which {kind.__name__} is legal."
    return unseen or ObligationResult("undecided", note)


@lru_cache(maxsize=2)
def _first_played(rules: RuleSet) -> Mapping[type[Move], tuple[Position, Move]]:
    """One random game shows most kinds, and sooner than the solver, unless there is a board."""
    first = dict[type[Move], tuple[Position, Move]]()
    if any(s.board.hexes for s in rules.setups.values()):
        return first
    with suppress(Exception):  # a rule that raises is a matter for no-errors
        for playout in islice(playouts(rules), 1):
            s = rules.setups[playout.setup]
            for move in playout.moves:
                first.setdefault(type(move), (s, move))
                s = rules.after(s, move)
    return first


def _left_to_play(rules: RuleSet, kind: type[Move] | None) -> ObligationResult | None:
    """What to say in place of a verdict that only a guard which opts out could settle."""
    reason = logic_of(rules).move(kind).unproved if kind else ""
    return ObligationResult("sampled", reason) if reason else None


def _unlisted(rules: RuleSet, kind: type[Move] | None) -> ObligationResult | None:
    """What to say if a move's weight has no formula, or one of its counts has no bound."""
    if not kind:
        return None
    weights = logic_of(rules).move(kind).weights.values()
    reasons = [
        *(w for w in weights if isinstance(w, NotProvable)),
        checked(rules).count_fault(kind),
    ]
    return next((ObligationResult("sampled", str(reason)) for reason in reasons if reason), None)


def _is_allowed(rules: RuleSet, found: Solution) -> bool:
    assert found.move
    try:
        return not rules.forbidding(found.position, found.move)
    except Exception:  # a guard that raises is a matter for no-errors
        return False


def _violation(rules: RuleSet, obligation: Obligation) -> list[Term]:
    logic = logic_of(rules)
    if not obligation.kind:
        assert obligation.claim
        return [t.not_(logic.holds(obligation.claim))]
    move = logic.move(obligation.kind)
    return [move.legal, t.not_(move.keeps(obligation.claim))] if obligation.claim else [move.raises]


def _sums_neighbours(terms: Sequence[Term]) -> bool:
    """Such sums are far quicker to prove one direction at a time."""
    sums = (term for term in t.walk(terms, set()) if term.op == "sum")
    parts = t.walk(sums, set(), inside=True)
    return any(
        part.op == "apply" and part.args and part.args[0].op == "+" and part.free for part in parts
    )


def _replayed(rules: RuleSet, claim: Claim | None, found: Solution) -> ObligationResult:
    givens = givens_for(rules, found.position)
    if not givens or not attempt(rules, givens):
        return ObligationResult(
            "undecided", "Its proof rests on an invariant that is itself not proved."
        )
    script = givens + steps("when", [str(found.move)] if found.move else [])
    if not claim:
        failure = _failure(rules, found)
        example = Example(tuple(script), smallest=found.smallest)
        return (
            ObligationResult("broken", failure, True, example, found.size)
            if failure
            else ObligationResult("undecided", MISTRANSLATED)
        )
    script += steps("then", [f"the invariant {claim.id} is broken"])
    if not (run := attempt(rules, script)):
        return ObligationResult("undecided", _failure(rules, found) or MISTRANSLATED)
    example = Example(tuple(script), tuple(run.pictures()), found.smallest)
    if claim.argument:
        note = "The argument for it fails at this move, though the claim may still be true."
        return ObligationResult("undecided", note, True, example, found.size)
    return ObligationResult("broken", "", True, example, found.size)


def _failure(rules: RuleSet, found: Solution) -> str:
    """What goes wrong when the engine makes this move, if anything does."""
    if not found.move:
        return ""
    try:
        if rules.forbidding(found.position, found.move):
            return ""
        for weight in rules.weights[type(found.move)]:
            rules.apply(weight, found.move, found.position)
        s = rules.after(found.position, found.move)
    except Exception as error:  # a guard that opts out may raise anything
        return f'"{found.move}" raises {type(error).__name__}: {error}.'
    return next((f'"{found.move}" {fault}.' for fault in mistyped(s)), "")
