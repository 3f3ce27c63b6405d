"""Slots, and cards that leave them."""

from ruleslawyer import component, effect, guard, parameter, rule
from the_melt.cards import melted, size
from the_melt.components import Printed
from the_melt.hardships import faces_famine
from the_melt.moves import Demolish
from the_melt.state import ICE_HOUSE, Card, Hardship, Player, State, Type

STARTING_SLOTS: int = parameter("starting_slots")
PRINTED: Printed = component("cards")


@rule("ICE-HOUSE.slots", "ICE-HOUSE.expansion")
def slots(s: State, player: Player) -> int:
    return STARTING_SLOTS + sum(melted(s, player, c) * PRINTED.slots[c] for c in PRINTED.slots)


@rule("ICE-HOUSE.expansion", "CARD.yakhchal")
def is_unlimited(s: State, player: Player) -> bool:
    return melted(s, player, Card.YAKHCHAL) > 0


@rule("ICE-HOUSE.slots")
def empty_slots(s: State, player: Player) -> int:
    return slots(s, player) - size(s, player, ICE_HOUSE)


@rule("ICE-HOUSE.slots")
def has_room(s: State, player: Player, cards: int) -> bool:
    return is_unlimited(s, player) or cards <= empty_slots(s, player)


@guard("ICE-HOUSE.demolition", "HARDSHIP.ice-famine", Demolish)
def has_cause_to_demolish(s: State, player: Player) -> bool:
    return s.demolishing[player] or faces_famine(s, player)


@guard("ICE-HOUSE.demolition", "WILD.melted", Demolish)
def is_melted(s: State, player: Player, card: Card, declared: Type | None) -> bool:
    return melted(s, player, card) > 0 and (
        declared is None or s.melted_wilds[player, declared] > 0
    )


@rule("ICE-HOUSE.demolition", "WILD.melted")
def take_out(s: State, player: Player, card: Card, declared: Type | None) -> None:
    s.cards[player, ICE_HOUSE, card] -= 1
    if declared is not None:
        s.melted_wilds[player, declared] -= 1
    s.demolishing[player] = not has_room(s, player, 0)


@rule("ICE-HOUSE.demolition")
def dispose_of(s: State, player: Player, card: Card) -> None:
    s.removed[card] += 1


@effect("ICE-HOUSE.demolition", "HARDSHIP.ice-famine", Demolish)
def demolish(s: State, player: Player, card: Card, declared: Type | None) -> None:
    if not s.demolishing[player]:
        s.facing[player, Hardship.ICE_FAMINE] = False
    take_out(s, player, card, declared)
    dispose_of(s, player, card)
