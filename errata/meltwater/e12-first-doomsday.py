"""Before the erratum, as inferred: Blue resolved a card on the first turn."""

from meltwater.state import State
from meltwater.turn import has_doomsday
from ruleslawyer import replaces


@replaces(has_doomsday)
def every_turn(s: State) -> bool:
    return True
