"""Rescues and airlifts."""

from meltdown_2020.moves import Airlift, PickUp
from meltdown_2020.passengers import unload
from meltdown_2020.rounds import end_move
from meltdown_2020.state import HEALTHY, Driver, Health, Player, State, Vehicle
from ruleslawyer import effect, guard, parameter, rule

DRIVER_WORTH: int = parameter("driver_worth")


@rule("AIRFIELD.rescue", "AIRFIELD.driver")
def evacuees(s: State, player: Player, health: Health) -> int:
    flown = sum(s.people[h, player, health] for h in s.board.hexes if s.airfield[h])
    drivers = sum(DRIVER_WORTH for v in Vehicle if s.driver[player, v] is Driver.RESCUED)
    return flown + drivers if health is HEALTHY else flown


@rule("COUNTRY.sites")
def is_at_an_airfield(s: State, player: Player, vehicle: Vehicle) -> bool:
    h = s.at[player, vehicle]
    return h is not None and s.airfield[h]


@guard("AIRFIELD.rescue", PickUp)
def not_rescued_yet(s: State, player: Player, vehicle: Vehicle) -> bool:
    return not is_at_an_airfield(s, player, vehicle)


@guard("AIRFIELD.airlift", Airlift)
def may_be_airlifted(s: State, player: Player, vehicle: Vehicle) -> bool:
    return is_at_an_airfield(s, player, vehicle)


@effect("AIRFIELD.airlift", Airlift)
def airlift(s: State, player: Player, vehicle: Vehicle) -> None:
    unload(s, player, vehicle)
    s.at[player, vehicle] = None
    s.driver[player, vehicle] = Driver.RESCUED
    end_move(s, player, vehicle)
