from ruleslawyer import replaces

from hearts.play import CARDS, are_hearts_broken
from hearts.state import Seat, State, Suit


@replaces(are_hearts_broken)
def has_a_heart_been_taken(s: State) -> bool:
    return any(CARDS[c].suit is Suit.HEARTS for p in Seat for c in s.tricks[p])
