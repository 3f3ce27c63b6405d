"""The spare token spreads before the ring is made, and so may vanish into it."""

from meltwater.doomsday import stays_clean, strike
from meltwater.radiation import add_radiation
from meltwater.state import CLEAN, State
from ruleslawyer import Hex, replaces


@replaces(stays_clean)
def is_clean_now(s: State, hit: Hex, h: Hex) -> bool:
    return s.marker[h] is CLEAN


@replaces(strike)
def spread_then_strike(s: State, hit: Hex, spread: Hex | None) -> None:
    if spread is not None:
        add_radiation(s, spread)
    add_radiation(s, hit)
