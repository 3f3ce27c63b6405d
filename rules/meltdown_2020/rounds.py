"""The order of play."""

from itertools import pairwise
from typing import Final

from meltdown_2020.moves import SICKNESS_MOVES, VEHICLE_MOVES, Outburst, Repair
from meltdown_2020.state import FLEET, PLAYERS, Driver, Player, State, Step, Vehicle
from ruleslawyer import guard, rule

STEP_OF: Final = {vehicle: Step(vehicle.value) for vehicle in Vehicle}
STEP_AFTER: Final = dict(pairwise([*Step, Step.FIRST_OUTBURST]))


@guard("ROUND.steps", Outburst)
def in_an_outburst_step(s: State) -> bool:
    return s.step is Step.FIRST_OUTBURST or s.step is Step.SECOND_OUTBURST


@guard("ROUND.steps", Repair)
def in_the_repair_step(s: State) -> bool:
    return s.step is Step.REPAIR


@guard("ROUND.steps", *SICKNESS_MOVES)
def in_the_sickness_step(s: State) -> bool:
    return s.step is Step.SICKNESS


@guard("ROUND.steps", *VEHICLE_MOVES)
def in_its_step(s: State, vehicle: Vehicle) -> bool:
    return s.step is STEP_OF[vehicle]


@rule("ROUND.order")
def is_waiting(s: State, player: Player, vehicle: Vehicle) -> bool:
    return s.driver[player, vehicle] is Driver.DRIVING and not s.moved[player, vehicle]


@rule("ROUND.order")
def sits_before(s: State, player: Player, other: Player) -> bool:
    if (player >= s.start_player) == (other >= s.start_player):
        return player < other
    return player >= s.start_player


@guard("ROUND.order", *VEHICLE_MOVES)
def is_next(s: State, player: Player, vehicle: Vehicle) -> bool:
    return is_waiting(s, player, vehicle) and not any(
        is_waiting(s, other, vehicle) and sits_before(s, other, player) for other in PLAYERS
    )


@rule("ROUND.order")
def is_to_move(s: State, player: Player, vehicle: Vehicle) -> bool:
    return s.step is STEP_OF[vehicle] and is_next(s, player, vehicle)


@rule("ROUND.order")
def nobody_is_left_to_move(s: State) -> bool:
    return any(
        s.step is STEP_OF[vehicle] and not any(is_waiting(s, p, vehicle) for p in PLAYERS)
        for vehicle in Vehicle
    )


@rule("ROUND.steps")
def end_step(s: State) -> None:
    s.step = STEP_AFTER[s.step]
    if nobody_is_left_to_move(s):
        s.step = STEP_AFTER[s.step]


@rule("ROUND.order")
def end_move(s: State, player: Player, vehicle: Vehicle) -> None:
    s.moved[player, vehicle] = True
    s.hexes_gone = 0
    if nobody_is_left_to_move(s):
        end_step(s)


@rule("ROUND.steps", "ROUND.rotate")
def end_round(s: State) -> None:
    for player, vehicle in FLEET:
        s.moved[player, vehicle] = False
    s.round += 1
    s.start_player = next_start_player(s)
    end_step(s)


@rule("ROUND.rotate")
def next_start_player(s: State) -> int:
    return s.start_player + 1 if s.start_player < s.players else 1
