"""The rules. A guard is one restriction on a move, and an effect is what the move does."""

from ruleslawyer import component, effect, guard, parameter, rule, secret, setup

from hearts.state import Agree, Card, Deal, Pass, Phase, Play, Seat, State, Suit, Way

CARDS, PASSED, MOON = component("cards"), parameter("cards_passed"), parameter("moon_points")


@setup("DEAL.cards")
def standard() -> State:
    s = State()
    s.deck = set(Card)
    return s


@secret("DEAL.hidden", field="hand")
def sees_hand(s: State, viewer: Seat, owner: Seat) -> bool:
    return viewer is owner


@secret("DEAL.hidden", field="gift")
def sees_gift(s: State, viewer: Seat, owner: Seat) -> bool:
    return viewer is owner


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
    s.active = s.active.left
    if not s.deck:
        s.phase = Phase.PASS
        if s.way is Way.NOWHERE:
            begin_play(s)


@guard("PASS.three", Pass)
def time_to_pass(s: State, seat: Seat) -> bool:
    return s.phase is Phase.PASS and seat is s.active


@guard("PASS.three", Pass)
def from_ones_hand(s: State, seat: Seat, cards: frozenset[Card]) -> bool:
    return cards <= s.hand[seat]


@guard("PASS.three", Pass)
def so_many(s: State, cards: frozenset[Card]) -> bool:
    return len(cards) == PASSED


@effect("PASS.three", Pass)
def lay_down(s: State, seat: Seat, cards: frozenset[Card]) -> None:
    s.hand[seat] -= cards
    s.gift[seat] |= cards
    s.active = seat.left
    if seat is Seat.WEST:
        for giver in Seat:
            s.hand[giver.in_turn[s.way]] |= s.gift[giver]
            s.gift[giver].clear()
        begin_play(s)


@rule("LEAD.two")
def begin_play(s: State) -> None:
    s.phase = Phase.PLAY
    s.active = next((seat for seat in Seat if Card._2C in s.hand[seat]), s.active)


@guard("TRICK.turn", Play)
def time_to_play(s: State, seat: Seat) -> bool:
    return s.phase is Phase.PLAY and seat is s.active and s.play[seat] is None


@guard("TRICK.turn", Play)
def in_ones_hand(s: State, seat: Seat, card: Card) -> bool:
    return card in s.hand[seat]


@guard("LEAD.two", Play)
def two_of_clubs_first(s: State, seat: Seat, card: Card) -> bool:
    return card is Card._2C or Card._2C not in s.hand[seat]


@guard("LEAD.broken", Play)
def hearts_wait(s: State, seat: Seat, card: Card) -> bool:
    is_broken = any(CARDS[c].points > 0 for p in Seat for c in s.winnings[p])
    if s.suit_led or is_broken or CARDS[card].suit is not Suit.HEARTS:
        return True
    return all(CARDS[c].suit is Suit.HEARTS for c in s.hand[seat])


@guard("TRICK.follow", Play)
def follows_suit(s: State, seat: Seat, card: Card) -> bool:
    return CARDS[card].suit is s.suit_led or all(
        CARDS[c].suit is not s.suit_led for c in s.hand[seat]
    )


@guard("TRICK.first", Play)
def no_points_at_first(s: State, seat: Seat, card: Card) -> bool:
    is_first = not any(s.winnings[p] for p in Seat)
    return not is_first or CARDS[card].points <= 0 or all(CARDS[c].points > 0 for c in s.hand[seat])


@effect("TRICK.turn", Play)
def play(s: State, seat: Seat, card: Card) -> None:
    s.hand[seat].remove(card)
    s.play[seat], s.suit_led, s.active = card, s.suit_led or CARDS[card].suit, seat.left
    if all(s.play[p] for p in Seat):
        take_trick(s)


@rule("TRICK.win")
def take_trick(s: State) -> None:
    s.active = max(
        Seat, key=lambda p: CARDS[s.play[p]].rank * (CARDS[s.play[p]].suit is s.suit_led)
    )
    for p in Seat:
        s.winnings[s.active].add(s.play[p])
        s.play[p] = None
    s.suit_led, s.over = None, not s.hand[s.active]
    if s.over:
        score(s)


@rule("SCORE.points", "SCORE.moon")
def score(s: State) -> None:
    shooters = [p for p in Seat if all(c in s.winnings[p] for c in Card if CARDS[c].points > 0)]
    for p in Seat:
        taken = sum(CARDS[c].points for c in s.winnings[p])
        s.points[p] = MOON * (p not in shooters) if shooters else taken
