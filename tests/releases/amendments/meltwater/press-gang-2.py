"""Before the note, as inferred: the recruit had to come from a neighbouring hex."""

from meltwater.press_gang import within_reach
from meltwater.state import State
from ruleslawyer import Hex, replaces


@replaces(within_reach)
def next_door_only(s: State, origin: Hex, target: Hex) -> bool:
    return target in s.board.near[origin]
