"""Picking up and dropping off."""

from meltdown_2020.moves import DropOff, PickUp
from meltdown_2020.state import DEAD, LIVING, Health, Player, State, Vehicle
from ruleslawyer import effect, guard, parameter, rule

BUS_SEATS: int = parameter("bus_seats")
CAR_SEATS: int = parameter("car_seats")
HELICOPTER_SEATS: int = parameter("helicopter_seats")


@rule("PASSENGER.seats")
def seats(vehicle: Vehicle) -> int:
    if vehicle is Vehicle.BUS:
        return BUS_SEATS
    return CAR_SEATS if vehicle is Vehicle.CAR else HELICOPTER_SEATS


@rule("PASSENGER.seats")
def passengers(s: State, player: Player, vehicle: Vehicle) -> int:
    return sum(s.aboard[player, vehicle, health] for health in LIVING)


@rule("PASSENGER.pick-up")
def on_foot(s: State, player: Player, vehicle: Vehicle, health: Health) -> int:
    h = s.at[player, vehicle]
    return 0 if h is None else s.people[h, player, health]


@guard("PASSENGER.pick-up", PickUp)
def are_here(s: State, player: Player, vehicle: Vehicle, health: Health, count: int) -> bool:
    return count in range(1, on_foot(s, player, vehicle, health) + 1)


@guard("PASSENGER.drop-off", DropOff)
def are_aboard(s: State, player: Player, vehicle: Vehicle, health: Health, count: int) -> bool:
    return count in range(1, s.aboard[player, vehicle, health] + 1)


@guard("PASSENGER.seats", PickUp)
def have_seats(s: State, player: Player, vehicle: Vehicle, count: int) -> bool:
    return passengers(s, player, vehicle) + count <= seats(vehicle)


@guard("SICKNESS.illness", PickUp, DropOff)
def are_alive(s: State, health: Health) -> bool:
    return health is not DEAD


@effect("PASSENGER.pick-up", PickUp)
def pick_up(s: State, player: Player, vehicle: Vehicle, health: Health, count: int) -> None:
    h = s.at[player, vehicle]
    if h is not None:
        s.people[h, player, health] -= count
        s.aboard[player, vehicle, health] += count


@effect("PASSENGER.drop-off", DropOff)
def drop_off(s: State, player: Player, vehicle: Vehicle, health: Health, count: int) -> None:
    h = s.at[player, vehicle]
    if h is not None:
        s.aboard[player, vehicle, health] -= count
        s.people[h, player, health] += count


@rule("PASSENGER.drop-off")
def unload(s: State, player: Player, vehicle: Vehicle) -> None:
    for health in LIVING:
        drop_off(s, player, vehicle, health, s.aboard[player, vehicle, health])
