"""A helicopter may pass over a reactor."""

from meltdown_2020.invariants import is_in_a_reactor, reactors_stay_clear
from meltdown_2020.moves import DropOff
from meltdown_2020.reactors import is_reactor
from meltdown_2020.state import FLEET, Player, State, Vehicle
from meltdown_2020.vehicles import may_enter, may_stop_in, stands
from ruleslawyer import Hex, guard, replaces


@replaces(may_enter)
def may_enter_or_overfly(s: State, vehicle: Vehicle, to: Hex) -> bool:
    return vehicle is Vehicle.HELICOPTER or may_enter(s, vehicle, to)


@replaces(may_stop_in)
def may_land_in(s: State, player: Player, h: Hex) -> bool:
    return may_stop_in(s, player, h) and not is_reactor(s, h)


@guard("VEHICLE.reactor", DropOff)
def not_over_a_reactor(s: State, player: Player, vehicle: Vehicle) -> bool:
    return not is_in_a_reactor(s, player, vehicle)


@replaces(reactors_stay_clear)
def clear_but_for_overflights(s: State) -> bool:
    return not any(
        is_in_a_reactor(s, p, v) and (v is not Vehicle.HELICOPTER or stands(s, p, v))
        for p, v in FLEET
    )
