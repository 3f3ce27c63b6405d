"""Nobody defects or dies while a hexmate could flee."""

from meltwater.starvation import can_flee, unable_to_flee
from meltwater.state import Colour, State
from meltwater.units import count
from ruleslawyer import Hex, replaces


@replaces(unable_to_flee)
def nobody_can_flee(s: State, origin: Hex, colour: Colour) -> bool:
    present = [other for other in Colour if other is colour or count(s, origin, other) > 0]
    return not any(can_flee(s, origin, other) for other in present)
