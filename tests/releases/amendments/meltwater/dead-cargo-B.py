"""Stockpiles can't be carried into a Dead hex."""

from meltwater.moves import March
from meltwater.state import DEAD, State
from ruleslawyer import Hex, guard


@guard("MARCH.dead-cargo", March)
def no_cargo_on_dead_ground(s: State, to: Hex, stockpiles: int) -> bool:
    return stockpiles == 0 or s.marker[to] is not DEAD
