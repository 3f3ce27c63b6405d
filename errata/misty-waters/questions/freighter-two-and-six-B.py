"""Any 2 wins the chest."""

from misty_waters.battles.broadside import is_dismasted
from misty_waters.battles.dice import showing
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(is_dismasted)
def by_any_two(s: State) -> bool:
    return showing(s, s.firing, 2) > 0
