"""A Base serves a player's Galleass in every game."""

from misty_waters.ending.finale import galleass_is_served
from misty_waters.pieces import Vessel
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(galleass_is_served)
def like_any_ship(s: State, ship: Vessel) -> bool:
    return True
