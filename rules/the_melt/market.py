"""The Buy phase."""

from ruleslawyer import effect, guard, rule
from the_melt.moves import Buy
from the_melt.state import DISCARD, EVENT, HAND, Card, Phase, Player, State


@guard("PHASE.order", Buy)
def in_the_buy_phase(s: State, player: Player) -> bool:
    return s.phase[player] is Phase.BUY


@guard("PHASE.buy", "EVENT.one-shot", Buy)
def is_in_stock(s: State, card: Card) -> bool:
    return s.market[card] > 0


@guard("CHRONICLE.era-cards", Buy)
def belongs_to_the_era(s: State, card: Card) -> bool:
    return s.badge[card] in (0, s.era, s.lingering_era)


@rule("PHASE.buy", "EVENT.free")
def cost(s: State, card: Card) -> int:
    return 0 if card is EVENT else s.price[card]


@guard("PHASE.buy", Buy)
def can_afford(s: State, player: Player, card: Card) -> bool:
    return cost(s, card) <= s.crowns[player]


@effect("PHASE.buy", "EVENT.free", Buy)
def buy(s: State, player: Player, card: Card) -> None:
    s.crowns[player] -= cost(s, card)
    s.market[card] -= 1
    if card is EVENT:
        s.cards[player, HAND, EVENT] += 1
    else:
        s.cards[player, DISCARD, card] += 1
    s.just_bought_event = card is EVENT
