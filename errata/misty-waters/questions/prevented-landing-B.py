"""A landing that a card prevents has failed, like any other."""

from misty_waters.battles.aftermath import was_prevented
from misty_waters.pieces import MILITIAS
from misty_waters.state import DEFENDER, State
from ruleslawyer import replaces


@replaces(was_prevented)
def no_excuse_ashore(s: State) -> bool:
    return was_prevented(s) and s.fighter[DEFENDER] not in MILITIAS
