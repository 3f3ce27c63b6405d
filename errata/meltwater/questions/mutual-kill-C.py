"""If both sides lose their last unit at once, the attacker loses."""

from meltwater.state import Colour, State
from meltwater.units import enemy
from meltwater.victory import count_both_sides
from ruleslawyer import replaces


@replaces(count_both_sides)
def attacker_first(s: State, attacker: Colour) -> None:
    count_both_sides(s, enemy(attacker))
