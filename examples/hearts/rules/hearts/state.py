"""What is on the table, and the moves that change it."""

from enum import IntEnum, StrEnum
from typing import Annotated

from ruleslawyer import Cards, Move, Position, Seats

Suit = StrEnum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Phase = StrEnum("Phase", "AGREE DEAL PASS PLAY")
Way = IntEnum("Way", {"NOWHERE": 0, "LEFT": 1, "ACROSS": 2, "RIGHT": 3})


class Seat(Seats, names="north east south west"): ...


class Card(Cards, listed_in="cards"): ...


class State(Position):
    phase: Phase
    way: Way
    active: Seat
    deck: set[Card]
    hand: dict[Seat, set[Card]]
    gift: dict[Seat, set[Card]]
    card_in_play: dict[Seat, Card | None]
    suit_led: Suit | None
    tricks: dict[Seat, set[Card]]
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
