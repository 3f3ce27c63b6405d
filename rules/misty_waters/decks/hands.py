"""The Action Cards in hand, the deck and the Discard Pile."""

from misty_waters.moves import Deal, NextPhase, PassOn, Pick, Shed, Stock, TakeBlind, TakeDiscard
from misty_waters.pieces import Card, Nation
from misty_waters.state import Option, Stage, State
from ruleslawyer import effect, guard, parameter, rule, weight

HAND_LIMIT: int = parameter("hand_limit")
LARGER_HAND_LIMIT: int = parameter("larger_hand_limit")


@rule("SECRET.hands", public=True)
def hand_size(s: State, player: Nation) -> int:
    return sum(s.hand[player, card] for card in Card)


@rule("DRAFT.hand-limit", "OPTIONS.more-cards")
def has_too_many(s: State, player: Nation) -> bool:
    """Counting any that are still to be dealt."""
    limit = LARGER_HAND_LIMIT if s.in_use[Option.MORE_CARDS] else HAND_LIMIT
    return hand_size(s, player) + s.to_deal[player] > limit


@rule("CARDS.action")
def use_card(s: State, player: Nation, card: Card) -> None:
    s.hand[player, card] -= 1
    s.used[card] += 1


@rule("DRAFT.discard-pile")
def add_to_the_pile(s: State, card: Card) -> None:
    s.discards[s.discarded] = card
    s.discarded += 1


@rule("CARDS.empty-deck", "SECRET.decks", public=True)
def deck_has_cards(s: State) -> bool:
    return any(s.action_deck[card] > 0 for card in Card)


@weight("DRAFT.deal", Deal, Stock)
def copies_of_card(s: State, card: Card) -> int:
    return s.action_deck[card]


@guard("DRAFT.deal", Deal, Stock)
def is_in_the_deck(s: State, card: Card) -> bool:
    return s.action_deck[card] > 0


@rule("DRAFT.deal")
def next_to_be_dealt(s: State) -> Nation | None:
    for player in Nation:
        if s.to_deal[player] > 0:
            return player
    return None


@guard("DRAFT.deal", Deal)
def is_owed_a_card(s: State, player: Nation) -> bool:
    return player is next_to_be_dealt(s)


@effect("DRAFT.deal", Deal)
def deal_card(s: State, player: Nation, card: Card) -> None:
    s.action_deck[card] -= 1
    s.hand[player, card] += 1
    s.to_deal[player] -= 1


@guard("DRAFT.deal", Pick, TakeDiscard, TakeBlind, Shed, PassOn, NextPhase)
def the_cards_are_dealt(s: State) -> bool:
    owed = s.to_draft > 0 or next_to_be_dealt(s) is not None
    return not (owed and deck_has_cards(s))


@guard("DRAFT.hand-limit", Shed)
def from_too_large_a_hand(s: State, player: Nation, card: Card) -> bool:
    return s.hand[player, card] > 0 and has_too_many(s, player)


@guard("DRAFT.hand-limit", PassOn, NextPhase)
def no_hand_is_too_large(s: State) -> bool:
    return not any(has_too_many(s, player) for player in Nation)


@effect("DRAFT.hand-limit", Shed)
def shed(s: State, player: Nation, card: Card) -> None:
    s.hand[player, card] -= 1
    add_to_the_pile(s, card)
    s.has_shed = True
    if s.stage is Stage.SHEDDING and no_hand_is_too_large(s):
        s.stage = Stage.PEACE
