"""A few whole random games, for finding out whether something can happen in play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import play
from ruleslawyer._play.policies import ExploringPolicy
from ruleslawyer._scenarios.writer import Record
from ruleslawyer._support.limits import SAMPLE_GAMES, SAMPLE_MOVES


@dataclass(frozen=True)
class Playout:
    setup: str
    moves: tuple[Move, ...]

    def record(self, length: int, *more: Move) -> Record:
        return Record(self.setup, tuple(map(str, (*self.moves[:length], *more))))


def playouts(rules: RuleSet) -> Iterator[Playout]:
    return (_playout(rules, seed) for seed in range(SAMPLE_GAMES if rules.setups else 0))


@lru_cache(maxsize=4 * SAMPLE_GAMES)
def _playout(rules: RuleSet, seed: int) -> Playout:
    setup = list(rules.setups)[seed % len(rules.setups)]
    turns = play(Game(rules, rules.setups[setup]), ExploringPolicy(rules, Random(seed)))
    return Playout(setup, tuple(turn.made for turn in islice(turns, SAMPLE_MOVES) if turn.made))


def first_reached(rules: RuleSet, spot: Callable[[Position], Move | None]) -> Record | None:
    """A record that ends with a move that `spot` picks out, if any game offers one."""
    for playout in playouts(rules):
        s = rules.setups[playout.setup]
        for length, move in enumerate(playout.moves):
            if spotted := spot(s):
                return playout.record(length, spotted)
            s = rules.after(s, move)
    return None
