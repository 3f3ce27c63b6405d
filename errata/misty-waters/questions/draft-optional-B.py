"""Nobody passes the pool on without taking a card."""

from misty_waters.moves import PassOn
from misty_waters.pieces import Card
from misty_waters.state import State
from ruleslawyer import guard


@guard("DRAFT.pick", PassOn)
def has_taken_a_card(s: State) -> bool:
    return s.has_picked or not any(s.drafted[card] > 0 for card in Card)
