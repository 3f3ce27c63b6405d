"""Without Sailors, a Fort or an NPC can't harm the Sea Serpent."""

from misty_waters.battles.broadside import guns
from misty_waters.pieces import SERPENT, SHIPS
from misty_waters.state import OTHER, Side, State
from ruleslawyer import replaces


@replaces(guns)
def none_without_sailors(s: State, side: Side) -> int:
    helpless = s.fighter[side] not in SHIPS and s.fighter[OTHER[side]] == SERPENT
    return 0 if helpless else guns(s, side)
