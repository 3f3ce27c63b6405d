"""Givens: arranging a position."""

from meltdown_2020.language.words import Crowd, Meltdown
from meltdown_2020.moves import ITS, people
from meltdown_2020.rounds import STEP_OF
from meltdown_2020.state import PLAYERS, REACTORS, Driver, Player, Reactor, State, Step, Vehicle
from ruleslawyer import Hex, given


@given("the game has {number} player(s)")
def players(game: Meltdown, number: Player) -> None:
    """A blank board has two, or as many as its steps name."""
    game.position.players = number


@given("{hexes} is/are (an )airfield(s)")
def airfields(game: Meltdown, hexes: list[Hex]) -> None:
    game.position.airfield |= dict.fromkeys(hexes, True)


@given("reactor {reactor} is in {at}(, with {number} counter(s))")
def reactor_is_in(game: Meltdown, reactor: Reactor, at: Hex, number: int | None = None) -> None:
    """A reactor that no step places is too far off to harm anyone, but still takes counters."""
    s = game.position
    if any(Crowd.on_foot(s, at, player) for player in PLAYERS):
        raise ValueError(f"{at} has people in it. Put the reactor in another hex.")
    s.site[reactor] = at
    if number is not None:
        s.counters[reactor] = number


@given("reactor {reactor} has {number} counter(s)")
def reactor_has(game: Meltdown, reactor: Reactor, number: int) -> None:
    game.position.counters[reactor] = number


@given("the reactors have {numbers} counters")
def reactors_have(game: Meltdown, numbers: list[int]) -> None:
    """A number for each reactor, from 1 to 7."""
    if len(numbers) != len(REACTORS):
        raise ValueError(f"There are {len(REACTORS)} reactors. Give a number for each.")
    game.position.counters = dict(zip(REACTORS, numbers, strict=True))


@given("Player {player} has {crowd} in/at {at}")
def has_people(game: Meltdown, player: Player, crowd: Crowd, at: Hex) -> None:
    """They come out of the box. At an airfield, they are evacuees."""
    s = game.position
    if at in s.site.values():
        raise ValueError(f"{at} is a reactor. Put the people in another hex.")
    if there := Crowd.on_foot(s, at, player):
        raise ValueError(f"Player {player} already has {there} in {at}. Give them in one step.")
    _unbox(s, player, crowd)
    for health, number in crowd.items():
        s.people[at, player, health] = number


@given(ITS + " is in/at {at}(, carrying {crowd})")
def vehicle_is_in(
    game: Meltdown, player: Player, vehicle: Vehicle, at: Hex, crowd: Crowd | None = None
) -> None:
    s, crowd = game.position, crowd or Crowd()
    s.at[player, vehicle], s.driver[player, vehicle] = at, Driver.DRIVING
    _unbox(s, player, crowd)
    for health, number in crowd.items():
        s.aboard[player, vehicle, health] += number


@given("{number} Sv is/are falling on {at}")
def falling(game: Meltdown, number: int, at: Hex) -> None:
    """In the sickness step, once the doses have been measured and before they are taken."""
    game.position.measured, game.position.fallout[at] = True, number


@given("the dose in/at {at} will kill a driver")
def will_kill(game: Meltdown, at: Hex) -> None:
    game.position.kills_drivers[at] = True


@given(ITS + " driver is dying")
def driver_is_dying(game: Meltdown, player: Player, vehicle: Vehicle) -> None:
    """In the sickness step, once the doses have been taken. Place the vehicle first."""
    game.position.driver[player, vehicle] = Driver.DYING


@given(ITS + " has been airlifted( out)")
def airlifted(game: Meltdown, player: Player, vehicle: Vehicle) -> None:
    s = game.position
    s.players = max(s.players, player)
    s.at[player, vehicle], s.driver[player, vehicle] = None, Driver.RESCUED


@given("it is the {step} step")
def step_begins(game: Meltdown, step: Step) -> None:
    """The start of that step. Place the vehicles first: those of earlier steps have now moved."""
    s, earlier = game.position, [*Step][: [*Step].index(step)]
    s.step, s.hexes_gone = step, 0
    s.moved = {(p, v): STEP_OF[v] in earlier and h is not None for (p, v), h in s.at.items()}


@given(ITS + " has moved")
def has_moved(game: Meltdown, player: Player, vehicle: Vehicle) -> None:
    """In this round. Say which step it is first."""
    game.position.moved[player, vehicle] = True


@given("the moving vehicle has gone {number} hex(es)")
def has_gone(game: Meltdown, number: int) -> None:
    """Starts part of the way through a move. Say which step it is first."""
    game.position.hexes_gone = number


@given("it is round {number}")
def round_is(game: Meltdown, number: int) -> None:
    game.position.round = number


@given("Player {player} is the start player")
def start_player(game: Meltdown, player: Player) -> None:
    s = game.position
    s.start_player, s.players = player, max(s.players, player)


def _unbox(s: State, player: int, crowd: Crowd) -> None:
    if crowd.total() > (left := s.in_the_box[player]):
        raise ValueError(f"Player {player} has only {people(left)} left to place. Place fewer.")
    s.in_the_box[player] -= crowd.total()
    s.players = max(s.players, player)
