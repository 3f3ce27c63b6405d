"""A Next card is turned up from the first advance onwards."""

from meltwater.deck import cards_shown
from meltwater.state import State
from ruleslawyer import replaces


@replaces(cards_shown)
def two_cards_later(s: State) -> int:
    return 2 if s.turn > 2 else 1
