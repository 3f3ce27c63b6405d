"""The loop that plays every game whose moves a program chooses."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._support import limits

#: Chooses a move. None means that play is stuck.
Policy = Callable[[Game[Any]], Move | None]


class Turn(NamedTuple):
    before: Position
    made: Move | None  # None if play is stuck
    after: Position


def play(
    game: Game[Any], policy: Policy, after: Callable[[Position, Move], Position] | None = None
) -> Iterator[Turn]:
    """Advances the game a turn at a time, until it is over, stuck or cut off.

    `after` stands in for `RuleSet.after`. If it raises, the game stays as it was before the move.
    """
    after = after or game.rules.after
    while not game.position.over and not is_cut_off(game):
        before = game.position
        if not (move := policy(game)):
            yield Turn(before, None, before)
            return
        game._advance(move, after(before, move))
        yield Turn(before, move, game.position)


def play_out(game: Game[Any], policy: Policy) -> tuple[Move, ...]:
    """Plays as far as the game goes, and returns the moves made."""
    return tuple(turn.made for turn in play(game, policy) if turn.made)


def is_cut_off(game: Game[Any]) -> bool:
    """Whether it is unfinished at the limit on a game's length."""
    return not game.position.over and len(game.record) >= limits.LONGEST_GAME
