"""Before the erratum, as inferred: a stockpile fed only its own hex."""

from meltwater.state import Colour, State
from meltwater.support import STOCKPILE_SUPPORT, has_stockpile_for, stockpile_bonus
from ruleslawyer import Hex, replaces


@replaces(stockpile_bonus)
def own_hex_only(s: State, h: Hex, colour: Colour) -> int:
    return STOCKPILE_SUPPORT if has_stockpile_for(s, h, colour) else 0
