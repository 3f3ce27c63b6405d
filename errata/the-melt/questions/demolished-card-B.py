"""A demolished card is discarded."""

from ruleslawyer import replaces
from the_melt.ice_house import dispose_of
from the_melt.state import DISCARD, Card, Player, State


@replaces(dispose_of)
def discard(s: State, player: Player, card: Card) -> None:
    s.cards[player, DISCARD, card] += 1
