"""Steps for the decks, the draft, the islands' stacks and the Aged Falcon."""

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
from misty_waters.pieces import SHIPS, Adventure, Card, Discovery, Offer, Ship
from misty_waters.state import MOST_CARDS, Phase
from ruleslawyer import expect, given, then, when, words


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


@given("Sea Adventures are due")
def adventures_due(game: MistyWaters) -> None:
    """As when Thar She Blows has just been activated. First put the ships in play."""
    s = game.position
    s.phase = Phase.WEATHER
    s.venturing = {ship: s.present[ship] for ship in SHIPS}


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


@then("the Discard Pile holds {cards}")
@then("the Discard Pile is empty")
def discard_pile_is(game: MistyWaters, cards: list[Card] | None = None) -> None:
    """From the top down."""
    s = game.position
    found = [s.discards[n] for n in reversed(range(s.discarded))]
    expect("the Discard Pile", words.listed(cards or ["empty"]), words.listed(found or ["empty"]))
