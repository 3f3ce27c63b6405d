"""An airlift takes a whole move."""

from meltdown_2020.airfields import may_be_airlifted
from meltdown_2020.state import Player, State, Vehicle
from ruleslawyer import replaces


@replaces(may_be_airlifted)
def instead_of_moving(s: State, player: Player, vehicle: Vehicle) -> bool:
    return s.hexes_gone == 0 and may_be_airlifted(s, player, vehicle)
