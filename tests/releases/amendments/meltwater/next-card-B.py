"""The Next card is always face up beside the Current one."""

from meltwater.deck import cards_shown
from meltwater.state import State
from ruleslawyer import replaces


@replaces(cards_shown)
def two_cards(s: State) -> int:
    return 2
