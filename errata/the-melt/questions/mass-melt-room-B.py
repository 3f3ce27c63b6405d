"""The mass melt overfills the Ice House."""

from ruleslawyer import replaces
from the_melt.cards import shift
from the_melt.ice_house import has_room
from the_melt.melting import count_melts, melt_farmhands
from the_melt.state import ICE_HOUSE, Card, Player, State, Zone


@replaces(melt_farmhands)
def melt_them_all(s: State, player: Player, origin: Zone) -> None:
    cards = s.cards[player, origin, Card.FARMHAND]
    count_melts(s, player, cards)
    shift(s, player, Card.FARMHAND, origin, ICE_HOUSE, cards)
    s.demolishing[player] = not has_room(s, player, 0)
