"""A saved Event is discarded."""

from ruleslawyer import replaces
from the_melt.events import is_held_over
from the_melt.state import Card


@replaces(is_held_over)
def nothing_is_held_over(card: Card) -> bool:
    return False
