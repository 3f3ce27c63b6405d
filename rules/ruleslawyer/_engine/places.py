"""Places other than hexes: spaces joined by paths."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from math import isfinite
from typing import Any

from ruleslawyer._engine.listed import Listed
from ruleslawyer._engine.rows import Rows, members_in, parts_of, read_column
from ruleslawyer._support.errors import Place, Problem, input_error, refuse, suggestion
from ruleslawyer._support.text import quoted


class Spaces(Listed):
    """The named spaces of a map: `class Town(Spaces, listed_in="map")`.

    In a rule, `component("map")[town]` has the spaces that `paths` join it to, the `lines` of
    spaces that it lies on, and the file's other columns.
    """

    @classmethod
    def _own_columns(cls, data: Rows, place: Callable[..., Place]) -> dict[str, Any]:
        ends = read_column(cls, data, "paths", lambda cell: members_in(cell, cls), place)
        lines = read_column(cls, data, "lines", lambda c: [*map(str.casefold, parts_of(c))], place)
        at = {axis: read_column(cls, data, axis, _coordinate, place) for axis in "xy"}
        on: dict[str, dict[Spaces, None]] = {}
        joined = {space: {*ends[space]} for space in cls}
        for space in cls:
            for name in lines[space]:
                on.setdefault(name, {})[space] = None
            for other in ends[space]:
                joined[other].add(space)
        refuse(_map_faults(ends, on, at, place))
        order = {space: n for n, space in enumerate(cls)}
        whole = {name: tuple(spaces) for name, spaces in on.items()}
        return at | {
            "paths": {space: tuple(sorted(joined[space], key=order.__getitem__)) for space in cls},
            "lines": {s: tuple(whole[name] for name in dict.fromkeys(lines[s])) for s in cls},
        }


def _coordinate(cell: Any) -> float | None:
    if cell == "" or type(cell) is int:
        return None if cell == "" else int(cell)
    with suppress(ValueError, TypeError):
        if isfinite(number := float(cell)) and abs(number) < 1e9:
            return int(number) if number.is_integer() else number
    raise input_error(f"{quoted(str(cell))} isn't a number.", "Give x and y as numbers.")


def _map_faults(
    ends: Mapping[Any, Any],
    on: Mapping[str, Any],
    at: Mapping[str, Mapping[Any, Any]],
    place: Callable[..., Place],
) -> Iterator[Problem]:
    for space in (each for each in ends if each in ends[each]):
        cause = f"A path leads from {space} to itself."
        yield Problem(cause, "Take it out of its own paths.", place(space.value, "paths"))
    for name, (space, *others) in on.items():
        if not others:
            fix = suggestion(name, on.keys() - {name}) or "Name it in each of its spaces' rows."
            cause = f"Only {space} is on the line {quoted(name)}."
            yield Problem(cause, fix, place(space.value, "lines"))
    points = {space: (at["x"][space], at["y"][space]) for space in ends}
    taken: dict[Any, Any] = {}
    for space, point in points.items() if {*points.values()} != {(None, None)} else ():
        if None in point:
            fix = "Give both to every space, or to none."
            yield Problem(f"{space} lacks an x or a y.", fix, place(space.value, "x"))
        elif (first := taken.setdefault(point, space)) is not space:
            cause = f"{space} has the same x and y as {first}."
            yield Problem(cause, "Move one of them.", place(space.value, "x"))
