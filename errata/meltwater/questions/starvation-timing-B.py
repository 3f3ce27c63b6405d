"""A faction starves only in its own Starvation Phase."""

from meltwater.starvation import is_starving
from meltwater.state import State
from meltwater.units import has_enemies
from ruleslawyer import Hex, replaces


@replaces(is_starving)
def starves_in_its_own_turn(s: State, h: Hex) -> bool:
    return is_starving(s, h) and not has_enemies(s, h, s.active)
