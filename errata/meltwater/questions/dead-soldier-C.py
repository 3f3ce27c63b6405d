"""A soldier dies on entering a Dead hex."""

from meltwater.march import march
from meltwater.state import DEAD, SOLDIER, Colour, State
from meltwater.units import remove
from meltwater.victory import count_survivors
from ruleslawyer import Hex, replaces


@replaces(march)
def march_to_die(
    s: State, player: Colour, origin: Hex, to: Hex, civilians: int, soldiers: int, stockpiles: int
) -> None:
    march(s, player, origin, to, civilians, soldiers, stockpiles)
    if s.marker[to] is DEAD:
        remove(s, to, player, SOLDIER, soldiers)
        count_survivors(s, player)
