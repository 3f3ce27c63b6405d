"""Moving and stopping."""

from meltdown_2020.moves import Drive, Stop
from meltdown_2020.reactors import is_reactor
from meltdown_2020.rounds import end_move, is_to_move
from meltdown_2020.state import FLEET, Player, State, Vehicle
from ruleslawyer import Hex, effect, guard, parameter, rule

BUS_RANGE: int = parameter("bus_range")
CAR_RANGE: int = parameter("car_range")
HELICOPTER_RANGE: int = parameter("helicopter_range")


@rule("VEHICLE.range")
def range_left(s: State, vehicle: Vehicle) -> int:
    if vehicle is Vehicle.BUS:
        return BUS_RANGE - s.hexes_gone
    return (CAR_RANGE if vehicle is Vehicle.CAR else HELICOPTER_RANGE) - s.hexes_gone


@guard("VEHICLE.range", Drive)
def has_range_left(s: State, vehicle: Vehicle) -> bool:
    return range_left(s, vehicle) > 0


@rule("VEHICLE.move")
def hexes_beside(s: State, player: Player, vehicle: Vehicle) -> tuple[Hex, ...]:
    h = s.at[player, vehicle]
    return () if h is None else s.board.near[h]


@guard("VEHICLE.move", Drive)
def to_a_neighbour(s: State, player: Player, vehicle: Vehicle, to: Hex) -> bool:
    return to in hexes_beside(s, player, vehicle)


@guard("VEHICLE.reactor", Drive)
def may_enter(s: State, vehicle: Vehicle, to: Hex) -> bool:
    return not is_reactor(s, to)


@rule("VEHICLE.blocking")
def has_a_vehicle_in(s: State, player: Player, h: Hex) -> bool:
    return any(s.at[player, vehicle] == h for vehicle in Vehicle)


@rule("VEHICLE.blocking")
def stands(s: State, player: Player, vehicle: Vehicle) -> bool:
    """Whether it holds its hex against rivals, as any vehicle does that isn't on its way."""
    return s.hexes_gone == 0 or not is_to_move(s, player, vehicle)


@rule("VEHICLE.blocking", "VEHICLE.airfield")
def is_blocked(s: State, player: Player, h: Hex) -> bool:
    return not s.airfield[h] and any(
        s.at[rival, vehicle] == h and rival != player and stands(s, rival, vehicle)
        for rival, vehicle in FLEET
    )


@rule("VEHICLE.blocking")
def may_stop_in(s: State, player: Player, h: Hex) -> bool:
    return not is_blocked(s, player, h)


@guard("VEHICLE.blocking", Stop)
def may_stop(s: State, player: Player, vehicle: Vehicle) -> bool:
    h = s.at[player, vehicle]
    return h is None or may_stop_in(s, player, h)


@rule("VEHICLE.blocking")
def is_beside_a_stop(s: State, player: Player, vehicle: Vehicle, h: Hex) -> bool:
    return any(may_enter(s, vehicle, n) and may_stop_in(s, player, n) for n in s.board.near[h])


@guard("VEHICLE.blocking", Drive)
def leaves_a_way_out(s: State, player: Player, vehicle: Vehicle, to: Hex) -> bool:
    """Looking two hexes on is enough: a vehicle with more range left can go back to its start."""
    left = range_left(s, vehicle) - 1
    if may_stop_in(s, player, to) or (left >= 1 and is_beside_a_stop(s, player, vehicle, to)):
        return True
    return left >= 2 and any(
        may_enter(s, vehicle, n) and is_beside_a_stop(s, player, vehicle, n)
        for n in s.board.near[to]
    )


@effect("VEHICLE.move", Drive)
def drive(s: State, player: Player, vehicle: Vehicle, to: Hex) -> None:
    s.at[player, vehicle] = to
    s.hexes_gone += 1


@effect("VEHICLE.move", Stop)
def stop(s: State, player: Player, vehicle: Vehicle) -> None:
    end_move(s, player, vehicle)
