"""The played Fleet has the higher limit."""

from ruleslawyer import replaces
from the_melt.melting import has_empire
from the_melt.state import PLAYED, Card, Player, State


@replaces(has_empire)
def has_played_the_fleet(s: State, player: Player) -> bool:
    return s.cards[player, PLAYED, Card.TUDORS_FLEET] > 0
