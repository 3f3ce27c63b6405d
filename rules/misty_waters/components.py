"""The shape of the data files in spec/misty-waters."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

import ruleslawyer
from misty_waters.chart import Chart
from misty_waters.names import MONSTER_NAMES
from misty_waters.pieces import CARD_OF, Adventure, Card, Discovery, Event, Hull, Offer, Omen
from misty_waters.places import Heading
from misty_waters.state import FORCES, MOST_CARDS, SHIFTS, TILES
from ruleslawyer import Data

Spots = Annotated[int, Field(ge=0, le=10)]
Copies = Annotated[int, Field(ge=0, le=MOST_CARDS)]


class ShipBoard(Data):
    cost: Annotated[int, Field(ge=1, le=999)]
    speed: Annotated[int, Field(ge=1, le=99)]
    cannons: Annotated[Spots, Field(ge=1)]
    sailors: Spots
    holds: Spots
    cabins: Spots


class MonsterCard(Data):
    killing_roll: Annotated[int, Field(ge=1, le=6)]
    speed: Annotated[int, Field(ge=1, le=99)]


class Decks(Data):
    """How many there are of each card."""

    action: dict[Card, Copies]
    event: dict[Event, Copies]
    exploration: dict[Discovery, Copies]
    adventure: dict[Adventure, Copies]
    tavern: dict[Offer, Copies]


class WindBox(Data):
    speed: Annotated[int, Field(ge=-3, le=1)] = 0
    crew: Spots = 0
    cannons: Spots = 0


class WeatherTile(Data):
    shift: Annotated[int, Field(ge=SHIFTS[0], le=SHIFTS[-1])] = 0
    omen: Omen | None = None


class Weather(Data):
    direction_dice: Annotated[list[Heading], Field(min_length=6, max_length=6)]
    track: Annotated[list[WindBox], Field(min_length=len(FORCES), max_length=len(FORCES))]
    tiles: Annotated[list[WeatherTile], Field(min_length=2, max_length=len(TILES))]


class Components(ruleslawyer.Components):
    ships: dict[Hull, ShipBoard]
    monsters: dict[str, MonsterCard]
    map: Chart
    decks: Decks
    weather: Weather

    def faults(self, parameters: Mapping[str, int]) -> Iterator[tuple[tuple[str | int, ...], str]]:
        for file, given, wanted in (
            ("ships", self.ships, tuple(Hull)),
            ("monsters", self.monsters, MONSTER_NAMES),
        ):
            for name in wanted:
                if name not in given:
                    yield (file,), f'The {name} is missing. Add a table ["{name}"].'
        for name in self.monsters:
            if name not in MONSTER_NAMES:
                known = ", ".join(MONSTER_NAMES)
                yield ("monsters", name), f'There is no monster "{name}". Choose from: {known}.'
        yield from ((("map", *keys), fault) for keys, fault in self.map.faults())
        if sum(self.decks.action.values()) > MOST_CARDS:
            yield ("decks", "action"), f"The Action deck can have at most {MOST_CARDS} cards."
        for card in CARD_OF.values():
            if self.decks.adventure.get(card, 0) > 1:
                yield (
                    ("decks", "adventure", card),
                    f"There is one {card} token, so give it one card.",
                )
