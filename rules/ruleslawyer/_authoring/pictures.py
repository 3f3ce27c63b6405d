"""What a diagram shows. The kit draws it as text or as SVG."""

from dataclasses import dataclass
from typing import Literal

Shape = Literal["circle", "triangle", "square", "diamond", "die"]
Pattern = Literal["plain", "waves", "dots", "cross", "stripes"]


@dataclass(frozen=True)
class Token:
    """Some like pieces. `letter` stands for them in text, and is written on them in SVG."""

    name: str
    letter: str
    count: int = 1
    shape: Shape = "circle"
    colour: str = "#888888"


@dataclass(frozen=True)
class Ground:
    """Terrain or a marker, which covers a hex or a space."""

    name: str
    pattern: Pattern = "plain"
    colour: str = "#dddddd"


@dataclass(frozen=True)
class Cell:
    """A hex, by its label; or, beside the board, a named area such as a hand or a roll."""

    label: str
    tokens: tuple[Token, ...] = ()
    grounds: tuple[Ground, ...] = ()


@dataclass(frozen=True)
class Space(Cell):
    """A point on a map of routes. `short`, of up to three characters, stands for its label."""

    short: str = ""
    at: tuple[float, float] = (0, 0)  # east and south, in any unit
    routes: tuple[str, ...] = ()  # the labels of the spaces that it is joined to


@dataclass(frozen=True)
class Picture:
    """A position. `marked` holds the labels of the places that a move names, in order."""

    caption: str = ""
    hexes: tuple[Cell, ...] = ()
    areas: tuple[Cell, ...] = ()
    marked: tuple[str, ...] = ()
    spaces: tuple[Space, ...] = ()
    #: A chart lists each space's pieces below it in text. A map or a grid shows them in place.
    style: Literal["chart", "map", "grid"] = "chart"
