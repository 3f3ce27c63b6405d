"""Before the note, as inferred: a stockpile that one faction held fed the other too."""

from meltwater.state import NEUTRAL, Colour, State
from meltwater.support import has_stockpile_for
from meltwater.units import holder
from ruleslawyer import Hex, replaces


@replaces(has_stockpile_for)
def for_either_faction(s: State, h: Hex, colour: Colour) -> bool:
    return colour is not NEUTRAL and has_stockpile_for(s, h, holder(s, h))
