"""A neutral can't flee to a faction."""

from meltwater.starvation import among_friends
from meltwater.state import NEUTRAL, Colour, State
from meltwater.units import holder
from ruleslawyer import Hex, replaces


@replaces(among_friends)
def neutrals_keep_apart(s: State, to: Hex, colour: Colour) -> bool:
    return among_friends(s, to, colour) and (colour is not NEUTRAL or holder(s, to) is NEUTRAL)
