"""The curse bars only the draw."""

from misty_waters.decks.obstacles import dares_to_land
from misty_waters.pieces import Ship
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(dares_to_land)
def cursed_or_not(s: State, ship: Ship) -> bool:
    return True
