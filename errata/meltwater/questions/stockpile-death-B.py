"""A dying hex keeps its stockpiles until the next Starvation Phase."""

from meltwater.radiation import kill_hex
from meltwater.state import DEAD, State
from ruleslawyer import Hex, replaces


@replaces(kill_hex)
def kill_but_keep_stockpiles(s: State, h: Hex) -> None:
    s.marker[h] = DEAD
