"""A neutral that stands with either faction is safe from both."""

from meltwater.press_gang import not_sheltered
from meltwater.state import NEUTRAL, State
from meltwater.units import holder
from ruleslawyer import Hex, replaces


@replaces(not_sheltered)
def stands_with_no_faction(s: State, target: Hex) -> bool:
    return holder(s, target) is NEUTRAL
