"""Whoever has no ship, and can't afford one, may take a Sloop."""

from misty_waters.economy.shipyard import needs_a_sloop, sloop_is_due
from misty_waters.pieces import Nation
from misty_waters.state import Aid, State
from misty_waters.units import fleet_size
from ruleslawyer import replaces


@replaces(sloop_is_due)
def or_stranded_since(s: State, player: Nation) -> bool:
    stranded = fleet_size(s, player) == 0 and needs_a_sloop(s, player)
    return sloop_is_due(s, player) or (stranded and s.aid[player] is Aid.NONE)
