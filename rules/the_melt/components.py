"""The shape of the data files in spec/the-melt."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

import ruleslawyer
from ruleslawyer import Data
from the_melt.state import (
    CHRONICLES,
    EVENT,
    FEW,
    MULTIPLIERS,
    PLAYERS,
    PRODUCERS,
    TYPED_CARDS,
    Card,
    Hardship,
    Resource,
    Type,
)

Count = Annotated[int, Field(ge=0, le=99)]
Era = Annotated[int, Field(ge=1, le=5)]
Yield = dict[Resource, Annotated[int, Field(ge=0, le=max(FEW))]]  # in the card's own order
Fault = tuple[tuple[str | int, ...], str]


class Printed(Data):
    """What the rulebook says of the cards."""

    draw: dict[Card, Count]
    slots: dict[Card, Count]
    passive: dict[Card, Yield]
    fewest_players: dict[Card, Count]


class Face(Data):
    copies: Count
    type: Type | None = None
    price: Count = 0
    era: Era | None = None
    frozen: Yield = Field(default_factory=dict)
    passive: Yield = Field(default_factory=dict)
    brings: Hardship | None = None


class ChronicleFace(Data):
    era: Era
    brings: Hardship | None = None


class Table(Data):
    glory_target: Annotated[int, Field(ge=1, le=999)]
    melt_limit: Count
    contracts_per_glory: Annotated[int, Field(ge=4, le=99)]
    famine_loss: Count
    starting_deck: dict[Card, Count]
    chronicles: Annotated[list[ChronicleFace], Field(max_length=len(CHRONICLES))]


class Components(ruleslawyer.Components):
    cards: Printed
    market: dict[Card, Face]
    table: Table

    def faults(self, parameters: Mapping[str, int]) -> Iterator[Fault]:
        keys: tuple[str, ...]
        for card, face in self.market.items():
            keys = ("market", card.value)
            if card in TYPED_CARDS and not face.type:
                yield keys, f"{card} has no type. Give it one of {', '.join(Type)}."
            if card not in TYPED_CARDS and face.type:
                yield (*keys, "type"), f"{card} is a type of its own. Delete its type."
            dealt = len(PLAYERS) * self.table.starting_deck.get(card, 0)
            if card in MULTIPLIERS and face.copies + dealt not in FEW:
                yield keys, f"The engine can count only {max(FEW)} copies of {card}. Use fewer."
            if face.brings and card is not EVENT:
                yield (*keys, "brings"), "Only the Event can bring a hardship. Delete this."
            if card is EVENT and face.price:
                yield (*keys, "price"), "An Event is free. Delete its price."
            if face.passive and card not in PRODUCERS:
                yield (*keys, "passive"), f"{card} has no fixed yield. Delete this."
            if face.passive and card in self.cards.passive:
                yield (*keys, "passive"), f"cards.toml gives {card}'s passive. Change it there."
        for card in (card for card in self.cards.passive if card not in PRODUCERS):
            yield ("cards", "passive", card.value), f"{card} has no fixed yield. Delete this."
        for card in self.table.starting_deck:
            keys = ("table", "starting_deck", card.value)
            if card not in self.market:
                yield keys, f"{card} has no face. Add it to market.toml, with copies = 0."
            if card in (*self.cards.slots, Card.YAKHCHAL, EVENT):
                yield keys, f"{card} comes only from the Market. Take it out of this deck."
