"""Support: how many units a hex can feed."""

from meltwater.state import DEAD, DIRTY, NEUTRAL, Colour, State
from meltwater.units import count, holder
from ruleslawyer import Hex, parameter, rule

SNOW_SUPPORT: int = parameter("snow_support")
ICE_SUPPORT: int = parameter("ice_support")
STOCKPILE_SUPPORT: int = parameter("stockpile_support")
DIRTY_PENALTY: int = parameter("dirty_penalty")


@rule("SUPPORT.snow", "SUPPORT.ice")
def terrain_support(s: State, h: Hex) -> int:
    return ICE_SUPPORT if s.ice[h] else SNOW_SUPPORT


@rule("SUPPORT.control")
def controls(s: State, h: Hex, colour: Colour) -> bool:
    return colour is not NEUTRAL and count(s, h, colour) > 0


@rule("SUPPORT.own-side")
def has_stockpile_for(s: State, h: Hex, colour: Colour) -> bool:
    return s.stockpiles[h] > 0 and controls(s, h, colour)


@rule("SUPPORT.stockpile")
def stockpile_bonus(s: State, h: Hex, colour: Colour) -> int:
    in_reach = any(has_stockpile_for(s, n, colour) for n in (h, *s.board.near[h]))
    return STOCKPILE_SUPPORT if in_reach else 0


@rule("SUPPORT.dirty")
def radiation_penalty(s: State, h: Hex) -> int:
    return DIRTY_PENALTY if s.marker[h] is DIRTY else 0


@rule("SUPPORT.modifiers", "SUPPORT.dead")
def support(s: State, h: Hex, colour: Colour) -> int:
    if s.marker[h] is DEAD:
        return 0
    return max(0, terrain_support(s, h) + stockpile_bonus(s, h, colour) - radiation_penalty(s, h))


@rule("SUPPORT.mixed")
def capacity(s: State, h: Hex) -> int:
    """A hex's Support for those who stand in it now."""
    return support(s, h, holder(s, h))
