"""The wind leaves each ship its last Cannon."""

from misty_waters.pieces import CANNON
from misty_waters.state import State
from misty_waters.weather.overboard import cannons_lost
from ruleslawyer import replaces


@replaces(cannons_lost)
def all_but_the_last(s: State) -> int:
    return min(cannons_lost(s), s.aboard[s.cardholder, CANNON] - 1)
