"""Before the erratum, as inferred: nobody could march into a Dead hex."""

from meltwater.march import only_soldiers_on_dead_ground
from meltwater.state import DEAD, State
from ruleslawyer import Hex, replaces


@replaces(only_soldiers_on_dead_ground)
def nobody_on_dead_ground(s: State, to: Hex) -> bool:
    return s.marker[to] is not DEAD
