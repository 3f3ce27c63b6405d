"""One claim against one kind of move: a proof, a replayed counterexample, or neither."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import Literal

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.constants import AnyOf, AnyPaths
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._engine.claims import how_broken, mistyped
from ruleslawyer._engine.maps import maps_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, givens_for, steps
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.find_model import Solution, boards_for, first_case
from ruleslawyer._solver.prove import is_refuted_for_any_draws, satisfiable
from ruleslawyer._solver.skolemise import for_one, instances
from ruleslawyer._solver.terms import Term
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.limits import LOOP_TURNS
from ruleslawyer._support.parallel import RunOptions

ClaimStatus = Literal["proved", "broken", "undecided", "sampled"]


@dataclass(frozen=True)
class ObligationResult:
    status: ClaimStatus
    note: str = ""
    used_invariants: bool = False
    example: Example | None = None
    size: tuple[int, int] = (0, 0)
    in_type: bool = False  # though it is only sampled, every field is proved to stay in its type

    @property
    def is_proof(self) -> bool:
        """Whether all that the prover can see is proved."""
        return self.status == "proved" or self.in_type


def _undecided(note: str) -> ObligationResult:
    return ObligationResult("undecided", note)


_PROVED = ObligationResult("proved")
_PROVED_BY_INVARIANTS = ObligationResult("proved", used_invariants=True)
_MISTRANSLATED = "The solver's case doesn't happen on the engine, so the translation is at fault."


@dataclass(frozen=True)
class Obligation:
    """With no claim, it is that the move raises no error. With no move, the claim is a fact."""

    claim: Claim | None
    kind: type[Move] | None
    can_happen: bool = False  # it is instead that the move is legal somewhere
    no_leaks: bool = False  # or that it leaks nothing; with no move, that sight never raises


def discharge(
    rules: RuleSet,
    options: RunOptions,
    obligation: Obligation,
    assumed: Sequence[Claim],
    sampled: Sequence[Claim] = (),
) -> ObligationResult:
    """The `assumed` invariants are proved. What needs the `sampled` ones too is only sampled."""
    if obligation.can_happen and obligation.kind:
        return _can_happen(rules, options, obligation.kind, assumed)
    try:
        found = _settled(rules, options, obligation, assumed)
    except NotProvable as reason:
        return ObligationResult("sampled", str(reason))
    if found.status == "undecided" and sampled:
        found = _settled(rules, options, obligation, [*assumed, *sampled])
        if found.status == "proved":
            ids = listed(claim.id for claim in sampled if claim is not obligation.claim)
            note = f"Its proof may rest on what is only sampled: {ids}."
            return ObligationResult("sampled", note)
    if found.status == "proved" and not obligation.claim:
        return with_opt_outs(rules, obligation.kind, found)
    return found


def with_opt_outs(
    rules: RuleSet, kind: type[Move] | None, proof: ObligationResult
) -> ObligationResult:
    """A proof that a move raises no error says nothing of the rules that have no formula."""
    if opted_out := _left_to_play(rules, kind) or _unlisted(rules, kind):
        return replace(proof, status=opted_out.status, note=opted_out.note, in_type=True)
    return proof


def _settled(
    rules: RuleSet, options: RunOptions, obligation: Obligation, assumed: Sequence[Claim]
) -> ObligationResult:
    claim, kind, logic = obligation.claim, obligation.kind, logic_of(rules)
    if claim and claim.role == "promise":  # if it opts out, the move needn't be translated
        logic.form.provable(rules.sources[claim], kind)
    if claim and kind and (settled := _settled_for_one(rules, options, claim, kind, assumed)):
        return settled
    violation = violation_of(rules, obligation)
    own = [logic.holds(claim)] if claim and claim.role == "invariant" else []
    premises = [*own, *map(logic.holds, assumed)]
    if is_refuted_for_any_draws(options, violation, lambda: premises):
        return _PROVED_BY_INVARIANTS
    # The cases cover only legal moves, and a guard may raise on an illegal one.
    cases = logic.move(kind).cases() if claim and kind and _sums_neighbours(violation) else [{}]
    # Most claims need no other invariant, and so stand even if one of those falls.
    if len(cases) == 1 and satisfiable(options, violation, own) == "unsat":
        return _PROVED
    if (status := satisfiable(options, violation, premises, cases)) == "unsat":
        return _PROVED_BY_INVARIANTS
    if status == "unknown":
        return _undecided(f"The solver gave up at its limit of {options.seconds:g} s.")
    opted_out = _left_to_play(rules, kind)
    wanted = [t.and_(*violation, ends := _ends(rules, kind)), *premises]
    if found := first_case(options, rules, wanted, kind, _boards(rules), inf):
        if opted_out and claim and _refusal(rules, found):
            return opted_out
        replayed = _replayed(rules, claim, found)
        if replayed.example or not _is_cut_short(rules, claim, kind):
            return replayed if replayed.example else opted_out or replayed
    if satisfiable(options, violation, premises, cases, thorough=True) == "unsat":
        return _PROVED_BY_INVARIANTS
    note = "There is no proof, and no counterexample on the small boards."
    if ends is not t.TRUE or _is_cut_short(rules, claim, kind):
        note = (
            f"A loop{f' in {kind.__name__}' if kind else ''} may take more than the {LOOP_TURNS} "
            "turns that proofs follow. Bound what it counts with a range, a guard or an invariant."
        )
    return opted_out or _undecided(note)


def _settled_for_one(
    rules: RuleSet, options: RunOptions, claim: Claim, kind: type[Move], assumed: Sequence[Claim]
) -> ObligationResult | None:
    """A claim about each of many things is tried for one unknown thing first."""
    logic, move = logic_of(rules), logic_of(rules).move(kind)
    if claim.role == "fact" or not (kept := for_one(move, claim)):
        return None
    broken, own = [move.legal, t.not_(kept)], [claim] * (claim.role == "invariant")

    def held_by(invariants: Sequence[Claim]) -> list[Term]:
        return [each for invariant in invariants for each in instances(move, invariant, kept)]

    if is_refuted_for_any_draws(options, broken, lambda: held_by([*own, *assumed])):
        return _PROVED_BY_INVARIANTS
    if satisfiable(options, broken, held := held_by(own)) == "unsat":
        return _PROVED
    if not own and (held := held_by(assumed)) and satisfiable(options, broken, held) == "unsat":
        return _PROVED_BY_INVARIANTS
    others = [logic.holds(other) for other in assumed if other is not claim]
    if satisfiable(options, broken, [*held, *others]) == "unsat":
        return _PROVED_BY_INVARIANTS
    # A counterexample is easier to find for one thing too.
    query = [t.and_(*broken, *held, _ends(rules, kind)), *others, *map(logic.holds, own)]
    found = first_case(options, rules, query, kind, _boards(rules), inf)
    shown = _replayed(rules, claim, found) if found and not _refusal(rules, found) else None
    return shown if shown and shown.example else None


def _boards(rules: RuleSet) -> Sequence[Board]:
    """None if a parameter or a path is unknown, as the engine couldn't replay a counterexample."""
    maps = maps_of(rules.book.code, rules.components).values()
    values = (*rules.parameters.values(), *(row.paths for rows in maps for row in rows.values()))
    is_unknown = any(isinstance(value, AnyOf | AnyPaths) for value in values)
    return () if is_unknown else boards_for(rules)


