"""Writes positions as steps, explains a hex, and makes up small games."""

from collections.abc import Iterator
from random import Random

from meltdown_2020.language.thens import dead
from meltdown_2020.language.words import Crowd, Meltdown, standing
from meltdown_2020.moves import people
from meltdown_2020.sickness import dose, dose_from, kills_a_driver
from meltdown_2020.state import LIVING, PLAYERS, REACTORS, Driver, State, Step, Vehicle
from ruleslawyer import Board, Hex, explains, generated_setup, words, writes_givens, writes_thens


@writes_givens
def givens(game: Meltdown) -> Iterator[str]:
    s = game.position
    if s.players != State.players:
        yield f"the game has {words.counted(s.players, 'player')}"
    yield from (f"{h} is an airfield" for h in s.board.hexes if s.airfield[h])
    for reactor, site in s.site.items():
        counters = words.counted(s.counters[reactor], "counter")
        if site is not None:
            yield f"reactor {reactor} is in {site}, with {counters}"
        elif s.counters[reactor]:
            yield f"reactor {reactor} has {counters}"
    for player in PLAYERS:
        for h in s.board.hexes:
            if crowd := Crowd.on_foot(s, h, player):
                yield f"Player {player} has {crowd} in {h}"
    for (player, vehicle), driver in s.driver.items():
        its, crowd = f"Player {player}'s {vehicle}", Crowd.aboard(s, player, vehicle)
        if driver in (Driver.DRIVING, Driver.DYING):
            yield f"{its} is in {s.at[player, vehicle]}{f', carrying {crowd}' if crowd else ''}"
        if driver is Driver.DYING:
            yield f"{its} driver is dying"
        if driver is Driver.RESCUED:
            yield f"{its} has been airlifted"
    yield from _progress(s)


def _progress(s: State) -> Iterator[str]:
    if s.round != State.round:
        yield f"it is round {s.round}"
    if s.start_player != 1:
        yield f"Player {s.start_player} is the start player"
    if s.step is not Step.FIRST_OUTBURST:
        yield f"it is the {s.step} step"
    yield from (f"Player {p}'s {v} has moved" for (p, v), moved in s.moved.items() if moved)
    falling = [h for h in s.board.hexes if s.fallout[h]] or s.board.hexes[: s.measured]
    yield from (f"{s.fallout[h]} Sv is falling on {h}" for h in falling)
    yield from (f"the dose in {h} will kill a driver" for h in falling if s.kills_drivers[h])
    if s.hexes_gone:
        yield f"the moving vehicle has gone {words.counted(s.hexes_gone, 'hex')}"


@writes_thens
def thens(game: Meltdown) -> Iterator[str]:
    s = game.position
    yield standing(s)
    if s.ending:
        yield f"the game has ended with {s.ending}"
    yield f"Player {s.start_player} is the start player"
    for reactor, number in s.counters.items():
        yield f"reactor {reactor} has {words.counted(number, 'counter')}"
    yield from (f"{number} Sv is falling on {h}" for h, number in s.fallout.items())
    for player in PLAYERS:
        for h in s.board.hexes:
            yield f"Player {player} has {Crowd.on_foot(s, h, player)} in {h}"
        yield f"Player {player} has lost {people(dead(s, player))}"
    for (player, vehicle), at in s.at.items():
        its = f"Player {player}'s {vehicle}"
        yield f"{its} has left the board" if at is None else f"{its} is in {at}"
        yield f"{its} carries {Crowd.aboard(s, player, vehicle)}"
        yield f"{its} driver is {s.driver[player, vehicle]}"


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
