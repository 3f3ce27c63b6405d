"""What is on the table, and the moves that change it."""

from enum import StrEnum, auto

from ruleslawyer import Grid, Move, Position


class Square(Grid, columns=7, rows=6):
    """From a1, at the bottom left, to g6."""


class Player(StrEnum):
    RED = auto()
    YELLOW = auto()


class State(Position):
    discs: dict[Square, Player | None]
    active: Player
    winner: Player | None


class Drop(Move, clause="DROP.disc", says="{player} drops a disc to {to}"):
    player: Player
    to: Square
