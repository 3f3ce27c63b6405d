"""Neutrals in a hex cancel its stockpile bonus."""

from meltwater.state import NEUTRAL, Colour, State
from meltwater.support import stockpile_bonus
from meltwater.units import count
from ruleslawyer import Hex, replaces


@replaces(stockpile_bonus)
def bonus_without_neutrals(s: State, h: Hex, colour: Colour) -> int:
    return stockpile_bonus(s, h, colour) if count(s, h, NEUTRAL) == 0 else 0
