"""A Gunner adds no die against the Sea Serpent."""

from misty_waters.battles.broadside import guns
from misty_waters.pieces import SAILOR, SERPENT, SHIPS
from misty_waters.state import OTHER, Side, State
from ruleslawyer import replaces


@replaces(guns)
def sailors_alone(s: State, side: Side) -> int:
    unit = s.fighter[side]
    if unit in SHIPS and s.fighter[OTHER[side]] == SERPENT:
        return min(guns(s, side), s.aboard[unit, SAILOR])
    return guns(s, side)
