"""A played card is melted."""

from ruleslawyer import replaces
from the_melt.melting import melts_from
from the_melt.state import HAND, PLAYED, Card, Phase, Player, State, Zone


@replaces(melts_from)
def the_hand_or_the_table(s: State, player: Player, card: Card) -> Zone:
    return PLAYED if s.phase[player] is Phase.MELT and s.cards[player, HAND, card] == 0 else HAND
