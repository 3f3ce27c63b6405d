"""Where to draw each space of a map, a grid or a track, and which are joined."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count, product
from math import ceil, cos, dist, sin
from typing import Any

from ruleslawyer._engine.grids import Grid
from ruleslawyer._engine.listed import component_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.tracks import Track

Point = tuple[float, float]  # east and south
Layout = Mapping[Any, tuple[Point, Sequence[Any]]]
_TRACK_ROW = 10
_ROUNDS, _WORK = 200, 400_000  # of moving every space; and pairs of spaces looked at in all


@lru_cache(maxsize=16)
def layout_of(rules: RuleSet, kind: Any) -> Layout:
    if issubclass(kind, Grid):
        return {square: ((square.column, -square.row), ()) for square in kind}
    if issubclass(kind, Track):
        points = (_ring if kind.loops else _snake)(len(kind))
        return {s: (at, [s.next] if s.next else []) for s, at in zip(kind, points, strict=False)}
    table = getattr(rules.components, component_of(kind) or "", None)
    rows = [table.get(space) if isinstance(table, Mapping) else None for space in kind]
    index = {space: n for n, space in enumerate(kind)}
    paths = [[to for to in getattr(row, "paths", ()) if to in index] for row in rows]
    given: list[Any] = [(getattr(row, "x", None), getattr(row, "y", None)) for row in rows]
    if not all(isinstance(value, int | float) for point in given for value in point):
        given = _spread(tuple(tuple(index[to] for to in ends) for ends in paths))
    return dict(zip(kind, zip(given, paths, strict=True), strict=True))


def _snake(length: int) -> list[Point]:
    steps = (divmod(n, _TRACK_ROW) for n in range(length))
    return [(_TRACK_ROW - 1 - x if y % 2 else x, y) for y, x in steps]


def _ring(length: int) -> list[Point]:
    """Clockwise round a rectangle."""
    across = min(ceil(length / 3), 14)
    down = max(ceil(length / 2) - across, 1)
    half = [(x, 0) for x in range(across)] + [(across, y) for y in range(down)]
    return [*half, *((across - x, down - y) for x, y in half)]


@lru_cache(maxsize=8)
def _spread(paths: tuple[tuple[int, ...], ...]) -> list[Point]:
    """By stress majorization: each two spaces end up about as far apart as they are by path."""
    size = len(paths)
    if not any(paths) or size * size > _WORK / 4:
        return [(n % ceil(size**0.5), n // ceil(size**0.5)) for n in range(size)]
    found = [_steps_from(n, paths) for n in range(size)]
    far = max(max(each.values()) for each in found) + 1
    steps = [[each.get(n, far) for n in range(size)] for each in found]
    west = max(range(size), key=steps[0].__getitem__)
    east = max(range(size), key=steps[west].__getitem__)
    north = max(range(size), key=lambda n: min(steps[west][n], steps[east][n]))
    at: list[Point] = [
        (steps[west][n] - steps[east][n] + cos(n) / 4, steps[north][n] + sin(n) / 4)
        for n in range(size)
    ]
    for _, n in product(range(min(_ROUNDS, _WORK // size**2)), range(size)):
        x = y = total = 0.0
        for other in (each for each in range(size) if each != n):
            wanted, (u, v) = steps[n][other], at[other]
            scale, weight = wanted / (dist(at[n], at[other]) or 1), wanted**-2.0
            x += weight * (u + (at[n][0] - u) * scale)
            y += weight * (v + (at[n][1] - v) * scale)
            total += weight
        at[n] = x / total, y / total
    return _on_whole_numbers(at)


def _steps_from(start: int, paths: Sequence[Sequence[int]]) -> dict[int, int]:
    steps, queue = {start: 0}, [start]
    for space in queue:
        for to in (each for each in paths[space] if each not in steps):
            steps[to] = steps[space] + 1
            queue.append(to)
    return steps


def _on_whole_numbers(points: Sequence[Point]) -> list[Point]:
    """Enlarged until no two round to one point, since a picture is scaled by its closest two."""
    for scale in count(1.5, 0.5):
        whole: list[Point] = [(round(x * scale), round(y * scale)) for x, y in points]
        if len({*whole}) == len(whole) or scale > 4:
            break
    taken = dict[Point, None]()
    for x, y in whole:
        taken[next((x + n, y) for n in count() if (x + n, y) not in taken)] = None
    return [*taken]
