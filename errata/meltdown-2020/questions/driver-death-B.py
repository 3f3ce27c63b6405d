"""A vehicle without a driver stays where it is."""

from meltdown_2020.passengers import unload
from meltdown_2020.sickness import abandon
from meltdown_2020.state import Player, State, Vehicle
from ruleslawyer import replaces


@replaces(abandon)
def leave_a_wreck(s: State, player: Player, vehicle: Vehicle) -> None:
    unload(s, player, vehicle)
