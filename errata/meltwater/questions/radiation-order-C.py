"""The active player may place either token first."""

from meltwater.doomsday import first_token_first
from meltwater.state import State
from ruleslawyer import replaces


@replaces(first_token_first)
def in_any_order(s: State) -> bool:
    return True
