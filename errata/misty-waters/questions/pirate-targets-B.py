"""Pirates attack player ships alone."""

from misty_waters.battles.attacking import pirates_also_attack
from misty_waters.pieces import Unit
from ruleslawyer import replaces


@replaces(pirates_also_attack)
def ships_alone(target: Unit) -> bool:
    return False
