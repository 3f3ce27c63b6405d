"""The Draw phase, and the Draw Bonus."""

from ruleslawyer import component, effect, guard, parameter, rule, weight
from the_melt.cards import melted, shift, size
from the_melt.components import Printed
from the_melt.events import is_held_over
from the_melt.moves import Draw, EndPhase, PutUnder, Shuffle
from the_melt.state import BOTTOM, CARDS, DECK, DISCARD, HAND, PLACES, Card, Phase, Player, State

HAND_SIZE: int = parameter("hand_size")
CAP: int = parameter("draw_bonus_cap")
PRINTED: Printed = component("cards")


@rule("DRAW.sources", "DRAW.bonus")
def granted_bonus(s: State, player: Player) -> int:
    return sum(melted(s, player, card) * PRINTED.draw[card] for card in PRINTED.draw)


@rule("DRAW.cap")
def draw_bonus(s: State, player: Player) -> int:
    return min(granted_bonus(s, player), CAP)


@rule("DRAW.overflow")
def overflow(s: State, player: Player) -> int:
    return granted_bonus(s, player) - draw_bonus(s, player)


@guard("PHASE.order", Draw, Shuffle, PutUnder)
def in_the_draw_phase(s: State, player: Player) -> bool:
    return s.phase[player] is Phase.DRAW


@rule("DRAW.reshuffle")
def deck_is_empty(s: State, player: Player) -> bool:
    return size(s, player, DECK) == 0 and size(s, player, BOTTOM) == 0


@rule("DRAW.hand", "DRAW.keep")
def could_draw(s: State, player: Player) -> bool:
    cards_left = not deck_is_empty(s, player) or size(s, player, DISCARD) > 0
    return s.put_under[player] == 0 and cards_left


@rule("DRAW.hand", "DRAW.bonus")
def cards_wanted(s: State, player: Player) -> int:
    return HAND_SIZE + s.bonus[player] - s.drawn[player]


@guard("DRAW.hand", "DRAW.bonus", Draw, Shuffle)
def must_draw(s: State, player: Player) -> bool:
    return cards_wanted(s, player) > 0 and could_draw(s, player)


@weight("DRAW.hand", "DRAW.keep", Draw)
def copies_on_top(s: State, player: Player, card: Card) -> int:
    """How many of the cards that may come next are this one."""
    if size(s, player, DECK) > 0:
        return s.cards[player, DECK, card]
    first = s.bottom_order[player, 0]
    if first is not None and first is not card and s.cards[player, BOTTOM, first] > 0:
        return 0
    return s.cards[player, BOTTOM, card]


@guard("DRAW.hand", "DRAW.keep", Draw)
def from_the_top(s: State, player: Player, card: Card) -> bool:
    return copies_on_top(s, player, card) > 0


@effect("DRAW.hand", Draw)
def draw(s: State, player: Player, card: Card) -> None:
    if size(s, player, DECK) > 0:
        shift(s, player, card, DECK, HAND)
    else:
        shift(s, player, card, BOTTOM, HAND)
        for place in PLACES:
            last = place + 1 not in PLACES
            s.bottom_order[player, place] = None if last else s.bottom_order[player, place + 1]
    s.drawn[player] += 1


@guard("DRAW.reshuffle", Shuffle)
def only_an_empty_deck(s: State, player: Player) -> bool:
    return deck_is_empty(s, player)


@effect("DRAW.reshuffle", Shuffle)
def shuffle(s: State, player: Player) -> None:
    for card in CARDS:
        shift(s, player, card, DISCARD, DECK, s.cards[player, DISCARD, card])


@rule("DRAW.keep", "CONTRACT.deck")
def may_keep(s: State, player: Player) -> int:
    return HAND_SIZE


@guard("DRAW.keep", PutUnder)
def holds_too_many(s: State, player: Player) -> bool:
    return s.drawn[player] - s.put_under[player] > may_keep(s, player)


@guard("DRAW.keep", PutUnder)
def draws_before_choosing(s: State, player: Player) -> bool:
    return not must_draw(s, player)


@guard("DRAW.keep", PutUnder)
def was_drawn(s: State, player: Player, card: Card) -> bool:
    return s.cards[player, HAND, card] > 0 and not is_held_over(card)


@effect("DRAW.keep", PutUnder)
def put_under(s: State, player: Player, card: Card) -> None:
    place = size(s, player, BOTTOM)
    if place in PLACES:
        s.bottom_order[player, place] = card
    shift(s, player, card, HAND, BOTTOM)
    s.put_under[player] += 1


@guard("DRAW.hand", "DRAW.keep", EndPhase)
def hand_is_ready(s: State, player: Player) -> bool:
    return s.phase[player] is not Phase.DRAW or not (
        must_draw(s, player) or holds_too_many(s, player)
    )
