"""Units: who they are, where they stand, and the supply that they come from."""

from meltwater.state import BLUE, CIVILIAN, NEUTRAL, RED, SOLDIER, Colour, Rank, State
from ruleslawyer import Hex, rule


@rule("UNITS.ranks")
def count(s: State, h: Hex, colour: Colour) -> int:
    return s.units[h, colour, CIVILIAN] + s.units[h, colour, SOLDIER]


@rule("UNITS.ranks")
def population(s: State, h: Hex) -> int:
    return count(s, h, BLUE) + count(s, h, RED) + count(s, h, NEUTRAL)


@rule("UNITS.single-faction")
def holder(s: State, h: Hex) -> Colour:
    """The faction in a hex, or neutral if there is none."""
    if count(s, h, BLUE) > 0:
        return BLUE
    return RED if count(s, h, RED) > 0 else NEUTRAL


@rule("UNITS.friends")
def are_friends(one: Colour, other: Colour) -> bool:
    return one is other or NEUTRAL in (one, other)


@rule("UNITS.enemies")
def enemy(faction: Colour) -> Colour:
    return RED if faction is BLUE else BLUE


@rule("UNITS.enemies")
def opponent(colour: Colour) -> Colour | None:
    return None if colour is NEUTRAL else enemy(colour)


@rule("UNITS.enemies")
def has_enemies(s: State, h: Hex, colour: Colour) -> bool:
    return colour is not NEUTRAL and count(s, h, enemy(colour)) > 0


@rule("THREATEN.under-fire", "PRESS-GANG.under-fire")
def under_fire(s: State, h: Hex, faction: Colour) -> bool:
    return any(s.units[n, enemy(faction), SOLDIER] > 0 for n in s.board.near[h])


@rule("COMPONENTS.supply")
def place(s: State, h: Hex, colour: Colour, rank: Rank, number: int = 1) -> None:
    s.supply[colour, rank] -= number
    s.units[h, colour, rank] += number


@rule("COMPONENTS.supply")
def remove(s: State, h: Hex, colour: Colour, rank: Rank, number: int = 1) -> None:
    s.units[h, colour, rank] -= number
    s.supply[colour, rank] += number


@rule("MARCH.party", "FLEE.friends", "THREATEN.escape")
def move(s: State, origin: Hex, to: Hex, colour: Colour, rank: Rank, number: int = 1) -> None:
    s.units[origin, colour, rank] -= number
    s.units[to, colour, rank] += number


@rule("MARCH.party", "FLEE.stockpile")
def carry(s: State, origin: Hex, to: Hex, stockpiles: int) -> None:
    s.stockpiles[origin] -= stockpiles
    s.stockpiles[to] += stockpiles
