"""A spreading token looks for a hex with neither a marker nor a unit."""

from meltwater.doomsday import last_sites, nearest, stays_clean
from meltwater.state import CLEAN, DIRTY, State
from meltwater.units import population
from ruleslawyer import Hex, replaces


@replaces(stays_clean)
def stays_clean_and_empty(s: State, hit: Hex, h: Hex) -> bool:
    return stays_clean(s, hit, h) and population(s, h) == 0


@replaces(last_sites)
def nearest_marked(s: State, hit: Hex) -> list[Hex]:
    ring = s.board.near[hit] if s.marker[hit] is DIRTY else ()
    dirty = [
        h for h in s.board.hexes if s.marker[h] is DIRTY or (s.marker[h] is CLEAN and h in ring)
    ]
    return nearest(s, hit, [h for h in dirty if h != hit])
