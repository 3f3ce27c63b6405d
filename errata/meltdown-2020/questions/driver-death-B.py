"""A vehicle without a driver stays where it is."""

from meltdown_2020.sickness import clear_away
from meltdown_2020.state import Player, State, Vehicle
from ruleslawyer import replaces


@replaces(clear_away)
def leave_a_wreck(s: State, player: Player, vehicle: Vehicle) -> None:
    pass
