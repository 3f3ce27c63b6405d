"""Neutrals in the threatening hex swell its numbers."""

from meltwater.state import Colour, State
from meltwater.threaten import is_armed, outnumbers
from meltwater.units import population
from ruleslawyer import Hex, replaces


@replaces(outnumbers)
def outnumbers_with_neutrals(s: State, player: Colour, origin: Hex, target: Hex) -> bool:
    return is_armed(s, player, origin) or population(s, origin) > population(s, target)
