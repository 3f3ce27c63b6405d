"""The wind stops only an attacker At Sea from boarding."""

from misty_waters.battles.attacking import in_calm_water
from misty_waters.pieces import Unit
from misty_waters.state import State
from misty_waters.units import at_sea
from ruleslawyer import replaces


@replaces(in_calm_water)
def the_attacker_at_least(s: State, unit: Unit, target: Unit) -> bool:
    return not at_sea(s, unit)
