"""The Givens that no phrase can declare."""

from meltdown_2020.language.words import Crowd, Meltdown, seat
from meltdown_2020.moves import ITS, people
from meltdown_2020.state import REACTORS, Driver, Player, Vehicle
from ruleslawyer import Hex, given


@given("the reactors have {numbers} counters")
def reactors_have(game: Meltdown, numbers: list[int]) -> None:
    """A number for each reactor, from 1 to 7."""
    if len(numbers) != len(REACTORS):
        raise ValueError(f"There are {len(REACTORS)} reactors. Give a number for each.")
    game.position.counters = dict(zip(REACTORS, numbers, strict=True))


@given(ITS + " is in/at {at}")
@given(ITS + " is in/at {at}, carrying {crowd}")
def vehicle_is_in(
    game: Meltdown, player: Player, vehicle: Vehicle, at: Hex, crowd: Crowd | None = None
) -> None:
    s, crowd = game.position, crowd or Crowd()
    s.at[player, vehicle], s.driver[player, vehicle] = at, Driver.DRIVING
    if crowd.total() > (left := s.in_the_box[player]):
        raise ValueError(f"Player {player} has only {people(left)} left to place. Place fewer.")
    s.in_the_box[player] -= crowd.total()
    seat(game, player)
    for health, number in crowd.items():
        s.aboard[player, vehicle, health] += number
