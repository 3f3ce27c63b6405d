"""The shape of the data files in spec/meltwater."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import ruleslawyer
from meltwater.state import BLUE, CARDS, CIVILIAN, NEUTRAL, RED, SOLDIER, Colour, Rank
from ruleslawyer import Board, Data, Hex

Fault = tuple[tuple[str | int, ...], str]

#: The parameter that limits each list of a deployment.
LIMITS = {
    "stockpiles": "stockpiles",
    "neutral_civilians": "neutral_civilians",
    "blue_civilians": "civilians_per_side",
    "red_civilians": "civilians_per_side",
    "blue_soldiers": "soldiers_per_side",
    "red_soldiers": "soldiers_per_side",
}


class Map(Data):
    hexes: list[Hex]
    ice: list[Hex]
    radiation: list[Hex]


class Deployment(Data):
    stockpiles: list[Hex]
    neutral_civilians: list[Hex]
    blue_civilians: list[Hex]
    red_civilians: list[Hex]
    blue_soldiers: list[Hex]
    red_soldiers: list[Hex]

    def units(self) -> Mapping[tuple[Colour, Rank], list[Hex]]:
        return {
            (NEUTRAL, CIVILIAN): self.neutral_civilians,
            (BLUE, CIVILIAN): self.blue_civilians,
            (RED, CIVILIAN): self.red_civilians,
            (BLUE, SOLDIER): self.blue_soldiers,
            (RED, SOLDIER): self.red_soldiers,
        }


class Setups(Data):
    summer: Deployment
    winter: Deployment


class CardFace(Data):
    radiation: tuple[Hex, Hex]
    refugee: Hex


class Components(ruleslawyer.Components):
    map: Map
    setups: Setups
    cards: dict[str, CardFace]

    def faults(self, parameters: Mapping[str, int]) -> Iterator[Fault]:
        yield from self._map_faults()
        on_the_map = set(self.map.hexes)
        for keys, h in self._named_hexes():
            if h not in on_the_map:
                yield keys, f"{h} is not on the map. Correct the label, or add the hex to the map."
        for season, deployment in self.setups:
            for name, hexes in deployment:
                if len(hexes) > (most := parameters[LIMITS[name]]):
                    fault = f"{len(hexes)} pieces are placed, but the supply has only {most}."
                    yield ("setups", season, name), f"{fault} Place fewer, or raise {LIMITS[name]}."
            blue = {*deployment.blue_civilians, *deployment.blue_soldiers}
            for name in ("red_civilians", "red_soldiers"):
                for h in sorted(blue.intersection(getattr(deployment, name))):
                    yield ("setups", season, name), f"{h} holds both factions. Move one of them."
        numbers = {str(card) for card in CARDS}
        for number in sorted(self.cards.keys() - numbers):
            yield ("cards", number), f'There is no card "{number}". Number them 1 to {len(CARDS)}.'
        if missing := sorted(numbers - self.cards.keys(), key=int):
            yield ("cards",), f"The deck lacks card {', '.join(missing)}. Give all {len(CARDS)}."

    def _map_faults(self) -> Iterator[Fault]:
        seen = Counter[Hex]()
        for index, h in enumerate(self.map.hexes):
            seen[h] += 1
            if seen[h] == 2:
                yield ("map", "hexes", index), f"{h} is listed twice. Delete one of them."
        try:
            Board(self.map.hexes)
        except ValueError as error:
            yield ("map", "hexes"), str(error)

    def _named_hexes(self) -> Iterator[tuple[tuple[str | int, ...], Hex]]:
        for name, hexes in self.map:
            yield from ((("map", name, n), h) for n, h in enumerate(hexes))
        for season, deployment in self.setups:
            for name, hexes in deployment:
                yield from ((("setups", season, name, n), h) for n, h in enumerate(hexes))
        for number, card in self.cards.items():
            yield from ((("cards", number, "radiation"), h) for h in card.radiation)
            yield ("cards", number, "refugee"), card.refugee

    @classmethod
    def from_row(cls, component: str, row: Mapping[str, str]) -> Mapping[str, Any]:
        if component == "map":
            h, ice, radiation = _cells(row, "hex", "ice", "radiation")
            return {"hexes": [h], "ice": [h] * _ticked(ice), "radiation": [h] * _ticked(radiation)}
        if component == "cards":
            card, first, second, refugee = _cells(row, "card", "first", "second", "refugee")
            return {card.lstrip("0"): {"radiation": [first, second], "refugee": refugee}}
        return super().from_row(component, row)


def _cells(row: Mapping[str, str], *columns: str) -> list[str]:
    """Any other column, such as of notes, is passed over."""
    if not row.keys() >= set(columns):
        raise ValueError(f"The columns are {', '.join(row)}. Head them {', '.join(columns)}.")
    return [row[column] for column in columns]


def _ticked(cell: str) -> bool:
    if cell.lower() not in ("yes", "y", "x", "true", "1", "no", "n", "false", "0", ""):
        raise ValueError(f'"{cell}" is neither yes nor no. Write yes, or leave the cell empty.')
    return cell.lower() in ("yes", "y", "x", "true", "1")
