"""Baltazar's melts stop at the limit."""

from ruleslawyer import replaces
from the_melt.melting import is_below_the_limit, keeps_to_the_limit
from the_melt.state import Player, State


@replaces(keeps_to_the_limit)
def always_keeps_to_the_limit(s: State, player: Player) -> bool:
    return is_below_the_limit(s, player)
