"""A neutral lands in place of a civilian that the supply lacks."""

from meltwater.doomsday import come_ashore
from meltwater.state import CIVILIAN, NEUTRAL, State
from meltwater.units import holder, place
from ruleslawyer import Hex, replaces


@replaces(come_ashore)
def or_as_a_neutral(s: State, h: Hex) -> None:
    if s.supply[holder(s, h), CIVILIAN] > 0:
        come_ashore(s, h)
    elif s.supply[NEUTRAL, CIVILIAN] > 0:
        place(s, h, NEUTRAL, CIVILIAN)
