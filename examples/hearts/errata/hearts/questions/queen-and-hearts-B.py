from ruleslawyer import replaces

from hearts.play import CARDS, hearts_wait
from hearts.state import Card, Seat, State, Suit


@replaces(hearts_wait)
def or_spare_the_queen(s: State, seat: Seat, card: Card) -> bool:
    has_no_other = all(CARDS[c].suit is Suit.HEARTS or c is Card.QS for c in s.hand[seat])
    return has_no_other or hearts_wait(s, seat, card)
