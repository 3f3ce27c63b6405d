"""Looks for a position in which an erratum leaves no move to make. Finding none proves nothing."""

from collections.abc import Sequence

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.words import counted
from ruleslawyer._compare.witness import Witness
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._play.random_games import random_games
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._simulation.playing import STUCK, SimulatedGame
from ruleslawyer._simulation.simulate import Simulation
from ruleslawyer._support.game_code import despite_game_errors


def in_play(old: RuleSet, new: RuleSet, games: Simulation) -> str:
    """Where one of these games comes to one, unless they do so without the erratum too."""
    stuck = {each.under: each.first_game for each in games.of("ending") if each.subject == STUCK}
    if "" in stuck or not (number := stuck.get("amended")):
        return ""
    match = SimulatedGame(new, games.series, number, random_games(old, new))
    return f"after {counted(len(match.game.record), 'move')} from the {match.setup.title()} setup"


def in_examples(
    old: RuleSet, new: RuleSet, witness: Witness | None, scenarios: Sequence[Scenario]
) -> str:
    """Likewise, where the Givens of the witness or of a scenario leave the game."""
    examples = {"in the witness": witness.example.steps} if witness else {}
    for where, steps in (
        examples | {f'in "{each.name}"': each.steps for each in scenarios}
    ).items():
        with despite_game_errors():
            run = attempt(new, (step for step in steps if step.keyword == "given"))
            if run and _is_stuck(new, run.game.position) and not _is_stuck(old, run.game.position):
                return where
    return ""


def _is_stuck(rules: RuleSet, s: Position) -> bool:
    return not s.over and all(move.resigns for move in rules.moves(s))
