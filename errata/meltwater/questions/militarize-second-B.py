"""After the first civilian, neutrals in the hex may be armed too."""

from meltwater.militarize import civilians_are_there, militarize
from meltwater.state import CIVILIAN, NEUTRAL, SOLDIER, Colour, State
from meltwater.units import place, remove
from ruleslawyer import Hex, replaces


@replaces(civilians_are_there)
def own_or_neutral(s: State, player: Colour, origin: Hex, count: int) -> bool:
    own = s.units[origin, player, CIVILIAN]
    return own > 0 and 1 <= count <= own + s.units[origin, NEUTRAL, CIVILIAN]


@replaces(militarize)
def arm_neutrals_too(s: State, player: Colour, origin: Hex, count: int) -> None:
    neutrals = max(0, count - s.units[origin, player, CIVILIAN])
    remove(s, origin, NEUTRAL, CIVILIAN, neutrals)
    place(s, origin, player, SOLDIER, neutrals)
    militarize(s, player, origin, count - neutrals)
