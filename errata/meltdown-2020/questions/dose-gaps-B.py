"""Radiation goes round a gap in the board."""

from meltdown_2020.sickness import ring
from meltdown_2020.state import State
from ruleslawyer import Hex, replaces


@replaces(ring)
def along_the_board(s: State, site: Hex, h: Hex) -> int:
    return s.board.distance(site, h)
