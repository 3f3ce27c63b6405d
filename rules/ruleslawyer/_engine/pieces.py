"""The enums that stand for what is on a table, and for those who sit at it."""

from typing import Self

from ruleslawyer._authoring.field_types import OneOfEach
from ruleslawyer._authoring.pieces import Conserved
from ruleslawyer._engine.listed import Listed


class Cards(OneOfEach, Conserved, Listed):
    """Subclass this for things of which there is one each, such as named cards or tiles.

    Sets and lists hold them, and it is proved that no move copies or loses one.
    """


class Pieces(Conserved, Listed):
    """Subclass this for kinds of which there are many alike, such as cubes or common cards.

    Tables of ints count them, and it is proved that no move makes or destroys any.
    """


class Seats(OneOfEach, Listed):
    """Subclass this for the players, in the order of play."""

    @property
    def in_turn(self) -> tuple[Self, ...]:
        """Every seat, starting from this one."""
        seats = [*type(self)]
        return (*seats[seats.index(self) :], *seats[: seats.index(self)])

    @property
    def others(self) -> tuple[Self, ...]:
        """The rest, starting from the next."""
        return self.in_turn[1:]

    @property
    def left(self) -> Self:
        """The next to play."""
        return (*self.others, self)[0]

    @property
    def right(self) -> Self:
        return self.in_turn[-1]

    @property
    def opposite(self) -> Self:
        """Half way round, where a partner sits."""
        if len(self.in_turn) % 2:
            raise ValueError("with an odd number of seats, none is opposite")
        return self.in_turn[len(self.in_turn) // 2]
