"""The rules. A guard is one restriction on a move, and an effect is what the move does."""

from ruleslawyer import component, effect, guard, parameter, rule, secret, setup

from hearts.state import Agree, Card, Deal, Pass, Phase, Play, Seat, State, Suit, Way

CARDS, PASSED, MOON = component("cards"), parameter("cards_passed"), parameter("moon_points")


@setup("DEAL.cards")
def standard() -> State:
    s = State()
    s.deck = set(Card)
    return s


@secret("DEAL.hidden", field=("hand", "gift"))
def sees_own_cards(s: State, viewer: Seat, owner: Seat) -> bool:
    return viewer is owner


@secret("DEAL.hidden", field="deck")
def sees_deck(s: State, viewer: Seat) -> bool:
    return False


@secret("DEAL.hidden", Deal)
def sees_own_deal(s: State, viewer: Seat) -> bool:
    return viewer is s.active


@secret("DEAL.hidden", Play)
def sees_cards_played(s: State, viewer: Seat) -> bool:
    return True


@guard("PASS.three", Agree)
def before_the_deal(s: State) -> bool:
    return s.phase is Phase.AGREE


@effect("PASS.three", Agree)
def agree(s: State, way: Way) -> None:
    s.way, s.phase = way, Phase.DEAL


@guard("DEAL.cards", Deal)
def from_the_deck(s: State, card: Card) -> bool:
    return s.phase is Phase.DEAL and card in s.deck


@effect("DEAL.cards", Deal)
def deal(s: State, card: Card) -> None:
    s.deck.remove(card)
    s.hand[s.active].add(card)
    s.active, s.phase = s.active.left, Phase.DEAL if s.deck else Phase.PASS
    if not s.deck and s.way is Way.NOWHERE:
        begin_play(s)


@guard("PASS.three", Pass)
def so_many_in_turn(s: State, seat: Seat, cards: frozenset[Card]) -> bool:
    return s.phase is Phase.PASS and seat is s.active and len(cards) == PASSED


@guard("PASS.three", Pass)
def from_ones_hand(s: State, seat: Seat, cards: frozenset[Card]) -> bool:
    return cards <= s.hand[seat]


@effect("PASS.three", Pass)
def lay_down(s: State, seat: Seat, cards: frozenset[Card]) -> None:
    s.hand[seat], s.active = s.hand[seat] - cards, seat.left
    s.gift[seat] |= cards
    if seat is Seat.WEST:
        for giver in Seat:
            s.hand[giver.in_turn[s.way]] |= s.gift[giver]
            s.gift[giver].clear()
        begin_play(s)


@rule("LEAD.two")
def begin_play(s: State) -> None:
    s.phase, s.active = Phase.PLAY, next((p for p in Seat if Card._2C in s.hand[p]), s.active)


@guard("TRICK.turn", Play)
def from_hand_in_turn(s: State, seat: Seat, card: Card) -> bool:
    is_due = s.phase is Phase.PLAY and seat is s.active and not s.card_in_play[seat]
    return is_due and card in s.hand[seat]


@guard("LEAD.two", Play)
def two_of_clubs_first(s: State, seat: Seat, card: Card) -> bool:
    return card is Card._2C or Card._2C not in s.hand[seat]


@rule("LEAD.broken")
def are_hearts_broken(s: State) -> bool:
    return any(CARDS[c].suit is Suit.HEARTS or c is Card.QS for p in Seat for c in s.tricks[p])


@guard("LEAD.broken", Play)
def hearts_wait(s: State, seat: Seat, card: Card) -> bool:
    is_free = s.suit_led is not None or CARDS[card].suit is not Suit.HEARTS or are_hearts_broken(s)
    return is_free or all(CARDS[c].suit is Suit.HEARTS for c in s.hand[seat])


@guard("TRICK.follow", Play)
def follows_suit(s: State, seat: Seat, card: Card) -> bool:
    can_follow = any(CARDS[c].suit is s.suit_led for c in s.hand[seat])
    return CARDS[card].suit is s.suit_led or not can_follow


@guard("TRICK.first", Play)
def no_points_at_first(s: State, seat: Seat, card: Card) -> bool:
    is_safe = CARDS[card].points <= 0 or any(s.tricks[p] for p in Seat)
    return is_safe or all(CARDS[c].points > 0 for c in s.hand[seat])


@effect("TRICK.turn", "TRICK.win", Play)
def play(s: State, seat: Seat, card: Card) -> None:
    s.hand[seat].remove(card)
    s.card_in_play[seat], s.suit_led, s.active = card, s.suit_led or CARDS[card].suit, seat.left
    trick = [(p, c) for p, c in s.card_in_play.items() if c]
    if len(trick) == len(Seat):
        s.active, _ = max(trick, key=lambda x: (CARDS[x[1]].suit is s.suit_led, CARDS[x[1]].rank))
        for p, c in trick:
            s.tricks[s.active].add(c)
            s.card_in_play[p] = None
        s.suit_led, s.over = None, not s.hand[s.active]
        score(s)


@rule("SCORE.points", "SCORE.moon")
def score(s: State) -> None:
    shooters = [p for p in Seat if all(c in s.tricks[p] for c in Card if CARDS[c].points > 0)]
    for p in Seat:
        taken = sum(CARDS[c].points for c in s.tricks[p])
        s.points[p] = MOON * (p not in shooters) if shooters and s.over else taken
