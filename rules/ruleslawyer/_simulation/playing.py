"""Plays one numbered game of a simulation. It depends on the seed and that number alone."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.sample_games import LONGEST_GAME, open_moves
from ruleslawyer._scenarios.writer import Record
from ruleslawyer._simulation.players import Luck, Players, strategy_of

#: In a mixed game one side is sensible and the rest are random. The sides take turns at it.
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


class Turn(NamedTuple):
    before: Position
    moves: list[Move]
    made: Move | None  # None if play is stuck
    after: Position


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
        self._table = Players(self.strategy, self.sensible, Luck(series.seed, number))

    def turns(self) -> Iterator[Turn]:
        """Plays the game, a move at a time."""
        game = self.game
        while not (s := game.position).over and len(self.game.record) < LONGEST_GAME:
            moves = open_moves(game.rules, s)
            if not (move := self._table.choose(game, moves)):
                yield Turn(s, moves, None, s)
                return
            game.previous, game.position = s, game.rules.after(s, move)
            game.record += (move,)
            yield Turn(s, moves, move, game.position)

    def finish(self) -> "SimulatedGame":
        for _ in self.turns():
            pass
        return self

    @property
    def winners(self) -> frozenset[Hashable]:
        return frozenset(self.strategy.winners(self.game) if self.game.position.over else ())

    @property
    def ending(self) -> str:
        if self.game.position.over:
            return self.strategy.ending(self.game)
        return STUCK if len(self.game.record) < LONGEST_GAME else ENDLESS

    @property
    def length(self) -> int:
        counts = self.strategy.counts
        return int(getattr(self.game.position, counts)) if counts else len(self.game.record)

    @property
    def record(self) -> Record:
        return Record(self.setup, tuple(map(str, self.game.record)))


def name_of(side: Hashable) -> str:
    return f"Player {side}" if type(side) is int else word_for(side).title()
