"""A refuge is judged with the stockpile that the unit brings."""

from meltwater.starvation import FLIGHT_CARGO, among_friends, can_flee, inhabited, room_to_flee
from meltwater.state import DEAD, Colour, State
from meltwater.support import STOCKPILE_SUPPORT, capacity, controls, stockpile_bonus
from meltwater.units import holder, population
from ruleslawyer import Hex, replaces


@replaces(room_to_flee)
def room_with_the_cargo(s: State, to: Hex, stockpiles: int) -> bool:
    host = holder(s, to)
    gains = stockpiles > 0 and controls(s, to, host) and stockpile_bonus(s, to, host) == 0
    extra = STOCKPILE_SUPPORT if gains and s.marker[to] is not DEAD else 0
    return population(s, to) < capacity(s, to) + extra


@replaces(can_flee)
def can_flee_with_cargo(s: State, origin: Hex, colour: Colour) -> bool:
    cargo = min(FLIGHT_CARGO, s.stockpiles[origin])
    return any(
        inhabited(s, to) and among_friends(s, to, colour) and room_with_the_cargo(s, to, cargo)
        for to in s.board.near[origin]
    )
