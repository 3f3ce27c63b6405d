"""A player's ship sails only to an adjacent space."""

from misty_waters.pieces import Vessel
from misty_waters.places import Place
from misty_waters.sea.geography import neighbours
from misty_waters.sea.sailing import along_a_route, head_of
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(along_a_route)
def never_by_the_passage(s: State, ship: Vessel, place: Place) -> bool:
    return place in neighbours(s, head_of(s, ship))
