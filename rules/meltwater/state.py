"""What is on the table."""

from enum import StrEnum, auto
from typing import Annotated, Final

from ruleslawyer import Hex, Position


class Colour(StrEnum):
    BLUE = auto()
    RED = auto()
    NEUTRAL = auto()


class Rank(StrEnum):
    CIVILIAN = auto()
    SOLDIER = auto()


class Marker(StrEnum):
    CLEAN = auto()
    DIRTY = auto()
    DEAD = auto()


class Phase(StrEnum):
    ACTION = auto()
    STARVATION = auto()
    DOOMSDAY = auto()


class Season(StrEnum):
    SUMMER = auto()
    WINTER = auto()


class Token(StrEnum):
    """The two radiation tokens of a Doomsday card."""

    FIRST = auto()
    SECOND = auto()


class Pile(StrEnum):
    ABSENT = auto()  # a blank board has no deck
    DECK = auto()
    FACE_UP = auto()
    DISCARDS = auto()


BLUE, RED, NEUTRAL = Colour
CIVILIAN, SOLDIER = Rank
CLEAN, DIRTY, DEAD = Marker
CARDS: Final = range(1, 29)
Card = Annotated[int, CARDS]


class State(Position):
    ice: dict[Hex, bool]
    marker: dict[Hex, Marker]
    units: dict[tuple[Hex, Colour, Rank], int]
    stockpiles: dict[Hex, int]

    supply: dict[tuple[Colour, Rank], int]
    out_of_play: dict[tuple[Colour, Rank], int]  # set aside by a scenario, to run the supply low
    spare_stockpiles: int
    lost_stockpiles: int

    season: Season
    turn: int = 3  # on a blank board, both first turns are over
    active: Colour
    phase: Phase
    actions_taken: int
    winner: Colour | None

    pile: dict[Card, Pile]
    radiation_at: dict[tuple[Card, Token], Hex]
    refugee_at: dict[Card, Hex]
    cards_up: Annotated[int, range(3)]
    current: Card
    upcoming: Card  # face up only under some readings of next-card
    placed: dict[Token, bool]
    landed: bool

    last_holder: dict[Hex, Colour | None]  # kept only under reading C of stockpile-control
    unseen = ("last_holder",)
