"""Turns a difference into a short scenario, which our engine passes and the other fails."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._conformance.cases import Case, LineOfPlay
from ruleslawyer._conformance.child_process import Trouble
from ruleslawyer._conformance.client import MOST_BREAKDOWNS, Engine
from ruleslawyer._conformance.observing import Sighting, visits
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.drawing import hexes_of
from ruleslawyer._scenarios.runner import Run, attempt
from ruleslawyer._scenarios.writer import Example, differing, givens_for, shrunk, steps, thens_for


def refusing(rules: RuleSet, seen: Sighting) -> tuple[str, ...]:
    """The clauses that forbid the move."""
    if type(seen.move) not in rules.kinds:
        return (seen.move.clause,)
    guards = rules.forbidding(seen.position, seen.move)
    return tuple(
        dict.fromkeys(id for guard in guards for id in guard.rule.clauses or [guard.rule.name])
    )


def signature(rules: RuleSet, seen: Sighting) -> tuple[type, object, tuple[str, ...], set[str]]:
    """Equal for two differences that look like the same fault."""
    fields: set[str] = set()
    if seen.after and not refusing(rules, seen):
        ours = as_sent(rules.after(seen.position, seen.move))
        same_board = ours.board == seen.after.board
        fields = {e.field.name for e in differing(ours, seen.after)} if same_board else {"board"}
    return type(seen.move), seen.against(rules), refusing(rules, seen), fields


def shrink(
    rules: RuleSet, engine: Engine, case: Case, seen: Sighting
) -> tuple[Sighting, Sequence[Step]]:
    """The same difference in a simpler position, and the steps that lead there."""
    wanted, smallest = signature(rules, seen), seen

    def differs(s: Position) -> bool:
        nonlocal smallest
        if not all(h in s.board.near for h in hexes_of(seen.move)):
            return False
        for each in _differences(rules, engine, LineOfPlay(as_sent(s), (seen.move,))):
            if each.move == seen.move and signature(rules, each) == wanted:
                smallest = each
                return True
        return False

    def still(run: Run) -> bool:
        return differs(run.game.position)

    givens = givens_for(rules, seen.position)
    if givens and attempt(rules, givens) and differs(seen.position):
        script = shrunk(rules, givens, still)
        tidied = givens_for(rules, smallest.position) or script
        return smallest, min(tidied, script, key=len)
    # Steps can't arrange the position, or the engine goes wrong only if it plays its way there.
    assert seen.history
    start = case.givens or givens_for(rules, seen.history.start) or ()
    return seen, [*start, *steps("when", map(str, seen.history.moves))]


def _differences(rules: RuleSet, engine: Engine, line: LineOfPlay) -> Sequence[Sighting]:
    if engine.breakdowns < MOST_BREAKDOWNS:
        with suppress(Trouble):
            return next(visits(rules, engine, line)).differences
    return ()


def scenario_of(rules: RuleSet, seen: Sighting, start: Sequence[Step]) -> Example | None:
    """None unless it passes on our engine."""
    if clauses := refusing(rules, seen):
        ending = steps("then", [f'"{seen.move}" is illegal by {clauses[0]}'])
    elif not seen.after:
        ending = steps("then", [f'"{seen.move}" is legal'])
    else:
        ending = steps("when", [str(seen.move)]) + thens_for(*games_after(rules, seen))
    run = attempt(rules, script := [*start, *ending])
    return Example(tuple(script), tuple(run.pictures()[:1])) if run else None


def games_after(rules: RuleSet, seen: Sighting) -> tuple[Game[Any], Game[Any]]:
    """Ours and theirs."""
    return Game(rules, as_sent(rules.after(seen.position, seen.move))), Game(rules, seen.after)
