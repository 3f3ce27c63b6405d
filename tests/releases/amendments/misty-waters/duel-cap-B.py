"""The cap is on a side's total in a duel."""

from misty_waters.battles.boarding import strength
from misty_waters.state import Side, State
from ruleslawyer import replaces


@replaces(strength)
def at_most_six(s: State, side: Side, duel: int) -> int:
    return min(6, strength(s, side, duel))
