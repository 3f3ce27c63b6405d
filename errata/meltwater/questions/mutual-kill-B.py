"""If both sides lose their last unit at once, the game is drawn."""

from meltwater.state import Colour, State
from meltwater.units import enemy
from meltwater.victory import count_both_sides, survives
from ruleslawyer import replaces


@replaces(count_both_sides)
def or_a_draw(s: State, attacker: Colour) -> None:
    if survives(s, attacker) or survives(s, enemy(attacker)):
        count_both_sides(s, attacker)
    else:
        s.over = True
