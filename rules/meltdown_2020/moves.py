"""Every kind of move. The chapters say when each is legal, and what it does."""

from meltdown_2020.state import Face, Health, Player, Vehicle
from ruleslawyer import Hex, Move

ITS = "Player {player}'s {vehicle}"


class Outburst(Move, clause="REACTOR.outburst", says="the outburst die shows {face}", chance=True):
    face: Face


class Repair(Move, clause="REACTOR.repair", says="the repair die shows {face}", chance=True):
    face: Face


class Drive(Move, clause="VEHICLE.move", says=ITS + " moves/drives/flies to {to}"):
    player: Player
    vehicle: Vehicle
    to: Hex


class Stop(Move, clause="VEHICLE.move", says=ITS + " stops"):
    player: Player
    vehicle: Vehicle


class PickUp(Move, clause="PASSENGER.pick-up"):
    player: Player
    vehicle: Vehicle
    health: Health
    count: int

    def __str__(self) -> str:
        return f"Player {self.player}'s {self.vehicle} picks up {people(self.count, self.health)}"


class DropOff(Move, clause="PASSENGER.drop-off"):
    player: Player
    vehicle: Vehicle
    health: Health
    count: int

    def __str__(self) -> str:
        return f"Player {self.player}'s {self.vehicle} drops off {people(self.count, self.health)}"


class Airlift(Move, clause="AIRFIELD.airlift", says=ITS + " is airlifted out"):
    player: Player
    vehicle: Vehicle


class Measure(Move, clause="SICKNESS.dose", says="the doses are measured"):
    pass


class Sickness(Move, clause="SICKNESS.illness", says="everyone takes their dose"):
    pass


class Abandon(Move, clause="SICKNESS.wreck", says=ITS + " is abandoned"):
    player: Player
    vehicle: Vehicle


SICKNESS_MOVES = (Measure, Sickness, Abandon)
VEHICLE_MOVES = (Drive, Stop, PickUp, DropOff, Airlift)


def people(count: int, health: str = "") -> str:
    """As in "1 ill person" and "2 people"."""
    return " ".join(f"{count} {health} {'person' if count == 1 else 'people'}".split())
