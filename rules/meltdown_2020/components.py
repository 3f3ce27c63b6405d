"""The shape of the data files in spec/meltdown-2020."""

from collections.abc import Iterator, Mapping

import ruleslawyer
from meltdown_2020.state import PLAYERS, REACTORS, Vehicle
from ruleslawyer import Board, Data, Hex

Fault = tuple[tuple[str | int, ...], str]


class Country(Data):
    tiles: list[Hex]  # the middle hex of each
    reactors: list[Hex]
    airfields: list[Hex]

    def hexes(self) -> list[Hex]:
        return [h for middle in self.tiles for h in tile(middle)]


class Pieces(Data):
    bus: Hex
    car: Hex
    helicopter: Hex
    people: list[Hex]

    def vehicles(self) -> Mapping[Vehicle, Hex]:
        return dict(zip(Vehicle, (self.bus, self.car, self.helicopter), strict=True))


class Deployment(Data):
    players: list[Pieces]


def tile(middle: Hex) -> tuple[Hex, ...]:
    around = Board.rectangle(min(middle.column + 1, 702), min(middle.row + 1, 99))
    return (middle, *around.near[middle])


class Components(ruleslawyer.Components):
    country: Country
    deployment: Deployment

    def faults(self, parameters: Mapping[str, int]) -> Iterator[Fault]:
        yield from list(self._tile_faults()) or [*self._site_faults(), *self._piece_faults()]

    def _tile_faults(self) -> Iterator[Fault]:
        laid = set[Hex]()
        for n, middle in enumerate(self.country.tiles):
            hexes, keys = tile(middle), ("country", "tiles", n)
            if len(hexes) < 7:
                yield keys, f"The tile around {middle} runs off the grid. Move it further in."
            elif laid.intersection(hexes):
                yield keys, f"The tile around {middle} overlaps another. Move one of them."
            laid.update(hexes)
        try:
            Board(laid)
        except ValueError as error:
            yield ("country", "tiles"), str(error)

    def _site_faults(self) -> Iterator[Fault]:
        country = self.country
        if len(country.reactors) != len(REACTORS):
            yield ("country", "reactors"), f"List {len(REACTORS)} reactors, in number order."
        free = set(country.hexes())
        for name, hexes in ("reactors", country.reactors), ("airfields", country.airfields):
            for n, h in enumerate(hexes):
                if h not in free:
                    yield ("country", name, n), f"{h} is on no tile, or is taken. Choose another."
                free.discard(h)

    def _piece_faults(self) -> Iterator[Fault]:
        country, owners = self.country, dict[Hex, int]()
        if len(self.deployment.players) != len(PLAYERS):
            yield ("deployment", "players"), f"Give the pieces of all {len(PLAYERS)} players."
        land = set(country.hexes()) - {*country.reactors, *country.airfields}
        for n, pieces in enumerate(self.deployment.players):
            keys = ("deployment", "players", n)
            for h in sorted(set(pieces.people) - land):
                yield (*keys, "people"), f"{h} is not open country. Choose another hex."
            for vehicle, h in pieces.vehicles().items():
                if h not in land and h not in country.airfields:
                    yield (*keys, vehicle.value), f"{h} is a reactor, or on no tile. Move it."
                elif h in land and owners.setdefault(h, n) != n:
                    yield (*keys, vehicle.value), f"A rival's vehicle is in {h}. Move one of them."
            if not pieces.people:
                yield (*keys, "people"), "Give at least one hex for this player's people."
