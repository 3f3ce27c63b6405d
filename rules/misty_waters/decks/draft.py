"""The Drawing Action Cards Phase."""

from misty_waters.decks.hands import add_to_the_pile, deck_has_cards
from misty_waters.economy.treasury import earn, holding
from misty_waters.moves import Dump, NextPhase, PassOn, Pick, Stock, TakeBlind, TakeDiscard
from misty_waters.pieces import EXPERIENCE, Card, Nation
from misty_waters.state import Option, Phase, State
from misty_waters.turn import to_the_left
from ruleslawyer import effect, guard, parameter, rule

SPARE_CARDS: int = parameter("spare_draft_cards")
CARD_PRICE: int = parameter("extra_card_price")


@rule("ROUND.draft", "OPTIONS.simplified")
def begin_draft(s: State) -> None:
    s.phase = Phase.DRAFT
    s.draft_is_done = False
    players = sum(s.playing[player] for player in Nation)
    s.to_draft = 0 if s.in_use[Option.SIMPLIFIED] else players + SPARE_CARDS
    hand_the_draft_to(s, s.priority)


@rule("DRAFT.pick")
def hand_the_draft_to(s: State, player: Nation) -> None:
    s.active = player
    s.has_picked = False
    s.pool_picks = 0
    s.has_shed = False


@guard("ROUND.draft", Stock)
def the_pool_is_short(s: State) -> bool:
    return s.to_draft > 0


@effect("ROUND.draft", Stock)
def stock(s: State, card: Card) -> None:
    s.action_deck[card] -= 1
    s.drafted[card] += 1
    s.to_draft -= 1


@guard("DRAFT.pick", Pick, TakeDiscard, TakeBlind, PassOn)
def a_time_to_draft(s: State) -> bool:
    return s.phase is Phase.DRAFT and not s.draft_is_done


@guard("DRAFT.pick", Pick, TakeDiscard, TakeBlind, PassOn)
def holds_the_draft(s: State, player: Nation) -> bool:
    return player is s.active


@guard("DRAFT.pick", "OPTIONS.more-cards", Pick, TakeDiscard, TakeBlind)
def may_take_a_card(s: State, player: Nation) -> bool:
    can_pay = s.in_use[Option.MORE_CARDS] and holding(s, player, EXPERIENCE) >= CARD_PRICE
    return not s.has_picked or (can_pay and may_draw_on(s, player))


@rule("DRAFT.hand-limit")
def may_draw_on(s: State, player: Nation) -> bool:
    """Discarding comes after the last draw."""
    return not s.has_shed


@rule("DRAFT.pick", "OPTIONS.more-cards")
def use_a_pick(s: State, player: Nation) -> None:
    if s.has_picked:
        earn(s, player, EXPERIENCE, -CARD_PRICE)
    s.has_picked = True


@guard("DRAFT.pick", Pick, Dump)
def is_in_the_pool(s: State, card: Card) -> bool:
    return s.drafted[card] > 0


@effect("DRAFT.pick", Pick)
def pick(s: State, player: Nation, card: Card) -> None:
    use_a_pick(s, player)
    s.pool_picks += 1
    s.drafted[card] -= 1
    s.hand[player, card] += 1


@guard("DRAFT.discard-pile", TakeDiscard)
def there_is_a_discard(s: State) -> bool:
    return s.discarded > 0


@effect("DRAFT.discard-pile", TakeDiscard)
def take_discard(s: State, player: Nation) -> None:
    use_a_pick(s, player)
    s.discarded -= 1
    s.hand[player, s.discards[s.discarded]] += 1


@guard("OPTIONS.simplified", TakeBlind)
def there_is_no_draft(s: State) -> bool:
    return s.in_use[Option.SIMPLIFIED] and deck_has_cards(s)


@effect("OPTIONS.simplified", TakeBlind)
def take_blind(s: State, player: Nation) -> None:
    use_a_pick(s, player)
    s.to_deal[player] += 1


@effect("DRAFT.pick", "OPTIONS.more-cards", PassOn)
def pass_on(s: State, player: Nation) -> None:
    if to_the_left(s, player) is s.priority:
        s.draft_is_done = True
    else:
        s.to_draft = max(0, s.pool_picks - 1)
        hand_the_draft_to(s, to_the_left(s, player))


@guard("DRAFT.leftovers", Dump)
def all_have_drawn(s: State) -> bool:
    return s.draft_is_done


@effect("DRAFT.leftovers", Dump)
def dump(s: State, card: Card) -> None:
    s.drafted[card] -= 1
    add_to_the_pile(s, card)


@guard("DRAFT.leftovers", NextPhase)
def the_draft_is_cleared(s: State) -> bool:
    leftovers = any(is_in_the_pool(s, card) for card in Card)
    return s.phase is not Phase.DRAFT or (s.draft_is_done and not leftovers)
