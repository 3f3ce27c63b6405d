"""Radiation costs Support only beside a Dead hex."""

from meltwater.state import DEAD, State
from meltwater.support import radiation_penalty
from ruleslawyer import Hex, replaces


@replaces(radiation_penalty)
def penalty_beside_the_dead(s: State, h: Hex) -> int:
    return radiation_penalty(s, h) if any(s.marker[n] is DEAD for n in s.board.near[h]) else 0