def _ends(rules: RuleSet, kind: type[Move] | None) -> Term:
    """That no loop passes `LOOP_TURNS`. The engine might never finish a case in which one does."""
    return t.not_(logic_of(rules).move(kind).overruns) if kind else t.TRUE


def _is_cut_short(rules: RuleSet, claim: Claim | None, kind: type[Move] | None) -> bool:
    """Whether the claim itself has a loop that may pass `LOOP_TURNS`."""
    logic = logic_of(rules)
    outcome = claim and (logic.move(kind).tested(claim) if kind else logic.tested(claim))
    return bool(outcome and outcome.overruns is not t.FALSE)


def _can_happen(
    rules: RuleSet, options: RunOptions, kind: type[Move], assumed: Sequence[Claim]
) -> ObligationResult:
    """Proofs about a move that is never legal would be empty, so find one that is, and play it."""
    logic = logic_of(rules)
    legal = [logic.move(kind).legal, *map(logic.holds, assumed)]
    opted_out = _left_to_play(rules, kind)
    played, stopped = _first_played(rules, options.cache)
    if kind in played:
        agrees = logic.move(kind).is_legal(*played[kind])
        return _PROVED_BY_INVARIANTS if agrees else _undecided(_MISTRANSLATED)
    if found := first_case(options, rules, legal, kind, boards_for(rules)):
        refusal = _refusal(rules, found)
        return (opted_out or _undecided(refusal)) if refusal else _PROVED_BY_INVARIANTS
    if satisfiable(options, legal) == "unsat":
        note = f"{kind.__name__} is never legal, so nothing is proved about it."
        return ObligationResult("broken", note)
    note = f"No position was found in which {kind.__name__} is legal.{stopped}"
    return opted_out or _undecided(note)


