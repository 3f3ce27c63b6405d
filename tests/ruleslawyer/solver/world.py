"""The position, the constants and the one fixed rule that every generated program may use."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum
from typing import Annotated, NamedTuple

from ruleslawyer import Hex, Position, rule


class Suit(Enum):
    CUPS = 7
    COINS = 0
    SWORDS = 5

    @property
    def worth(self):
        return len(self.name) - 5


class Side(StrEnum):
    LEFT = "left"
    RIGHT = ""  # false as a condition


class Rank(IntEnum):
    HIGH = 5
    LOW = 0
    MIDDLE = 2


class Tier(IntEnum):
    ONE = 1
    TWO = 2
    THREE = 3


# Enough members for it to be an open key, and for a sum over it to be regrouped.
Tile = Enum("Tile", [f"T{n}" for n in range(17)])
WEIGHTS = {tile: n % 3 for n, tile in enumerate(Tile)}
FOLLOWER = dict(zip(Tile, [*list(Tile)[1:], Tile.T0], strict=True))


@dataclass(frozen=True)
class Card:
    cost: int
    beats: tuple[Suit, ...]
    wild: bool
    limit: int | None
    extra: dict[Side, int]


class Joker(NamedTuple):
    cost: int = -2
    beats: tuple[Suit, ...] = tuple(Suit)
    wild: bool = True
    limit: int | None = 0
    extra: dict[Side, int] = dict.fromkeys(Side, 2)


LIMIT = 4
PRIMES = (2, 3, 5)
TEENS = range(13, 20, 3)
HUGE = range(2, 10**9)
ODD = frozenset({-1, 1, 3})
STEPS = [(1, 0), (0, 1), (1, -1)]
SQUARES = {n: n * n for n in (2, 0, 1, 3, -2)}
TITLES = {"ace": 1, "king": 13}
PRICES = {Suit.SWORDS: 3, Suit.CUPS: 1, Suit.COINS: 3}
SALE = {Suit.CUPS: 0, Suit.COINS: 2}
NESTED = {Side.LEFT: PRICES, Side.RIGHT: dict.fromkeys(Suit, -1)}
NEXT = {Suit.CUPS: Suit.COINS, Suit.COINS: Suit.SWORDS, Suit.SWORDS: Suit.CUPS}
BONUS = {(Suit.CUPS, Side.LEFT): 2, (Suit.COINS, Side.LEFT): -1, (Suit.CUPS, Side.RIGHT): 4}
DECK = (Card(1, (), False, None, {}), Card(4, (Suit.CUPS,), True, 2, {Side.LEFT: 1}), Joker())
CARDS = dict(zip(Suit, DECK, strict=True))


class State(Position):
    a: int
    b: int
    die: Annotated[int, range(5)]
    flag: bool
    suit: Suit
    side: Side
    rank: Rank
    tier: Tier
    lead: Suit | None
    top: Rank | None
    offer: int | None
    pick: Annotated[int, range(-2, 3)] | None
    vote: bool | None
    offers: dict[Suit, int | None]
    tile: Tile
    spare: Tile
    stack: dict[Tile, int]
    keeper: dict[Tile, Side | None]
    seen: dict[tuple[Side, Tile], bool]
    home: Hex
    spot: Hex | None
    gold: dict[Suit, int]
    debt: dict[Suit, int]
    row: dict[Annotated[int, range(3)], int]
    split: dict[bool, int]
    grid: dict[tuple[Suit, Annotated[int, range(2)]], Annotated[int, range(-1, 3)]]
    heap: dict[Hex, int]
    tally: dict[Hex, int]
    owner: dict[Hex, Side | None]
    camp: dict[tuple[Hex, Side], int]
    post: dict[tuple[Side, Hex], bool]


@rule("PITCH.tent")
def pile_up(s, at, amount):
    if amount < 0:
        return
    s.tally[at] += amount
