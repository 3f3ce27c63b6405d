"""A ship that is shut in may stay, in any Port."""

from misty_waters.pieces import Vessel
from misty_waters.sea.geography import is_blocked
from misty_waters.sea.stays import has_outstayed
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(has_outstayed)
def unless_shut_in(s: State, ship: Vessel) -> bool:
    return has_outstayed(s, ship) and not is_blocked(s, s.at[ship])
