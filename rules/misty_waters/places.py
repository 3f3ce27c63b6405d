"""The spaces of the map, numbered by kind. How they join up is part of the position."""

from enum import StrEnum, auto
from typing import Annotated, Final

ISLANDS: Final = range(6)
BASES: Final = range(6, 12)
NE_BASE, SW_BASE, NW_BASE, SE_BASE, W_BASE, E_BASE = BASES
TAVERNS: Final = range(12, 14)
LAGOON: Final = range(14, 22)
LAGOON_MOUTH, X = LAGOON[0], LAGOON[-1]  # the X is reached from the last red space
WHIRLPOOLS: Final = range(22, 28)
BLACK_SHIPS: Final = range(28, 32)
FIRST_WHIRLPOOL, FIRST_BLACK_SHIP = WHIRLPOOLS[0], BLACK_SHIPS[0]
NORTH_EXIT, SOUTH_EXIT = 32, 33
OPEN_SEA: Final = range(34, 194)
SHOALS: Final = range(194, 203)
HIDDEN_EXIT: Final = SHOALS[0]
ATOLLS: Final = range(203, 205)
DESERT_ISLAND: Final = 205
NOWHERE: Final = 206  # where a missing route leads

PORTS: Final = range(TAVERNS.stop)
AT_SEA: Final = range(WHIRLPOOLS.start, OPEN_SEA.stop)
STORES: Final = range(WHIRLPOOLS.stop)  # where things may lie
PLACES: Final = range(NOWHERE + 1)

Place = Annotated[int, PLACES]
Base = Annotated[int, BASES]
# Unmarked, phrases would take these for a duel and a Ship, which have the same ranges.
Island = Annotated[int, ISLANDS, "place"]
Store = Annotated[int, STORES, "place"]


class Heading(StrEnum):
    """Clockwise."""

    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"


class Arrow(StrEnum):
    """What the conquistadors' ships follow. A grey arrow may fork."""

    NORTHBOUND = auto()
    SOUTHBOUND = auto()
    GREY = auto()
    GREY_FORK = "grey fork"


_COMPASS = tuple(Heading)
TO_THE_LEFT, TO_THE_RIGHT, OPPOSITE = (
    {heading: _COMPASS[(n + turn) % 8] for n, heading in enumerate(Heading)} for turn in (-1, 1, 4)
)
