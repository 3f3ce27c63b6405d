"""The Thens that no phrase can declare: totals, lists and the result."""

from meltdown_2020.language.words import Crowd, Meltdown, standing
from meltdown_2020.moves import ITS
from meltdown_2020.rounds import is_to_move
from meltdown_2020.state import DEAD, Player, State, Vehicle
from ruleslawyer import expect, then, words


@then("the board has {number} hex(es)")
def board_has(game: Meltdown, number: int) -> None:
    expect("hexes", number, len(game.position.board.hexes))


@then("the board has {reactors} reactor(s) and {airfields} airfield(s)")
def sites(game: Meltdown, reactors: int, airfields: int) -> None:
    s = game.position
    expect("reactors", reactors, len(set(s.site.values()) - {None}))
    expect("airfields", airfields, sum(s.airfield.values()))


@then("the reactors have {numbers} counters")
def reactors_have(game: Meltdown, numbers: list[int]) -> None:
    expect("counters", words.listed(numbers), words.listed(game.position.counters.values()))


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


@then("Player {player} has lost {number} person/people")
def has_lost(game: Meltdown, player: Player, number: int) -> None:
    """Not counting drivers."""
    expect(f"Player {player}'s dead", number, dead(game.position, player))


@then(ITS + " is to move")
def to_move(game: Meltdown, player: Player, vehicle: Vehicle) -> None:
    s = game.position
    due = [f"Player {p}'s {v}" for p, v in s.at if not s.over and game.ask(is_to_move, p, v)]
    expect("to move", f"Player {player}'s {vehicle}", words.listed(due))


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
