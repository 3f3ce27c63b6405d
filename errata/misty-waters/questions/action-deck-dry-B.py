"""The Discard Pile becomes the deck."""

from misty_waters.decks.draft import a_time_to_draft
from misty_waters.decks.hands import deck_has_cards
from misty_waters.moves import PassOn, Pick, TakeDiscard
from misty_waters.state import State
from ruleslawyer import Move, effect, guard


class Reshuffle(Move, clause="CARDS.empty-deck", says="the Discard Pile is reshuffled"):
    pass


@guard("CARDS.empty-deck", Reshuffle)
def a_new_deck_is_needed(s: State) -> bool:
    run_out = s.to_draft > 0 and not deck_has_cards(s)
    return a_time_to_draft(s) and run_out and s.discarded > 0


@guard("CARDS.empty-deck", Pick, TakeDiscard, PassOn)
def no_new_deck_is_needed(s: State) -> bool:
    return not a_new_deck_is_needed(s)


@effect("CARDS.empty-deck", Reshuffle)
def reshuffle(s: State) -> None:
    pile = [card for n, card in s.discards.items() if n < s.discarded]
    for card in s.action_deck:
        s.action_deck[card] += pile.count(card)
    s.discarded = 0
