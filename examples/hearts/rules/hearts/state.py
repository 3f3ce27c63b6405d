"""What is on the table, and the moves that change it."""

from enum import IntEnum, StrEnum
from typing import Annotated

from ruleslawyer import Cards, Move, Position, Seats

Seat = Seats("Seat", "NORTH EAST SOUTH WEST")
Suit = StrEnum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Phase = StrEnum("Phase", "AGREE DEAL PASS PLAY")
Way = IntEnum("Way", "NOWHERE LEFT ACROSS RIGHT", start=0)


class Card(Cards, listed_in="cards"):
    """Each has a suit, a rank and points in cards.csv."""


class State(Position):
    phase: Phase
    active: Seat
    way: Way
    deck: set[Card]
    hand: dict[Seat, set[Card]]
    gift: dict[Seat, set[Card]]
    play: dict[Seat, Card | None]
    winnings: dict[Seat, set[Card]]
    suit_led: Suit | None
    points: dict[Seat, int]


class Agree(Move, clause="PASS.three", says="the cards will pass {way}", chance=True):
    way: Way


class Deal(Move, clause="DEAL.cards", says="{card} is dealt", chance=True):
    card: Card


class Pass(Move, clause="PASS.three", says="{seat} passes {cards}", by="seat"):
    seat: Seat
    cards: Annotated[frozenset[Card], range(1, 5)]


class Play(Move, clause="TRICK.turn", says="{seat} plays {card}", by="seat"):
    seat: Seat
    card: Card
