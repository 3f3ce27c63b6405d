"""How a position looks. A piece's letter says what it is, and its digit and colour say whose."""

from collections.abc import Iterator

from meltdown_2020.language.words import Crowd, Meltdown, standing
from meltdown_2020.state import HEALTHY, ILL, PLAYERS, REACTORS, VERY_ILL, State, Vehicle
from ruleslawyer import Cell, Ground, Hex, Picture, Token, diagram

AIRFIELD = Ground("airfield", "stripes", "#bfe0c4")
REACTOR = Ground("reactor", "cross", "#ecd96b")
COLOURS = dict(zip(PLAYERS, ("#2166c0", "#c8362f", "#2c8548", "#7b4fa8", "#55504a"), strict=True))
LETTERS = {HEALTHY: "p", ILL: "i", VERY_ILL: "v"}


@diagram
def picture(game: Meltdown) -> Picture:
    s = game.position
    hexes = tuple(Cell(str(h), tuple(_tokens(s, h)), _grounds(s, h)) for h in s.board.hexes)
    return Picture(standing(s).removeprefix("it is "), hexes, tuple(_areas(s)))


def _grounds(s: State, h: Hex) -> tuple[Ground, ...]:
    return (AIRFIELD,) * s.airfield[h] + (REACTOR,) * (h in s.site.values())


def _tokens(s: State, h: Hex) -> Iterator[Token]:
    for reactor in REACTORS:
        if s.site[reactor] == h:
            yield Token(f"reactor {reactor}", f"R{reactor}", 1, "diamond", "#f4f4f4")
            yield from _counters(s, reactor)
    if s.fallout[h]:
        yield Token("sievert falling", "Sv", s.fallout[h], "triangle", "#f4f4f4")
    for player in PLAYERS:
        for vehicle in Vehicle:
            if s.at[player, vehicle] == h:
                name, letter = f"Player {player}'s {vehicle}", f"{vehicle[0].upper()}{player}"
                yield Token(name, letter, 1, "square", COLOURS[player])
        yield from _people(player, Crowd.on_foot(s, h, player))


def _areas(s: State) -> Iterator[Cell]:
    for player, vehicle in s.at:
        if riders := Crowd.aboard(s, player, vehicle):
            yield Cell(f"Player {player}'s {vehicle}", tuple(_people(player, riders)))
    for reactor in REACTORS:
        if s.site[reactor] is None and s.counters[reactor]:
            yield Cell(f"Reactor {reactor}", tuple(_counters(s, reactor)))


def _counters(s: State, reactor: int) -> Iterator[Token]:
    if s.counters[reactor]:
        yield Token("radiation counter", "*", s.counters[reactor], "triangle", "#e08a1e")


def _people(player: int, crowd: Crowd) -> Iterator[Token]:
    for health, number in crowd.items():
        name, letter = f"Player {player}'s {health} person", f"{LETTERS[health]}{player}"
        yield Token(name, letter, number, "circle", COLOURS[player])
