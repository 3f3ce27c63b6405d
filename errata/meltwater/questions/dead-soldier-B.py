"""Soldiers don't starve in a Dead hex."""

from meltwater.moves import FATES
from meltwater.starvation import is_starving
from meltwater.state import CIVILIAN, DEAD, Colour, Rank, State
from ruleslawyer import Hex, guard, replaces


@replaces(is_starving)
def starves_unless_immune(s: State, h: Hex) -> bool:
    civilians = any(s.units[h, colour, CIVILIAN] > 0 for colour in Colour)
    return is_starving(s, h) and (civilians or s.marker[h] is not DEAD)


@guard("STARVATION.pick", *FATES)
def not_an_immune_soldier(s: State, origin: Hex, rank: Rank) -> bool:
    return rank is CIVILIAN or s.marker[origin] is not DEAD
