"""The mass melt stops when full, and takes the discards first."""

from ruleslawyer import replaces
from the_melt.melting import mass_melt, melt_farmhands
from the_melt.state import DISCARD, HAND, Player, State


@replaces(mass_melt)
def discards_first(s: State, player: Player) -> None:
    melt_farmhands(s, player, DISCARD)
    melt_farmhands(s, player, HAND)
