"""A vehicle holds its hex only once it has no move left in the round."""

from meltdown_2020.rounds import is_waiting
from meltdown_2020.state import Player, State, Vehicle
from meltdown_2020.vehicles import stands
from ruleslawyer import replaces


@replaces(stands)
def has_had_its_move(s: State, player: Player, vehicle: Vehicle) -> bool:
    return not is_waiting(s, player, vehicle)
