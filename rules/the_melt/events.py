"""Events: free, played once, and never melted."""

from ruleslawyer import guard, rule
from the_melt.hardships import strike
from the_melt.moves import Convey, Melt
from the_melt.state import EVENT, HAND, PLAYERS, Card, Player, State


@rule("EVENT.held")
def is_held_over(card: Card) -> bool:
    return card is EVENT


@guard("EVENT.no-melting", Melt, Convey)
def is_no_event(s: State, card: Card) -> bool:
    return card is not EVENT


@rule("EVENT.one-shot", "HARDSHIP.sources")
def resolve_event(s: State, player: Player) -> None:
    s.cards[player, HAND, EVENT] -= 1
    s.removed[EVENT] += 1
    s.just_bought_event = False
    for rival in PLAYERS:
        if rival != player:
            strike(s, rival, s.event_brings)
