"""A new ship may start at a teammate's Base."""

from misty_waters.economy.shipyard import at_own_base
from misty_waters.places import BASES, Place
from misty_waters.state import State
from misty_waters.units import allies
from ruleslawyer import replaces


@replaces(at_own_base)
def or_a_teammates(s: State, place: Place) -> bool:
    return place in BASES and allies(s, s.flag[place], s.active)
