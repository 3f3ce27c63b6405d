"""Plays one numbered game of a simulation. It depends on the seed and that number alone."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import Turn, is_cut_off, play, play_out
from ruleslawyer._play.policies import CommonRandomNumbers, StrategyPolicy, strategy_of
from ruleslawyer._scenarios.writer import Record
from ruleslawyer._support.limits import LONGEST_GAME

#: In a mixed game one side, a different one by turns, is sensible and the rest are random.
LineUp = Literal["random", "sensible", "mixed"]
STUCK = "stuck: no move is legal"
ENDLESS = f"unfinished after {LONGEST_GAME:,} moves"


@dataclass(frozen=True)
class Series:
    """Which games are played. They are numbered from 1, and go round the setups."""

    games: int
    seed: int
    players: LineUp
    setups: tuple[str, ...]


class SimulatedGame:
    def __init__(self, rules: RuleSet, series: Series, number: int) -> None:
        lap, place = divmod(number - 1, len(series.setups))
        self.setup = series.setups[place]
        self.game: Game[Any] = rules.start(self.setup)
        self.strategy = strategy_of(rules)
        self.sides = tuple(self.strategy.sides(self.game))
        self.sensible = () if series.players == "random" else self.sides
        if series.players == "mixed":
            self.sensible = (self.sides[lap % len(self.sides)],)
        random = CommonRandomNumbers(series.seed, number)
        self._policy = StrategyPolicy(self.strategy, self.sensible, random)

    def turns(self) -> Iterator[Turn]:
        return play(self.game, self._policy)

    def finish(self) -> "SimulatedGame":
        play_out(self.game, self._policy)
        return self

    @property
    def winners(self) -> frozenset[Hashable]:
        return frozenset(self.strategy.winners(self.game) if self.game.position.over else ())

    @property
    def ending(self) -> str:
        if self.game.position.over:
            return self.strategy.ending(self.game)
        return ENDLESS if is_cut_off(self.game) else STUCK

    @property
    def length(self) -> int:
        counts = self.strategy.counts
        return int(getattr(self.game.position, counts)) if counts else len(self.game.record)

    @property
    def record(self) -> Record:
        return Record(self.setup, tuple(map(str, self.game.record)))


def name_of(side: Hashable) -> str:
    return f"Player {side}" if type(side) is int else word_for(side).title()
