"""Counting cards, and moving them about."""

from ruleslawyer import guard, rule
from the_melt.moves import Convey, Demolish, Melt, Play
from the_melt.state import CARDS, FEW, ICE_HOUSE, TYPED_CARDS, WILD, Card, Player, State, Type, Zone


@rule("CARD.list")
def size(s: State, player: Player, zone: Zone) -> int:
    return sum(s.cards[player, zone, card] for card in CARDS)


@rule("CARD.list")
def shift(s: State, player: Player, card: Card, origin: Zone, to: Zone, copies: int = 1) -> None:
    s.cards[player, origin, card] -= copies
    s.cards[player, to, card] += copies


@rule("MELT.multiples")
def times(few: int, amount: int) -> int:
    """A product, as a sum, because the solver can't be relied on to multiply two unknowns."""
    return sum(amount for n in FEW if 0 < n <= few)


@rule("CARD.sides")
def melted(s: State, player: Player, card: Card) -> int:
    return s.cards[player, ICE_HOUSE, card]


@rule("CARD.types", "WILD.melted")
def melted_as(s: State, player: Player, card: Card, kind: Type) -> int:
    if card is WILD:
        return s.melted_wilds[player, kind]
    return melted(s, player, card) if s.type_of[card] is kind else 0


@rule("CARD.types", "CARD.type-counters")
def melted_of_type(s: State, player: Player, kind: Type) -> int:
    return sum(melted_as(s, player, card, kind) for card in (*TYPED_CARDS, WILD))


@rule("CARD.types", "WILD.played", "WILD.melted")
def counts_as(s: State, card: Card, declared: Type | None, kind: Type) -> bool:
    return declared is kind if card is WILD else card in TYPED_CARDS and s.type_of[card] is kind


@guard("WILD.declaring", Play, Melt, Convey, Demolish)
def only_a_wild_is_declared(s: State, card: Card, declared: Type | None) -> bool:
    return (declared is not None) == (card is WILD)
