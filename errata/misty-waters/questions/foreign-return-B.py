"""A rival's Port turns a ship away as a Tavern does."""

from misty_waters.pieces import Vessel
from misty_waters.sea.stays import in_a_rivals_port, leaves_for_the_turn
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(leaves_for_the_turn)
def a_rivals_port_too(s: State, ship: Vessel) -> bool:
    return leaves_for_the_turn(s, ship) or (in_a_rivals_port(s, ship) and not s.hourglass[ship])
