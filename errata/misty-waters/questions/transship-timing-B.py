"""A transshipment between two players is a deal, and no action."""

from misty_waters.economy.transshipment import count_as_an_action
from misty_waters.pieces import Vessel
from misty_waters.state import State
from misty_waters.units import owner
from ruleslawyer import replaces


@replaces(count_as_an_action)
def only_within_a_fleet(s: State, ship: Vessel, to: Vessel) -> None:
    if owner(s, ship) is owner(s, to):
        count_as_an_action(s, ship, to)
