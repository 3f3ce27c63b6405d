"""Steps for the decks, the draft, the islands' stacks and the Aged Falcon."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from misty_waters.decks.draft import begin_draft
from misty_waters.language.words import MistyWaters, within
from misty_waters.moves import (
    Abstain,
    Carouse,
    Discover,
    DrawAdventure,
    DrawOffer,
    Explore,
    Fly,
    Stock,
    Undergo,
    Venture,
)
from misty_waters.names import PLACE_NAMES
from misty_waters.pieces import SHIPS, Adventure, Card, Discovery, Nation, Offer, Ship
from misty_waters.places import Island
from misty_waters.state import MOST_CARDS, Phase
from ruleslawyer import expect, given, then, when, words

Kind = TypeVar("Kind", Card, Discovery, Adventure, Offer)


def _stacked(deck: Mapping[Kind, int], cards: Iterable[Kind]) -> dict[Kind, int]:
    copies = Counter(cards)
    return {card: copies[card] for card in deck}


def _spelt(deck: Mapping[Kind, int]) -> str:
    return words.listed(f"{copies} {card}" for card, copies in deck.items() if copies) or "empty"


def _check(subject: str, cards: Iterable[Kind] | None, found: Mapping[Kind, int]) -> None:
    expect(subject, _spelt(_stacked(found, cards or ())), _spelt(found))


@given("the Action deck holds {cards}")
def action_deck(game: MistyWaters, cards: list[Card]) -> None:
    """Name a card once for each copy. Chance decides their order, as in every deck."""
    game.position.action_deck = _stacked(game.position.action_deck, cards)


@given("the Exploration deck holds {cards}")
def exploration_deck(game: MistyWaters, cards: list[Discovery]) -> None:
    """It includes the cards that lie face down on the islands."""
    game.position.exploration_deck = _stacked(game.position.exploration_deck, cards)


@given("the Sea Adventure deck holds {cards}")
def adventure_deck(game: MistyWaters, cards: list[Adventure]) -> None:
    game.position.adventure_deck = _stacked(game.position.adventure_deck, cards)


@given("the Tavern deck holds {cards}")
def tavern_deck(game: MistyWaters, cards: list[Offer]) -> None:
    game.position.tavern_deck = _stacked(game.position.tavern_deck, cards)


@given("the Discard Pile holds {cards}")
def discard_pile(game: MistyWaters, cards: list[Card]) -> None:
    """From the top down."""
    s = game.position
    s.discarded = within("The size of the pile", len(cards), range(MOST_CARDS + 1))
    s.discards |= dict(enumerate(reversed(cards)))


@given("the draft is starting")
def draft_starts(game: MistyWaters) -> None:
    """First name the players, the options and the holder of the Priority Token."""
    game.position.phase = Phase.DRAFT
    game.ask(begin_draft)


@given("{island} has {number} face-down card(s)")
def face_down(game: MistyWaters, island: Island, number: int) -> None:
    """Stock the Exploration deck too."""
    game.position.unexplored[island] = number


@given("the {card} card is face up on {island}")
def face_up(game: MistyWaters, card: Discovery, island: Island) -> None:
    game.position.obstacle[island] = card


@given("Sea Adventures are due")
def adventures_due(game: MistyWaters) -> None:
    """As when Thar She Blows has just been activated. First put the ships in play."""
    s = game.position
    s.phase = Phase.WEATHER
    s.venturing = {ship: s.present[ship] for ship in SHIPS}


@given("the Falcon's route is {spaces} space(s) long")
def falcon_route(game: MistyWaters, spaces: int) -> None:
    game.position.falcon_route = within("The route", spaces, range(1, 100))


@when("the draft pool is stocked with {cards}")
def stock_the_pool(game: MistyWaters, cards: list[Card]) -> None:
    for card in cards:
        game.play(Stock(card))


@when("{ship} explores and finds the {card} card")
def explores(game: MistyWaters, ship: Ship, card: Discovery) -> None:
    game.play(Explore(ship))
    game.play(Discover(card))


@when("{ship} meets the {card} card")
def meets(game: MistyWaters, ship: Ship, card: Adventure) -> None:
    """The Sea Adventure is assigned, drawn and carried out."""
    for move in (Venture(ship), DrawAdventure(card), Undergo()):
        game.play(move)


@when("{ship} draws the {card} card at the Tavern")
def carouses(game: MistyWaters, ship: Ship, card: Offer) -> None:
    game.play(Carouse(ship))
    game.play(DrawOffer(card))


@when("the Falcon flies {faces}")
def flies(game: MistyWaters, faces: list[int]) -> None:
    """Before each roll, whoever has yet to bet or pay declines."""
    for face in faces:
        while declining := game.moves(Abstain):
            game.play(declining[0])
        game.play(Fly(face))


@then("the Action deck holds {cards}")
@then("the Action deck is empty")
def action_deck_is(game: MistyWaters, cards: list[Card] | None = None) -> None:
    _check("the Action deck", cards, game.position.action_deck)


@then("the Exploration deck holds {cards}")
@then("the Exploration deck is empty")
def exploration_deck_is(game: MistyWaters, cards: list[Discovery] | None = None) -> None:
    _check("the Exploration deck", cards, game.position.exploration_deck)


@then("the Sea Adventure deck holds {cards}")
@then("the Sea Adventure deck is empty")
def adventure_deck_is(game: MistyWaters, cards: list[Adventure] | None = None) -> None:
    _check("the Sea Adventure deck", cards, game.position.adventure_deck)


@then("the Tavern deck holds {cards}")
@then("the Tavern deck is empty")
def tavern_deck_is(game: MistyWaters, cards: list[Offer] | None = None) -> None:
    _check("the Tavern deck", cards, game.position.tavern_deck)


@then("the draft pool holds {cards}")
@then("the draft pool is empty")
def pool_is(game: MistyWaters, cards: list[Card] | None = None) -> None:
    _check("the draft pool", cards, game.position.drafted)


@then("the Discard Pile holds {cards}")
@then("the Discard Pile is empty")
def discard_pile_is(game: MistyWaters, cards: list[Card] | None = None) -> None:
    """From the top down."""
    s = game.position
    found = [s.discards[n] for n in reversed(range(s.discarded))]
    expect("the Discard Pile", words.listed(cards or ["empty"]), words.listed(found or ["empty"]))


@then("the used Action Cards are {cards}")
def used_cards_are(game: MistyWaters, cards: list[Card]) -> None:
    """They are back in the box."""
    _check("the used Action Cards", cards, game.position.used)


@then("{number} resolved card(s) is/are in the box")
def boxed(game: MistyWaters, number: int) -> None:
    """Of every deck but the Action deck."""
    expect("the cards in the box", number, game.position.boxed)


@then("{player} holds {number} Action Card(s)")
def hand_size(game: MistyWaters, player: Nation, number: int) -> None:
    expect(f"{player}'s hand", number, sum(game.position.hand[player, card] for card in Card))


@then("{island} has {number} face-down card(s)")
def has_face_down(game: MistyWaters, island: Island, number: int) -> None:
    expect(f"the cards on {PLACE_NAMES[island]}", number, game.position.unexplored[island])


@then("the {card} card is face up on {island}")
@then("no card is face up on {island}")
def is_face_up(game: MistyWaters, island: Island, card: Discovery | None = None) -> None:
    expect("the face-up card", card or "none", game.position.obstacle[island] or "none")


@then("{player}'s flag flies on {island}")
@then("no flag flies on {island}")
def flag_flies(game: MistyWaters, island: Island, player: Nation | None = None) -> None:
    expect("the flag", player or "none", game.position.flag[island] or "none")


@then("the Falcon has flown {spaces} space(s) in {parsecs} parsec(s)")
def has_flown(game: MistyWaters, spaces: int, parsecs: int) -> None:
    expect("the spaces flown", spaces, game.position.flown)
    expect("the parsecs", parsecs, game.position.parsecs)


@then("the pool of bets holds {silver} Silver")
def pot_is(game: MistyWaters, silver: int) -> None:
    expect("the pool of bets", silver, game.position.pot)
