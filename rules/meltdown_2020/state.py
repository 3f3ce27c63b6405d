"""What is on the table."""

from enum import StrEnum, auto
from typing import Annotated, Final

from ruleslawyer import Hex, Position

PLAYERS: Final = range(1, 6)
REACTORS: Final = range(1, 8)
Player = Annotated[int, PLAYERS]
Reactor = Annotated[int, REACTORS]
Face = Annotated[int, range(1, 9)]


class Vehicle(StrEnum):
    BUS = auto()
    CAR = auto()
    HELICOPTER = auto()


class Health(StrEnum):
    HEALTHY = auto()
    ILL = auto()
    VERY_ILL = "very ill"
    DEAD = auto()  # out of the game, but counted where they died


class Driver(StrEnum):
    ABSENT = auto()
    DRIVING = auto()
    RESCUED = auto()
    DYING = auto()  # from the dose until the vehicle is abandoned, in the same step
    DEAD = auto()


class Step(StrEnum):
    FIRST_OUTBURST = "first outburst"
    BUS = auto()
    SECOND_OUTBURST = "second outburst"
    CAR = auto()
    REPAIR = auto()
    HELICOPTER = auto()
    SICKNESS = auto()


class Ending(StrEnum):
    MELTDOWN = "a meltdown"
    COUNTERS = "too many counters"
    BOTH = "a meltdown and too many counters"
    EMPTY = "an empty country"  # only under reading B of empty-board


HEALTHY, ILL, VERY_ILL, DEAD = Health
LIVING: Final = (HEALTHY, ILL, VERY_ILL)
FLEET: Final = tuple((player, vehicle) for player in PLAYERS for vehicle in Vehicle)


class State(Position):
    airfield: dict[Hex, bool]
    site: dict[Reactor, Hex | None]  # a blank board may leave a reactor far out of sight
    counters: dict[Reactor, int]

    people: dict[tuple[Hex, Player, Health], int]  # those at an airfield are the evacuees
    aboard: dict[tuple[Player, Vehicle, Health], int]
    in_the_box: dict[Player, int]
    at: dict[tuple[Player, Vehicle], Hex | None]
    driver: dict[tuple[Player, Vehicle], Driver]

    players: Player = 2
    round: int = 1
    start_player: Player
    step: Step
    moved: dict[tuple[Player, Vehicle], bool]
    hexes_gone: int  # by the vehicle that is moving

    # The doses, from when they are measured until they are taken, in the same step.
    measured: bool
    fallout: dict[Hex, int]
    kills_drivers: dict[Hex, bool]

    ending: Ending | None
    won: dict[Player, bool]

    repaired: int  # kept only under reading B of counter-limit
    unseen = ("repaired",)
