"""A step into the lagoon counts as a step in it."""

from misty_waters.places import LAGOON, Place
from misty_waters.ranges import is_a_lagoon_step
from ruleslawyer import replaces


@replaces(is_a_lagoon_step)
def at_either_end(here: Place, there: Place) -> bool:
    return here in LAGOON or there in LAGOON
