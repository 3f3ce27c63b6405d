"""A player's Galleass is blocked like any ship."""

from misty_waters.pieces import Afloat, Vessel
from misty_waters.sea.sailing import cannot_block
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(cannot_block)
def anyone_can(s: State, ship: Vessel, other: Afloat) -> bool:
    return False
