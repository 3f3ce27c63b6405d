"""Whoever loses a last ship gets a Sloop."""

from misty_waters.economy.shipyard import needs_a_sloop
from misty_waters.pieces import Nation
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(needs_a_sloop)
def however_rich(s: State, player: Nation) -> bool:
    return True
