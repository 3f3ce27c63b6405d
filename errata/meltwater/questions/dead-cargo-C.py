"""A stockpile survives on Dead ground until a Starvation Phase finds it there."""

from meltwater.march import haul
from meltwater.state import State
from meltwater.units import carry
from ruleslawyer import Hex, replaces


@replaces(haul)
def haul_safely(s: State, origin: Hex, to: Hex, stockpiles: int) -> None:
    carry(s, origin, to, stockpiles)
