"""Plays one numbered game of a simulation. It depends on the seed and that number alone."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, Literal

from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import Turn, is_cut_off, play, play_out
from ruleslawyer._play.policies import (
    CommonRandomNumbers,
    StrategyPolicy,
    plain_habits,
    strategy_of,
)
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._play.tree_search import TreeSearch
from ruleslawyer._scenarios.writer import Record
from ruleslawyer._support.limits import LONGEST_GAME

LineUp = Literal["random", "sensible", "mixed", "search", "search-vs-random", "search-vs-sensible"]
#: How one side plays, a different one by turns; and how the rest do.
PLAYERS: Mapping[LineUp, tuple[str, str]] = {
    "random": ("random", "random"),
    "sensible": ("sensible", "sensible"),
    "mixed": ("sensible", "random"),
    "search": ("search", "search"),
    "search-vs-random": ("search", "random"),
    "search-vs-sensible": ("search", "sensible"),
}
STUCK = "stuck: no move is legal"
ENDLESS = f"unfinished after {LONGEST_GAME:,} moves"


@dataclass(frozen=True)
class Series:
    """Which games are played. They are numbered from 1, and go round the setups."""

    games: int
    seed: int
    players: LineUp
    setups: tuple[str, ...]
    playouts: int = 0  # that a searching player spends on each choice


class SimulatedGame:
    """It is played as it is made. The `games` must be compiled for its rules."""

    def __init__(self, rules: RuleSet, series: Series, number: int, games: RandomGames) -> None:
        lap, place = divmod(number - 1, len(series.setups))
        self.setup = series.setups[place]
        self.game: Game[Any] = rules.start(self.setup)
        self.strategy = strategy_of(rules)
        self.sides = tuple(self.strategy.sides(self.game))
        #: The side that plays unlike the rest, if one does.
        self.odd_one = self.sides[lap % len(self.sides)] if self.sides else None
        self.is_compiled, seed = False, Random(f"{series.seed} {number}").getrandbits(31)
        if series.players == "random":
            self._start = games.start(rules, rules.setups[self.setup])
            self.is_compiled = self._start.play(self.game, seed, plain_habits(rules))
        else:
            styles = {side: PLAYERS[series.players][side != self.odd_one] for side in self.sides}
            sensible = [side for side in styles if styles[side] == "sensible"]
            search = TreeSearch(rules, games, self.strategy, series.playouts, seed)
            searching = {side: search.best for side in styles if styles[side] == "search"}
            random = CommonRandomNumbers(series.seed, number)
            play_out(self.game, StrategyPolicy(self.strategy, sensible, searching, random))

    def turns_at(self, steps: range) -> Iterator[Turn]:
        """Those that come after so many moves."""
        if self.is_compiled:
            return self._start.turns_at(self.game, steps)
        record = self.game.record
        again = play(self.game.rules.start(self.setup), lambda g: record[len(g.record)])
        return islice(again, steps.start, steps.stop, steps.step)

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
