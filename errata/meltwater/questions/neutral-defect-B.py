"""A neutral that flees to a faction joins it, if a piece is to hand."""

from meltwater.starvation import flee
from meltwater.state import CIVILIAN, NEUTRAL, Colour, Rank, State
from meltwater.units import holder, place, remove
from ruleslawyer import Hex, replaces


@replaces(flee)
def flee_and_join(
    s: State, origin: Hex, colour: Colour, rank: Rank, to: Hex, stockpiles: int
) -> None:
    host = holder(s, to)
    flee(s, origin, colour, rank, to, stockpiles)
    if colour is NEUTRAL and host is not NEUTRAL and s.supply[host, CIVILIAN] > 0:
        remove(s, to, NEUTRAL, CIVILIAN)
        place(s, to, host, CIVILIAN)
