"""No game outlasts the Extended Variant."""

from misty_waters.ending.victory import LAST_ROUND, time_is_up
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(time_is_up)
def or_after_two_turns_of_the_wheel(s: State) -> bool:
    return time_is_up(s) or s.round >= LAST_ROUND
