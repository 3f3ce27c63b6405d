"""Neutrals block a march."""

from meltwater.moves import March
from meltwater.state import NEUTRAL, State
from meltwater.units import count
from ruleslawyer import Hex, guard


@guard("MARCH.enemy-hex", March)
def not_onto_neutrals(s: State, to: Hex) -> bool:
    return count(s, to, NEUTRAL) == 0
