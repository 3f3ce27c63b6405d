"""Baltazar's melts don't count."""

from ruleslawyer import replaces
from the_melt.melting import melt
from the_melt.state import Card, Player, State, Type


@replaces(melt)
def melt_uncounted(s: State, player: Player, card: Card, declared: Type | None) -> None:
    if s.baltazar_melts > 0:
        s.melts -= 1
    melt(s, player, card, declared)
