"""The Collect phase: what the Ice House produces."""

from ruleslawyer import effect, guard, parameter, rule
from the_melt.cards import melted, melted_as, melted_of_type, size, times
from the_melt.draw import draw_bonus, overflow
from the_melt.moves import Collect
from the_melt.state import (
    CROWNS,
    GLORY,
    ICE_HOUSE,
    PRODUCERS,
    Card,
    Hardship,
    Phase,
    Player,
    Resource,
    State,
    Type,
)

CARDS_PER_GLORY: int = parameter("yakhchal_cards")


@guard("PHASE.order", Collect)
def in_the_collect_phase(s: State, player: Player) -> bool:
    return s.phase[player] is Phase.COLLECT


@effect("PHASE.collect", "DRAW.overflow", "HARDSHIP.protect", Collect)
def collect(s: State, player: Player) -> None:
    if not is_thawed(s, player):
        s.crowns[player] += output(s, player, CROWNS)
        s.glory[player] += output(s, player, GLORY)
    s.crowns[player] += overflow(s, player)
    s.bonus[player] = draw_bonus(s, player)
    s.facing[player, Hardship.WARM_WINTER] = False
    s.protected[player] = False
    s.phase[player] = Phase.DRAW


@rule("HARDSHIP.warm-winter", "HARDSHIP.protect")
def is_thawed(s: State, player: Player) -> bool:
    return s.facing[player, Hardship.WARM_WINTER] and not s.protected[player]


@rule("PHASE.collect", "MELT.multiples", "CARD.horse-team")
def output(s: State, player: Player, resource: Resource) -> int:
    printed = sum(times(s.passive[card, resource], melted(s, player, card)) for card in PRODUCERS)
    fame = yakhchal_glory(s, player) + baltazar_glory(s, player) if resource is GLORY else 0
    # No part is negative, but saying so spares the solver a case for each card.
    return max(0, printed + sawdust_boost(s, player, resource) + fame)


@rule("OUTPUT.primary")
def is_primary(s: State, card: Card, resource: Resource) -> bool:
    if s.passive[card, CROWNS] > 0 and s.passive[card, GLORY] > 0:
        return resource is primary_of_two(s, card)
    return s.passive[card, resource] > 0


@rule("OUTPUT.primary")
def primary_of_two(s: State, card: Card) -> Resource:
    return GLORY if s.lists_glory_first[card] else CROWNS


@rule("CARD.sawdust-insulation", "OUTPUT.boost")
def sawdust_boost(s: State, player: Player, resource: Resource) -> int:
    boosted = sum(
        melted_as(s, player, c, Type.STORAGE) for c in PRODUCERS if is_primary(s, c, resource)
    )
    return times(melted(s, player, Card.SAWDUST_INSULATION), boosted)


@rule("CARD.yakhchal")
def yakhchal_glory(s: State, player: Player) -> int:
    return times(melted(s, player, Card.YAKHCHAL), size(s, player, ICE_HOUSE) // CARDS_PER_GLORY)


@rule("CARD.baltazar-melted")
def baltazar_glory(s: State, player: Player) -> int:
    return times(melted(s, player, Card.BALTAZAR_USHCA), melted_of_type(s, player, Type.WORKER))
