import pytest

RULES = """
from typing import Annotated

from ruleslawyer import *

CARDS = component("cards")
Seat = Seats("Seat", "ANN BOB CY DEE")
Chip = Pieces("Chip", "RED BLUE")


class Card(Cards, listed_in="cards"): ...


class State(Position):
    active: Seat
    playing: set[Seat]
    deck: set[Card]
    hand: dict[Seat, set[Card]]
    discards: list[Card]
    bag: dict[Chip, int]
    chips: dict[tuple[Seat, Chip], int]
    turns: int


class Draw(Move, clause="R.play", says="{card} is drawn", chance=True):
    card: Card


class Pull(Move, clause="R.play", says="a {chip} chip is drawn", chance=True):
    chip: Chip


class Roll(Move, clause="R.play", says="{total} is rolled", chance=True):
    total: Annotated[int, Dice(2)]


class Discard(Move, clause="R.play", says="{seat} discards {cards}", by="seat"):
    seat: Seat
    cards: Annotated[frozenset[Card], range(1, 3)]


@setup("R.play")
def standard():
    s = State()
    s.playing, s.deck = {Seat.ANN, Seat.CY}, set(Card)
    s.bag = {Chip.RED: 3, Chip.BLUE: 1}
    return s


@secret("R.play", field="hand")
def sees_hand(s: State, viewer: Seat, owner: Seat) -> bool:
    return viewer is owner


@rule("R.play")
def go_on(s):
    s.turns += 1
    s.over = s.turns >= 10


@guard("R.play", Draw)
def in_the_deck(s, card):
    return not s.over and s.turns % 5 < 2 and card in s.deck


@effect("R.play", Draw)
def draw(s, card):
    s.deck.remove(card)
    s.hand[s.active].add(card)
    go_on(s)


@guard("R.play", Pull)
def in_the_bag(s, chip):
    return s.turns % 5 == 2 and s.bag[chip] > 0


@weight("R.play", Pull)
def copies(s, chip):
    return s.bag[chip]


@effect("R.play", Pull)
def pull(s, chip):
    s.bag[chip] -= 1
    s.chips[s.active, chip] += 1
    go_on(s)


@guard("R.play", Roll)
def time_to_roll(s):
    return s.turns % 5 == 3


@effect("R.play", Roll)
def roll(s, total):
    if total == 7:
        s.deck.update(s.discards[:-1])
        s.discards = s.discards[-1:]
    go_on(s)


@guard("R.play", Discard)
def in_turn(s, seat):
    return s.turns % 5 == 4 and seat is s.active


@guard("R.play", Discard)
def from_hand(s, seat, cards):
    return cards <= s.hand[seat]


@effect("R.play", Discard)
def discard(s, seat, cards):
    s.hand[seat] -= cards
    s.discards.extend([card for card in Card if card in cards])
    s.active = next((p for p in seat.others if p in s.playing), seat)
    go_on(s)
"""
CARDS = "card,suit,rank\nAS,spades,1\n2S,spades,2\nAH,hearts,1\n2H,hearts,2\nOx and Cart,none,0\n"


@pytest.fixture
def shed(empty_project):
    """Takes pairs of a text in the game's code and its replacement."""

    def made(*edits):
        project = empty_project("shed")
        project.write("spec/shed/game.toml", 'title = "Shed"\n[components]\ncards = "R.play"\n')
        project.write("spec/shed/01.md", "# Rules\n\n## R.play: Play\n\nPlay.\n\n*Source: Us.*\n")
        project.write("spec/shed/cards.csv", CARDS)
        project.write("rules/shed/__init__.py", RULES)
        for old, new in edits:
            project.edit("rules/shed/__init__.py", old, new)
        return project

    return made
