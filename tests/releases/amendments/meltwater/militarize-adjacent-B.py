"""Only an enemy soldier prevents militarizing."""

from meltwater.militarize import out_of_sight
from meltwater.state import Colour, State
from meltwater.units import under_fire
from ruleslawyer import Hex, replaces


@replaces(out_of_sight)
def out_of_range(s: State, player: Colour, origin: Hex) -> bool:
    return not under_fire(s, origin, player)
