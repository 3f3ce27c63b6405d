"""Melting: in the Melt phase, by Baltazar Ushca, and by Tudor's Fleet."""

from ruleslawyer import effect, guard, parameter, rule
from the_melt.cards import melted, shift, times
from the_melt.contracts import draw_contracts
from the_melt.ice_house import empty_slots, has_room
from the_melt.moves import Melt
from the_melt.state import DISCARD, HAND, ICE_HOUSE, Card, Phase, Player, State, Type, Zone

EMPIRE_LIMIT: int = parameter("empire_melt_limit")
CONTRACTS_PER_MELT: int = parameter("contracts_per_melt")


@rule("CARD.tudors-empire")
def has_empire(s: State, player: Player) -> bool:
    return melted(s, player, Card.TUDORS_FLEET) > 0


@rule("MELT.limit", "MELT.extra", "CARD.tudors-empire")
def melt_limit(s: State, player: Player) -> int:
    return (EMPIRE_LIMIT if has_empire(s, player) else s.usual_melt_limit) + s.extra_melts[player]


@rule("MELT.limit", "MELT.overrun")
def is_below_the_limit(s: State, player: Player) -> bool:
    return s.melts < melt_limit(s, player)


@guard("PHASE.order", "CARD.baltazar-played", Melt)
def in_the_melt_phase(s: State, player: Player) -> bool:
    return s.phase[player] is Phase.MELT or s.baltazar_melts > 0


@guard("MELT.limit", Melt)
def keeps_to_the_limit(s: State, player: Player) -> bool:
    return s.baltazar_melts > 0 or is_below_the_limit(s, player)


@guard("ICE-HOUSE.slots", Melt)
def has_an_empty_slot(s: State, player: Player) -> bool:
    return has_room(s, player, 1)


@rule("MELT.from-hand")
def melts_from(s: State, player: Player, card: Card) -> Zone:
    return HAND


@guard("MELT.from-hand", Melt)
def is_at_hand(s: State, player: Player, card: Card) -> bool:
    return s.cards[player, melts_from(s, player, card), card] > 0


@effect("MELT.from-hand", "CARD.baltazar-played", Melt)
def melt(s: State, player: Player, card: Card, declared: Type | None) -> None:
    melt_one(s, player, card, declared, melts_from(s, player, card))
    s.baltazar_melts = max(0, s.baltazar_melts - 1)


@rule("CARD.sides", "WILD.melted")
def melt_one(s: State, player: Player, card: Card, declared: Type | None, origin: Zone) -> None:
    count_melts(s, player, 1)  # first, so that a Sawdust Bag doesn't pay for itself
    shift(s, player, card, origin, ICE_HOUSE)
    if declared is not None:
        s.melted_wilds[player, declared] += 1


@rule("CARD.sawdust-bag")
def sawdust_bags(s: State, player: Player) -> int:
    return melted(s, player, Card.SAWDUST_BAG)


@rule("MELT.limit", "MELT.contract", "CARD.sawdust-bag")
def count_melts(s: State, player: Player, cards: int) -> None:
    s.melts += cards
    s.crowns[player] += times(sawdust_bags(s, player), cards)
    draw_contracts(s, player, cards * CONTRACTS_PER_MELT)


@rule("CARD.tudors-fleet")
def mass_melt(s: State, player: Player) -> None:
    melt_farmhands(s, player, HAND)
    melt_farmhands(s, player, DISCARD)


@rule("CARD.tudors-fleet")
def melt_farmhands(s: State, player: Player, origin: Zone) -> None:
    cards = s.cards[player, origin, Card.FARMHAND]
    if not has_room(s, player, cards):
        cards = empty_slots(s, player)
    count_melts(s, player, cards)
    shift(s, player, Card.FARMHAND, origin, ICE_HOUSE, cards)
