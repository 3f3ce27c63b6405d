"""A landing that a card prevents has failed, like any other."""

from misty_waters.aftermath import was_prevented
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(was_prevented)
def no_excuse(s: State) -> bool:
    return False