@lru_cache(maxsize=2)
def _first_played(
    rules: RuleSet, cache: Cache
) -> tuple[Mapping[type[Move], tuple[Position, Move]], str]:
    """Where each kind first comes up in one random game, or else the error that stopped the game.

    Without a board, that is quicker than asking the solver.
    """
    first = dict[type[Move], tuple[Position, Move]]()
    if not rules.setups or any(s.board.hexes for s in rules.setups.values()):
        return first, ""
    try:
        playout = next(playouts(rules, cache))
    except Exception as error:
        return first, f" A random game stopped at {type(error).__name__}: {error}."
    s = rules.setups[playout.setup]
    for move in playout.moves:
        first.setdefault(type(move), (s, move))
        s = rules.after(s, move)
    return first, ""


def _left_to_play(rules: RuleSet, kind: type[Move] | None) -> ObligationResult | None:
    """A "sampled" result, if one of the move's guards opts out of proofs."""
    reason = logic_of(rules).move(kind).unproved if kind else ""
    return ObligationResult("sampled", reason) if reason else None


def _unlisted(rules: RuleSet, kind: type[Move] | None) -> ObligationResult | None:
    """A "sampled" result, if a weight has no formula or one of the move's counts has no bound."""
    if not kind:
        return None
    weights = logic_of(rules).move(kind).weights.values()
    reasons = [
        *(w for w in weights if isinstance(w, NotProvable)),
        checked(rules).count_fault(kind),
    ]
    return next((ObligationResult("sampled", str(reason)) for reason in reasons if reason), None)


def _refusal(rules: RuleSet, found: Solution) -> str:
    """Why the engine doesn't allow the solver's move, if it doesn't."""
    assert found.move
    try:
        return _MISTRANSLATED if rules.forbidding(found.position, found.move) else ""
    except Exception as error:
        return _raised(found.move, error)


def _raised(move: Move, error: Exception) -> str:
    return f'"{move}" raises {type(error).__name__}: {error}.'


def violation_of(rules: RuleSet, obligation: Obligation) -> list[Term]:
    logic = logic_of(rules)
    if not obligation.kind:
        assert obligation.claim
        return [t.not_(logic.holds(obligation.claim))]
    move = logic.move(obligation.kind)
    return [move.legal, t.not_(move.keeps(obligation.claim))] if obligation.claim else [move.raises]


def _sums_neighbours(terms: Sequence[Term]) -> bool:
    """Such sums are far quicker to prove one direction at a time."""
    quantified = (term for term in terms if term.depth)
    sums = (term for term in t.walk(quantified, set()) if term.op == "sum")
    parts = t.walk(sums, set(), inside=True)
    return any(
        part.op == "apply" and part.args and part.args[0].op == "+" and part.free for part in parts
    )


def _replayed(rules: RuleSet, claim: Claim | None, found: Solution) -> ObligationResult:
    givens = givens_for(rules, found.position)
    if not givens or not attempt(rules, givens):
        return _undecided("Its proof rests on an invariant that is itself not proved.")
    script = givens + steps("when", [str(found.move)] if found.move else [])
    if not claim:
        if not (failure := _failure(rules, found)):
            return _undecided(_MISTRANSLATED)
        example = Example(tuple(script), smallest=found.smallest)
        return ObligationResult("broken", failure, True, example, found.size)
    script += steps("then", [f"the invariant {claim.id} is broken"])
    try:
        run = attempt(rules, script)
    except Exception as error:  # the move itself raises, which `no-errors` reports
        return _undecided(_failure(rules, found) or f"Testing it raised {error!r}.")
    if not run:
        return _undecided(_failure(rules, found) or _MISTRANSLATED)
    example = Example(tuple(script), tuple(run.pictures()), found.smallest)
    if claim.argument:
        note = "The argument for it fails at this move, though the claim may still be true."
        return ObligationResult("undecided", note, True, example, found.size)
    note = how_broken(rules, claim, found.position)
    return ObligationResult("broken", note, True, example, found.size)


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
        return _raised(found.move, error)
    return next((f'"{found.move}" {fault}.' for fault in mistyped(s)), "")
