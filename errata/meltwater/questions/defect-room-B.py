"""Only the enemy's own units fill a hex against a defector."""

from meltwater.starvation import room_to_defect
from meltwater.state import NEUTRAL, State
from meltwater.support import capacity
from meltwater.units import count, population
from ruleslawyer import Hex, replaces


@replaces(room_to_defect)
def room_among_the_enemy(s: State, to: Hex) -> bool:
    return population(s, to) - count(s, to, NEUTRAL) < capacity(s, to)
