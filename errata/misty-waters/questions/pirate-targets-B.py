"""Pirates attack player ships alone."""

from misty_waters.battle import pirates_attack
from misty_waters.pieces import SHIPS, Unit
from ruleslawyer import replaces


@replaces(pirates_attack)
def ships_alone(target: Unit) -> bool:
    return target in SHIPS
