"""A played Sawdust Bag pays for a melt."""

from ruleslawyer import replaces
from the_melt.melting import sawdust_bags
from the_melt.state import PLAYED, Card, Player, State


@replaces(sawdust_bags)
def played_bags(s: State, player: Player) -> int:
    return s.cards[player, PLAYED, Card.SAWDUST_BAG]
