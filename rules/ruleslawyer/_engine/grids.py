"""Square grids. A square's name says where it is, so no erratum can move one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from string import ascii_lowercase
from typing import Any, ClassVar, Self

from ruleslawyer._authoring.board import Location
from ruleslawyer._engine.listed import Listed
from ruleslawyer._support.limits import GRID_SIDE

_STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Direction(StrEnum):
    """On a grid. North is towards the higher rows, and east towards the later letters."""

    NORTH = auto()
    NORTHEAST = auto()
    EAST = auto()
    SOUTHEAST = auto()
    SOUTH = auto()
    SOUTHWEST = auto()
    WEST = auto()
    NORTHWEST = auto()

    @property
    def opposite(self) -> "Direction":
        return list(Direction)[list(Direction).index(self) - 4]

    @property
    def is_diagonal(self) -> bool:
        return [*Direction].index(self) % 2 == 1


class Grid(Location, Listed):
    """Squares named as in chess, from a1: `class Square(Grid, columns=8, rows=8)`.

    With `listed_in` instead, a data file names the squares, and may leave some out.
    """

    column: int
    row: int
    near: tuple[Self, ...]  # those that share a side with it
    around: tuple[Self, ...]  # those that share a side or a corner
    next: Mapping[Direction, Self | None]
    ray: Mapping[Direction, tuple[Self, ...]]  # outwards, as far as the edge
    rows: ClassVar[tuple[tuple[Self, ...], ...]]
    columns: ClassVar[tuple[tuple[Self, ...], ...]]
    diagonals: ClassVar[tuple[tuple[Self, ...], ...]]
    runs: ClassVar[Mapping[int, tuple[tuple[Self, ...], ...]]]  # each straight line, by length

    @classmethod
    def _names(cls, body: Mapping[str, Any], /, **options: Any) -> Sequence[str]:
        if "listed_in" in options:
            return super()._names(body, **options)
        sides = [options.get("columns"), options.get("rows")]
        if len(options) != 2 or not all(type(n) is int and 0 < n <= GRID_SIDE for n in sides):
            raise TypeError(f"a Grid takes columns=… and rows=…, each from 1 to {GRID_SIDE}")
        numbers = range(1, options["rows"] + 1)
        return [f"{c}{row}" for row in numbers for c in ascii_lowercase[: options["columns"]]]

    @classmethod
    def _name_fault(cls, name: str) -> str:
        is_square = re.fullmatch("[A-Za-z][1-9][0-9]?", name) and int(name[1:]) <= GRID_SIDE
        return "" if is_square else f"Name it by a letter and a row up to {GRID_SIDE}, such as c3."

    @classmethod
    def _arrange(cls: Any, **options: Any) -> None:
        at = {(ascii_lowercase.index(each[0].lower()) + 1, int(each[1:])): each for each in cls}

        def ray(x: int, y: int, across: int, up: int) -> Iterator[Any]:
            while square := at.get((x := x + across, y := y + up)):
                yield square

        for (x, y), square in at.items():
            square.column, square.row = x, y
            square.ray = {
                d: (*ray(x, y, *step),) for d, step in zip(Direction, _STEPS, strict=True)
            }
            square.next = {d: ahead[0] if ahead else None for d, ahead in square.ray.items()}
            square.around = tuple(each for each in square.next.values() if each)
            square.near = tuple(n for d, n in square.next.items() if n and not d.is_diagonal)

        def lines(d: Direction) -> tuple[Any, ...]:
            return tuple((each, *each.ray[d]) for each in cls if not each.next[d.opposite])

        cls.rows, cls.columns = lines(Direction.EAST), lines(Direction.NORTH)
        slanting = lines(Direction.NORTHEAST) + lines(Direction.NORTHWEST)
        cls.diagonals = tuple(line for line in slanting if len(line) > 1)
        whole = cls.rows + cls.columns + cls.diagonals
        cls.runs = {1: tuple((each,) for each in cls)} | {
            n: tuple(line[at : at + n] for line in whole for at in range(len(line) - n + 1))
            for n in range(2, GRID_SIDE + 1)
        }
