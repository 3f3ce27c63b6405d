"""Conquistador Caravels attack player ships."""

from misty_waters.battles.attacking import npc_attacks
from misty_waters.pieces import CARAVELS, Unit
from ruleslawyer import replaces


@replaces(npc_attacks)
def caravels_too(unit: Unit) -> bool:
    return npc_attacks(unit) or unit in CARAVELS
