"""Hexes and boards. Hexes are flat-topped, and columns B, D, F… sit half a hex lower."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self, TypeVar

from ruleslawyer._support.limits import MOST_HEXES

T = TypeVar("T")

# A hex is one number, so that a step in each direction adds the same amount everywhere.
_STRIDE = 1024
DIRECTIONS = (-1, _STRIDE - 1, _STRIDE, 1, 1 - _STRIDE, -_STRIDE)  # clockwise from north
LABEL = r"[A-Za-z]{1,2}\d{1,2}"
COLUMNS, ROWS = 26 * 27, 99  # A1 to ZZ99


class Hex(int):
    """A place on a board, such as `Hex.named("C3")`."""

    __slots__ = ()

    @classmethod
    def at(cls, column: int, row: int) -> Self:
        """The hex in this column and row, both counted from 1."""
        if not (1 <= column <= COLUMNS and 1 <= row <= ROWS):
            raise ValueError("Hexes run from A1 to ZZ99.")
        return cls((column - 1) * _STRIDE + row - (column - 1) // 2)

    @classmethod
    def named(cls, label: str) -> Self:
        """The hex with this label, in any letter case."""
        if not re.fullmatch(LABEL, text := label.strip(), re.ASCII):
            raise ValueError(f'"{label}" is not a hex. Write a column and a row, such as C3.')
        letters = text.rstrip("0123456789").upper()
        column = sum((ord(c) - 64) * 26**place for place, c in enumerate(reversed(letters)))
        return cls.at(column, int(text[len(letters) :]))

    @property
    def column(self) -> int:
        return (self + _STRIDE // 2) // _STRIDE + 1

    @property
    def row(self) -> int:
        return self - (self.column - 1) * _STRIDE + (self.column - 1) // 2

    def __repr__(self) -> str:
        first, last = divmod(self.column - 1, 26)
        return f"{chr(64 + first) if first else ''}{chr(65 + last)}{self.row}"

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        """Lets a component file give a hex by its label."""
        from pydantic_core import core_schema

        return core_schema.no_info_plain_validator_function(lambda label: cls.named(str(label)))


class Location:
    """Marks an enum whose members are the spaces of a map, a grid or a track."""

    _preposition = "on/at/in"


class Board:
    """A connected set of hexes: `hexes` lists them, and `near[h]` lists the neighbours of `h`."""

    def __init__(self, hexes: Iterable[Hex] = ()) -> None:
        self.hexes = tuple(sorted(set(hexes)))
        if len(self.hexes) > MOST_HEXES:
            raise ValueError(f"A board may have at most {MOST_HEXES:,} hexes.")
        on: dict[int, Hex] = {h: h for h in self.hexes}
        self.near = {h: tuple(on[h + d] for d in DIRECTIONS if h + d in on) for h in self.hexes}
        self._steps: dict[Hex, dict[Hex, int]] = {}
        for h in self.hexes:
            if h not in self._steps_from(self.hexes[0]):
                raise ValueError(f"No path joins {h} to {self.hexes[0]}. A board is one piece.")

    @staticmethod
    @lru_cache(maxsize=64)
    def rectangle(columns: int, rows: int) -> "Board":
        """A board of whole columns, starting at A1."""
        return Board(Hex.at(c + 1, r + 1) for c in range(columns) for r in range(rows))

    def distance(self, origin: Hex, to: Hex) -> int:
        """The fewest steps between two hexes, staying on the board."""
        return self._steps_from(origin)[to]

    def straight_distance(self, origin: Hex, to: Hex) -> int:
        """The fewest steps between two hexes, if gaps in the board may be crossed."""
        across = to.column - origin.column
        down = to - origin - across * _STRIDE
        return max(abs(across), abs(down), abs(across + down))

    def nearest(self, origin: Hex, among: Iterable[Hex]) -> list[Hex]:
        """Those of the hexes that are the least `distance` from the origin."""
        steps, hexes = self._steps_from(origin), list(among)
        least = min((steps[h] for h in hexes), default=0)
        return [h for h in hexes if steps[h] == least]

    def _steps_from(self, origin: Hex) -> dict[Hex, int]:
        if origin not in self._steps:
            steps, queue = {origin: 0}, [origin]
            for h in queue:
                for n in self.near[h]:
                    if n not in steps:
                        steps[n] = steps[h] + 1
                        queue.append(n)
            self._steps[origin] = steps
        return self._steps[origin]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.hexes == other.hexes

    def __hash__(self) -> int:
        return hash(self.hexes)


def or_none(options: Iterable[T]) -> list[T | None]:
    """The options, or only `None` if there are none: a choice that must be made if it can be."""
    return [*options] or [None]
