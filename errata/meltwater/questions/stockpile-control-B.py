"""Whoever stands with a stockpile controls it, neutrals included."""

from meltwater.state import Colour, State
from meltwater.support import controls
from meltwater.units import count, holder
from ruleslawyer import Hex, replaces


@replaces(controls)
def occupies(s: State, h: Hex, colour: Colour) -> bool:
    return count(s, h, colour) > 0 and holder(s, h) is colour
