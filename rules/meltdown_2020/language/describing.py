"""Writes what no phrase says, explains a hex, and makes up small games."""

from collections.abc import Iterator
from random import Random

from meltdown_2020.language.thens import dead
from meltdown_2020.language.words import Crowd, Meltdown, standing
from meltdown_2020.moves import people
from meltdown_2020.sickness import dose, dose_from, kills_a_driver
from meltdown_2020.state import LIVING, PLAYERS, REACTORS, Vehicle
from ruleslawyer import Board, Hex, explains, generated_setup, words, writes_thens


@writes_thens
def thens(game: Meltdown) -> Iterator[str]:
    s = game.position
    yield standing(s)
    yield from (f"Player {p} has lost {people(dead(s, p))}" for p in PLAYERS)


@explains
def explanation(game: Meltdown, h: Hex) -> Iterator[tuple[str, str]]:
    if h in game.position.site.values():
        yield "VEHICLE.reactor", f"{h} is a reactor."
        return
    for reactor in REACTORS:
        if sieverts := game.ask(dose_from, reactor, h):
            yield "SICKNESS.dose", f"Reactor {reactor} gives {h} {sieverts} Sv."
    yield "SICKNESS.several", f"The dose in {h} is {game.ask(dose, h)} Sv."
    if game.position.airfield[h]:
        yield "AIRFIELD.rescue", f"{h} is an airfield, so anyone on foot there is rescued."
    if game.ask(kills_a_driver, h):
        yield "SICKNESS.driver", "It would kill a driver."


@generated_setup
def crowded(random: Random) -> Iterator[str]:
    """A small board, late in a game, so that jams, deaths and rescues come up often."""
    columns, rows = random.randint(3, 4), random.randint(2, 4)
    hexes = list(Board.rectangle(columns, rows).hexes)
    random.shuffle(hexes)
    players, airfield = random.choice(PLAYERS), hexes.pop()
    yield f"a blank {columns} by {rows} board"
    yield f"the game has {words.counted(players, 'player')}"
    yield f"{airfield} is an airfield"
    yield from (f"reactor {n} is in {hexes.pop()}" for n in random.sample(REACTORS, 2))
    yield f"the reactors have {words.listed(random.randint(1, 2) for _ in REACTORS)} counters"
    for player in PLAYERS[:players]:
        for h in random.sample(hexes, 3):
            crowd = Crowd(random.choices(LIVING, k=random.randint(1, 5)))
            yield f"Player {player} has {crowd} in {h}"
        for vehicle in Vehicle:
            start = random.choice([airfield, *hexes[player - 1 :: players]])
            yield f"Player {player}'s {vehicle} is in {start}"
