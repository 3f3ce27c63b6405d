"""A refuge of neutrals is judged by the Support that the newcomer's faction gets there."""

from meltwater.starvation import among_friends, can_flee, inhabited, room_to_flee
from meltwater.state import NEUTRAL, Colour, State
from meltwater.support import support
from meltwater.units import holder, population
from ruleslawyer import Hex, replaces


@replaces(room_to_flee)
def room_on_arrival(s: State, to: Hex, colour: Colour) -> bool:
    return population(s, to) < support(s, to, holder(s, to) if colour is NEUTRAL else colour)


@replaces(can_flee)
def can_flee_as(s: State, origin: Hex, colour: Colour) -> bool:
    return any(
        inhabited(s, to) and among_friends(s, to, colour) and room_on_arrival(s, to, colour)
        for to in s.board.near[origin]
    )
