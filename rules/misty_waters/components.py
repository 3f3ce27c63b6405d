"""The shape of the data files in spec/misty-waters."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

import ruleslawyer
from misty_waters.names import MONSTER_NAMES
from misty_waters.pieces import Hull
from ruleslawyer import Data

Spots = Annotated[int, Field(ge=0, le=10)]


class ShipBoard(Data):
    cost: Annotated[int, Field(ge=1, le=999)]
    speed: Annotated[int, Field(ge=1, le=99)]
    cannons: Annotated[Spots, Field(ge=1)]
    sailors: Spots
    holds: Spots
    cabins: Spots


class MonsterCard(Data):
    killing_roll: Annotated[int, Field(ge=1, le=6)]


class Components(ruleslawyer.Components):
    ships: dict[Hull, ShipBoard]
    monsters: dict[str, MonsterCard]

    def faults(self, parameters: Mapping[str, int]) -> Iterator[tuple[tuple[str, ...], str]]:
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
