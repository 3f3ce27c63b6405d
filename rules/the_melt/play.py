"""The Play phase: Frozen sides."""

from ruleslawyer import effect, guard, parameter
from the_melt.cards import shift
from the_melt.events import resolve_event
from the_melt.melting import mass_melt
from the_melt.moves import Play
from the_melt.state import CROWNS, EVENT, GLORY, HAND, PLAYED, Card, Phase, Player, State, Type

BALTAZAR_MELTS: int = parameter("baltazar_melts")


@guard("PHASE.order", "EVENT.at-once", Play)
def in_the_play_phase(s: State, player: Player, card: Card) -> bool:
    return s.phase[player] is Phase.PLAY or (card is EVENT and s.just_bought_event)


@guard("PHASE.play", Play)
def plays_from_the_hand(s: State, player: Player, card: Card) -> bool:
    return s.cards[player, HAND, card] > 0


@effect(
    "PHASE.play",
    "PHASE.glory",
    "WILD.played",
    "CARD.sides",
    "CARD.type-counters",
    "CARD.baltazar-played",
    Play,
)
def play(s: State, player: Player, card: Card, declared: Type | None) -> None:
    s.plays += 1
    s.crowns[player] += s.frozen[card, CROWNS]
    s.glory[player] += s.frozen[card, GLORY]
    s.baltazar_melts = BALTAZAR_MELTS if card is Card.BALTAZAR_USHCA else 0
    if card is EVENT:
        resolve_event(s, player)
    else:
        shift(s, player, card, HAND, PLAYED)
        s.plays_of[s.type_of[card] if declared is None else declared] += 1
    if card is Card.TUDORS_FLEET:
        mass_melt(s, player)
