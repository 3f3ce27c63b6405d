"""Only its enemies block a victim's escape."""

from meltwater.state import Colour, State
from meltwater.threaten import exit_has_no_strangers
from meltwater.units import has_enemies
from ruleslawyer import Hex, replaces


@replaces(exit_has_no_strangers)
def exit_has_no_enemies(s: State, victim: Colour, to: Hex | None) -> bool:
    return to is None or not has_enemies(s, to, victim)
