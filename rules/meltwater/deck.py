"""The Doomsday deck. Its order is unknown until a card is drawn, so drawing is a chance move."""

from meltwater.moves import DOOMSDAY_MOVES, TURN_MOVES, Draw
from meltwater.state import CARDS, Card, Pile, State
from ruleslawyer import effect, guard, rule


@rule("SETUP.first-card", "DECK.advance")
def cards_shown(s: State) -> int:
    return 1


@rule("COMPONENTS.cards")
def any_card_in(s: State, pile: Pile) -> bool:
    return any(s.pile[card] is pile for card in CARDS)


@rule("SETUP.first-card", "DECK.advance")
def card_is_due(s: State) -> bool:
    return s.cards_up < cards_shown(s) and any_card_in(s, Pile.DECK)


@guard("DECK.advance", Draw)
def only_when_due(s: State) -> bool:
    return card_is_due(s)


@guard("DECK.advance", Draw)
def from_the_deck(s: State, card: Card) -> bool:
    return s.pile[card] is Pile.DECK


@guard("DECK.advance", *TURN_MOVES)
def cards_are_up(s: State) -> bool:
    return not card_is_due(s)


@guard("DOOMSDAY.card", *DOOMSDAY_MOVES)
def has_a_current_card(s: State) -> bool:
    return s.cards_up > 0


@effect("SETUP.first-card", "DECK.advance", Draw)
def draw(s: State, card: Card) -> None:
    if s.cards_up == 0:
        s.current = card
    else:
        s.upcoming = card
    s.pile[card] = Pile.FACE_UP
    s.cards_up += 1


@rule("DECK.advance")
def discard(s: State) -> None:
    if s.pile[s.current] is Pile.FACE_UP:
        s.pile[s.current] = Pile.DISCARDS
    s.current = s.upcoming
    s.cards_up -= 1
    if not any_card_in(s, Pile.DECK):
        run_out(s)


@rule("DECK.reshuffle")
def run_out(s: State) -> None:
    for card in CARDS:
        if s.pile[card] is Pile.DISCARDS:
            s.pile[card] = Pile.DECK
