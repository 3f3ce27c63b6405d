"""A stockpile left with neutrals still feeds the faction that last stood there."""

from meltwater.state import NEUTRAL, Colour, Rank, State
from meltwater.support import controls
from meltwater.units import carry, count, holder, move, remove
from ruleslawyer import Hex, replaces, rule


@replaces(controls)
def holds_or_last_held(s: State, h: Hex, colour: Colour) -> bool:
    minded = holder(s, h) is NEUTRAL and count(s, h, NEUTRAL) > 0
    return controls(s, h, colour) or (minded and s.last_holder[h] is colour)


@rule("SUPPORT.control")
def note_the_holder(s: State, h: Hex) -> None:
    if holder(s, h) is not NEUTRAL:
        s.last_holder[h] = holder(s, h)


@replaces(move)
def move_on(s: State, origin: Hex, to: Hex, colour: Colour, rank: Rank, number: int = 1) -> None:
    note_the_holder(s, origin)
    move(s, origin, to, colour, rank, number)


@replaces(remove)
def remove_from(s: State, h: Hex, colour: Colour, rank: Rank, number: int = 1) -> None:
    note_the_holder(s, h)
    remove(s, h, colour, rank, number)


@replaces(carry)
def carry_with_its_claim(s: State, origin: Hex, to: Hex, stockpiles: int) -> None:
    carry(s, origin, to, stockpiles)
    if stockpiles > 0:
        s.last_holder[to] = s.last_holder[origin]
