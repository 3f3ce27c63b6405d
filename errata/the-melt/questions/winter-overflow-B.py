"""Overflow is lost in a Warm Winter."""

from ruleslawyer import replaces
from the_melt.collect import is_thawed
from the_melt.draw import overflow
from the_melt.state import Player, State


@replaces(overflow)
def overflow_unless_thawed(s: State, player: Player) -> int:
    return 0 if is_thawed(s, player) else overflow(s, player)
