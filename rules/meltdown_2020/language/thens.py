"""Thens: checking a position."""

from meltdown_2020.ending import rescues
from meltdown_2020.language.words import Crowd, Meltdown, standing
from meltdown_2020.moves import ITS
from meltdown_2020.rounds import is_to_move
from meltdown_2020.sickness import dose
from meltdown_2020.state import DEAD, Driver, Ending, Player, Reactor, State, Step, Vehicle
from ruleslawyer import Hex, expect, then, words


@then("the board has {number} hex(es)")
def board_has(game: Meltdown, number: int) -> None:
    expect("hexes", number, len(game.position.board.hexes))


@then("the board has {reactors} reactor(s) and {airfields} airfield(s)")
def sites(game: Meltdown, reactors: int, airfields: int) -> None:
    s = game.position
    expect("reactors", reactors, len(set(s.site.values()) - {None}))
    expect("airfields", airfields, sum(s.airfield.values()))


@then("the game has {number} player(s)")
def players(game: Meltdown, number: int) -> None:
    expect("players", number, game.position.players)


@then("reactor {reactor} has {number} counter(s)")
def reactor_has(game: Meltdown, reactor: Reactor, number: int) -> None:
    expect(f"counters on reactor {reactor}", number, game.position.counters[reactor])


@then("the reactors have {numbers} counters")
def reactors_have(game: Meltdown, numbers: list[int]) -> None:
    expect("counters", words.listed(numbers), words.listed(game.position.counters.values()))


@then("the dose in/at {at} is {number} Sv")
def dose_is(game: Meltdown, at: Hex, number: int) -> None:
    """From all the reactors, were sickness to strike now."""
    expect(f"the dose in {at}", number, game.ask(dose, at))


@then("{number} Sv is/are falling on {at}")
def falling(game: Meltdown, number: int, at: Hex) -> None:
    """Once the doses have been measured, and before they are taken."""
    expect(f"Sv falling on {at}", number, game.position.fallout[at])


@then("Player {player} has {crowd} in/at {at}")
def has_people(game: Meltdown, player: Player, crowd: Crowd, at: Hex) -> None:
    """Exactly these, not counting passengers. At an airfield, they are evacuees."""
    expect(f"Player {player} in {at}", crowd, Crowd.on_foot(game.position, at, player))


@then("Player {player} has {number} person/people and {vehicles} vehicle(s) in the country")
def in_the_country(game: Meltdown, player: Player, number: int, vehicles: int) -> None:
    """Alive, and not yet rescued."""
    s = game.position
    crowds = [Crowd.on_foot(s, h, player) for h in s.board.hexes if not s.airfield[h]]
    crowds += [Crowd.aboard(s, player, vehicle) for vehicle in Vehicle]
    expect("people", number, sum(crowd.total() for crowd in crowds))
    expect("vehicles", vehicles, sum(s.at[player, vehicle] is not None for vehicle in Vehicle))


@then("Player {player} has {crowd} on foot")
def on_foot_anywhere(game: Meltdown, player: Player, crowd: Crowd) -> None:
    """Over the whole board."""
    s, everyone = game.position, Crowd()
    for h in s.board.hexes:
        everyone.update(Crowd.on_foot(s, h, player))
    expect("people on foot", crowd, everyone)


@then("Player {player} has rescued {number} person/people")
def has_rescued(game: Meltdown, player: Player, number: int) -> None:
    """The player's score, with any airlifted drivers."""
    expect(f"Player {player}'s rescues", number, game.ask(rescues, player))


@then("Player {player} has lost {number} person/people")
def has_lost(game: Meltdown, player: Player, number: int) -> None:
    """Not counting drivers."""
    expect(f"Player {player}'s dead", number, dead(game.position, player))


@then(ITS + " is in/at {at}")
@then(ITS + " has left the board")
def vehicle_is_in(game: Meltdown, player: Player, vehicle: Vehicle, at: Hex | None = None) -> None:
    found = game.position.at[player, vehicle]
    expect(f"Player {player}'s {vehicle}", _place(at), _place(found))


@then(ITS + " carries {crowd}")
def carries(game: Meltdown, player: Player, vehicle: Vehicle, crowd: Crowd) -> None:
    expect(f"Player {player}'s {vehicle}", crowd, Crowd.aboard(game.position, player, vehicle))


@then(ITS + " driver is {fate}")
def driver_is(game: Meltdown, player: Player, vehicle: Vehicle, fate: Driver) -> None:
    expect(f"Player {player}'s {vehicle} driver", fate, game.position.driver[player, vehicle])


@then(ITS + " is to move")
def to_move(game: Meltdown, player: Player, vehicle: Vehicle) -> None:
    s = game.position
    due = [f"Player {p}'s {v}" for p, v in s.at if not s.over and game.ask(is_to_move, p, v)]
    expect("to move", f"Player {player}'s {vehicle}", words.listed(due))


@then("it is the {step} step")
def step_is(game: Meltdown, step: Step) -> None:
    expect("the game", f"it is the {step} step", standing(game.position))


@then("it is round {number}")
def round_is(game: Meltdown, number: int) -> None:
    expect("the round", number, game.position.round)


@then("Player {player} is the start player")
def start_player(game: Meltdown, player: Player) -> None:
    expect("the start player", player, game.position.start_player)


@then("the game has ended with {cause}")
def has_ended(game: Meltdown, cause: Ending) -> None:
    expect("the ending", cause, game.position.ending or "play going on")


@then("Player {player} wins")
def wins(game: Meltdown, player: Player) -> None:
    """Alone."""
    expect("the game", f"Player {player} wins", standing(game.position))


@then("Players {winners} share the win")
def share_the_win(game: Meltdown, winners: list[Player]) -> None:
    shared = f"Players {words.listed(sorted(winners))} share the win"
    expect("the game", shared, standing(game.position))


def dead(s: State, player: int) -> int:
    riding = sum(s.aboard[player, vehicle, DEAD] for vehicle in Vehicle)
    return riding + sum(s.people[h, player, DEAD] for h in s.board.hexes)


def _place(h: Hex | None) -> str:
    return "off the board" if h is None else f"in {h}"
