"""Reaching an airfield unloads a vehicle."""

from meltdown_2020.passengers import unload
from meltdown_2020.state import Player, State, Vehicle
from meltdown_2020.vehicles import drive
from ruleslawyer import Hex, replaces


@replaces(drive)
def drive_and_unload(s: State, player: Player, vehicle: Vehicle, to: Hex) -> None:
    drive(s, player, vehicle, to)
    if s.airfield[to]:
        unload(s, player, vehicle)
