"""Neutrals are friends only of each other."""

from meltwater.state import Colour
from meltwater.units import are_friends
from ruleslawyer import replaces


@replaces(are_friends)
def only_one_colour(one: Colour, other: Colour) -> bool:
    return one is other
