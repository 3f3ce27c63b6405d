"""One claim against one kind of move: a proof, a replayed counterexample, or neither."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._scenarios.running import attempt
from ruleslawyer._scenarios.writing import Example, givens_for, steps
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.moves import logic_of
from ruleslawyer._solver.queries import Found, boards_for, first_case, satisfiable
from ruleslawyer._solver.terms import Term
from ruleslawyer._solver.translator import OptedOut
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.position import entries_of
from ruleslawyer._vocabulary.rules import Move

Status = Literal["proved", "broken", "undecided", "sampled"]
MISTRANSLATED = "The solver's case doesn't happen on the engine, so the translation is at fault."


@dataclass(frozen=True)
class Finding:
    status: Status
    note: str = ""
    used_invariants: bool = False
    example: Example | None = None
    size: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Obligation:
    """With no claim, it is that the move raises no error. With no move, the claim is a fact."""

    claim: Claim | None
    kind: type[Move] | None


def discharge(
    rules: RuleSet, effort: Effort, obligation: Obligation, assumed: Sequence[Claim]
) -> Finding:
    claim, kind, logic = obligation.claim, obligation.kind, logic_of(rules)
    try:
        violation = _violation(rules, obligation)
    except OptedOut as rule:
        return Finding("sampled", f"It depends on {rule}, which opts out of proofs.")
    own = [logic.holds(claim)] if claim and claim.role == "invariant" else []
    premises = [*own, *map(logic.holds, assumed)]
    # The cases cover only legal moves, and a guard may raise on an illegal one.
    cases = logic.move(kind).cases() if claim and kind and _sums_neighbours(violation) else [{}]
    # Most claims need no other invariant, and so stand even if one of those falls.
    if len(cases) == 1 and satisfiable(effort, violation, own) == "unsat":
        return Finding("proved")
    if (status := satisfiable(effort, violation, premises, cases)) == "unsat":
        return Finding("proved", used_invariants=True)
    if status == "unknown":
        return Finding("undecided", f"The solver gave up at its limit of {effort.seconds:g} s.")
    if found := first_case(effort, rules, [*violation, *premises], kind, boards_for(rules), inf):
        return _replayed(rules, claim, found)
    if satisfiable(effort, violation, premises, cases, thorough=True) == "unsat":
        return Finding("proved", used_invariants=True)
    return Finding("undecided", "There is no proof, and no counterexample on the small boards.")


def can_happen(
    rules: RuleSet, effort: Effort, kind: type[Move], assumed: Sequence[Claim]
) -> Finding:
    """Proofs about a move that is never legal would be empty, so find one that is, and play it."""
    logic = logic_of(rules)
    try:
        legal = [logic.move(kind).legal, *map(logic.holds, assumed)]
    except OptedOut:
        return Finding("sampled")
    if found := first_case(effort, rules, legal, kind, boards_for(rules)):
        assert found.move
        refused = rules.forbidding(found.position, found.move)
        return Finding("undecided", MISTRANSLATED) if refused else Finding("proved")
    if satisfiable(effort, legal) == "unsat":
        return Finding("broken", f"{kind.__name__} is never legal, so nothing is proved about it.")
    return Finding("undecided", f"No position was found in which {kind.__name__} is legal.")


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


def _replayed(rules: RuleSet, claim: Claim | None, found: Found) -> Finding:
    givens = givens_for(rules, found.position)
    if not givens or not attempt(rules, givens):
        return Finding("undecided", "Its proof rests on an invariant that is itself not proved.")
    script = givens + steps("when", [str(found.move)] if found.move else [])
    if not claim:
        failure = _failure(rules, found)
        example = Example(tuple(script), smallest=found.smallest)
        return (
            Finding("broken", failure, True, example, found.size)
            if failure
            else Finding("undecided", MISTRANSLATED)
        )
    script += steps("then", [f"the invariant {claim.id} is broken"])
    if not (run := attempt(rules, script)):
        return Finding("undecided", _failure(rules, found) or MISTRANSLATED)
    example = Example(tuple(script), tuple(run.pictures()), found.smallest)
    if claim.argument:
        note = "The argument for it fails at this move, though the claim may still be true."
        return Finding("undecided", note, True, example, found.size)
    return Finding("broken", "", True, example, found.size)


def _failure(rules: RuleSet, found: Found) -> str:
    """What goes wrong when the engine makes this move, if anything does."""
    if not found.move:
        return ""
    try:
        if rules.forbidding(found.position, found.move):
            return ""
        s = rules.after(found.position, found.move)
    except (LookupError, TypeError, ValueError) as error:
        return f'"{found.move}" raises {type(error).__name__}: {error}.'
    for entry in entries_of(s):
        if entry.field.kind and not entry.field.kind.holds(entry.get(s), s.board):
            return f'"{found.move}" sets {entry.field.name} to {entry.get(s)}, outside its type.'
    return ""
