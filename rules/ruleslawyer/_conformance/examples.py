"""Turns a difference into a short scenario, which our engine passes and the other fails."""

from collections.abc import Sequence
from contextlib import suppress

from ruleslawyer._compare.witness import ending
from ruleslawyer._conformance.cases import Case, LineOfPlay
from ruleslawyer._conformance.child_process import Trouble
from ruleslawyer._conformance.client import MOST_BREAKDOWNS, Engine
from ruleslawyer._conformance.observing import Observation, exchanges
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._scenarios.drawing import hexes_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script, shrink
from ruleslawyer._scenarios.writer import Example, differing, givens_for, steps


def signature(rules: RuleSet, seen: Observation) -> tuple[type, object, tuple[str, ...], set[str]]:
    """Equal for two differences that look like the same fault."""
    fields: set[str] = set()
    if seen.after and not seen.refusing(rules):
        ours = as_sent(rules.after(seen.position, seen.move))
        same_board = ours.board == seen.after.board
        fields = {e.field.name for e in differing(ours, seen.after)} if same_board else {"board"}
    return type(seen.move), seen.against(rules), seen.refusing(rules), fields


def simplified(
    rules: RuleSet, engine: Engine, case: Case, seen: Observation
) -> tuple[Observation, Script]:
    """The same difference in a simpler position, and the steps that lead there."""
    wanted, simplest = signature(rules, seen), [seen]

    def still(givens: Script) -> bool:
        if not (run := attempt(rules, givens)):
            return False
        s = as_sent(run.game.position)
        fits = all(h in s.board.near for h in hexes_of(seen.move))
        for each in _differences(rules, engine, LineOfPlay(s, (seen.move,))) if fits else ():
            if each.move == seen.move and signature(rules, each) == wanted:
                simplest.append(each)
                return True
        return False

    if (givens := givens_for(rules, seen.position)) and still(givens):
        start = shrink(rules, givens, still)
        return simplest[-1], start
    # Steps can't arrange the position, or the engine goes wrong only if it plays its way there.
    assert seen.history
    opening = case.givens or givens_for(rules, seen.history.start) or ()
    return seen, [*opening, *steps("when", map(str, seen.history.moves))]


def _differences(rules: RuleSet, engine: Engine, line: LineOfPlay) -> Sequence[Observation]:
    if engine.breakdowns < MOST_BREAKDOWNS:
        with suppress(Trouble):
            return next(exchanges(rules, engine, line)).differences
    return ()


def scenario_of(rules: RuleSet, seen: Observation, start: Script) -> Example | None:
    """None unless it passes on our engine."""
    script = (*start, *ending(Game(rules, seen.position), seen.move, seen.after))
    run = attempt(rules, script)
    return Example(script, tuple(run.pictures()[:1])) if run else None
