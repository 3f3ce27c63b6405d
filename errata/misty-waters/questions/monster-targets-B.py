"""Monsters reach player ships in shallow water."""

from misty_waters.battles.attacking import within_a_monsters_reach
from misty_waters.pieces import SHIPS, Unit
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(within_a_monsters_reach)
def shallows_too(s: State, target: Unit) -> bool:
    return target in SHIPS or within_a_monsters_reach(s, target)
