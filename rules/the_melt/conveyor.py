"""The Conveyor, which carries cards between the Ice House and the discard pile."""

from ruleslawyer import effect, guard, parameter
from the_melt.cards import melted
from the_melt.ice_house import has_room, is_melted, take_out
from the_melt.melting import is_below_the_limit, melt_one
from the_melt.moves import Convey
from the_melt.state import DISCARD, Card, Phase, Player, State, Type

RETURNS: bool = parameter("conveyor_returns")
MELTS: bool = parameter("conveyor_melts")


@guard("CARD.conveyor", "PHASE.order", Convey)
def has_a_conveyor(s: State, player: Player) -> bool:
    return s.phase[player] is Phase.MELT and melted(s, player, Card.ICE_ELEVATOR) > 0


@guard("CARD.conveyor-uses", Convey)
def once_for_each_conveyor(s: State, player: Player) -> bool:
    return s.conveyor_uses < melted(s, player, Card.ICE_ELEVATOR)


@guard("CARD.conveyor-return", Convey)
def may_return(s: State, player: Player, inward: bool, card: Card, declared: Type | None) -> bool:
    return inward or (RETURNS and is_melted(s, player, card, declared))


@guard("CARD.conveyor-melt", Convey)
def may_melt(s: State, player: Player, inward: bool, card: Card) -> bool:
    return not inward or (MELTS and s.cards[player, DISCARD, card] > 0)


@guard("MELT.limit", Convey)
def conveys_within_the_limit(s: State, player: Player, inward: bool) -> bool:
    return not inward or is_below_the_limit(s, player)


@guard("ICE-HOUSE.slots", Convey)
def conveys_to_an_empty_slot(s: State, player: Player, inward: bool) -> bool:
    return not inward or has_room(s, player, 1)


@effect("CARD.conveyor-return", "CARD.conveyor-melt", Convey)
def convey(s: State, player: Player, inward: bool, card: Card, declared: Type | None) -> None:
    s.conveyor_uses += 1
    if inward:
        melt_one(s, player, card, declared, DISCARD)
    else:
        take_out(s, player, card, declared)
        s.cards[player, DISCARD, card] += 1
