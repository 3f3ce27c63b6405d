"""A victim's owner picks its way out. A neutral has no owner."""

from meltwater.state import NEUTRAL, Colour, State
from meltwater.threaten import exit_chooser
from ruleslawyer import replaces


@replaces(exit_chooser)
def the_victims_owner(s: State, player: Colour, victim: Colour) -> Colour:
    return player if victim is NEUTRAL else victim
