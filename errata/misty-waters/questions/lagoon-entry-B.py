"""The step into the lagoon is capped too."""

from misty_waters.pieces import Vessel
from misty_waters.places import LAGOON, Place
from misty_waters.sea.ranges import LAGOON_RANGE
from misty_waters.sea.sailing import within_range
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(within_range)
def on_the_way_in_too(s: State, ship: Vessel, place: Place) -> bool:
    too_far = place in LAGOON and s.sailed[ship] >= LAGOON_RANGE
    return within_range(s, ship, place) and not too_far
