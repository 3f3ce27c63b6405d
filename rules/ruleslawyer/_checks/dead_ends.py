"""Looks for a position in which an erratum leaves no move to make. Finding none proves nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.words import counted
from ruleslawyer._compare.lockstep import games_within
from ruleslawyer._compare.witness import Witness
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.limits import DEAD_END_MOVES


def in_play(old: RuleSet, new: RuleSet, cache: Cache) -> str:
    """Where a random game comes to one, unless games do so without the erratum too."""
    with suppress(Exception):  # a rule that raises is reported by `no-errors`
        if found := next(_stuck_games(new, cache), ""):
            return "" if any(_stuck_games(old, cache)) else found
    return ""


def in_examples(
    old: RuleSet, new: RuleSet, witness: Witness | None, scenarios: Sequence[Scenario]
) -> str:
    """Likewise, where the Givens of the witness or of a scenario leave the game."""
    examples = {"in the witness": witness.example.steps} if witness else {}
    for where, steps in (
        examples | {f'in "{each.name}"': each.steps for each in scenarios}
    ).items():
        with suppress(Exception):
            run = attempt(new, (step for step in steps if step.keyword == "given"))
            if run and _is_stuck(new, run.game.position) and not _is_stuck(old, run.game.position):
                return where
    return ""


def _stuck_games(rules: RuleSet, cache: Cache) -> Iterator[str]:
    for game in games_within(rules, DEAD_END_MOVES, cache):
        if _is_stuck(rules, reduce(rules.after, game.moves, rules.setups[game.setup])):
            yield f"after {counted(len(game.moves), 'move')} from the {game.setup.title()} setup"


def _is_stuck(rules: RuleSet, s: Position) -> bool:
    return not s.over and all(move.resigns for move in rules.moves(s))
