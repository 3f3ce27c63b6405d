"""The scenarios' positions, which are where play from a setup seldom gets to."""

from collections.abc import Iterator, Sequence
from random import Random

from ruleslawyer._authoring.position import Position
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.runner import played


def positions_of(
    rules: RuleSet, suite: Sequence[Scenario], first: Sequence[Scenario] = ()
) -> Iterator[Position]:
    """Where each one's Givens leave it, and where it ends. They are played as they are needed."""
    for scenario in (*first, *Random(0).sample(suite, len(suite))):
        run = played(rules, scenario)[1]
        yield from (game.position for game in (run.start, run.game) if game and game.begun)
