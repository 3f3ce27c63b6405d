"""The courier goes only where its owner's ships always may."""

from misty_waters.economy.harvest import is_open_to_trade
from misty_waters.pieces import Nation
from misty_waters.places import BASES, DESERT_ISLAND, Place
from misty_waters.state import State
from misty_waters.units import allies
from ruleslawyer import replaces


@replaces(is_open_to_trade)
def as_a_ship_sails(s: State, place: Place, player: Nation | None) -> bool:
    closed = place == DESERT_ISLAND or (place in BASES and not allies(s, s.flag[place], player))
    return is_open_to_trade(s, place, player) and not closed
