"""The phrases for passengers, and the Whens that stand for several moves."""

from meltdown_2020.language.words import Meltdown
from meltdown_2020.moves import (
    ITS,
    Abandon,
    Drive,
    DropOff,
    Measure,
    Outburst,
    PickUp,
    Repair,
    Sickness,
    Stop,
)
from meltdown_2020.state import HEALTHY, Health, Player, Step, Vehicle
from ruleslawyer import Hex, IllegalMove, forced_step, reads, when

BLANK_FACE = 8


@reads(ITS + " picks up {count}( {health}) person/people")
def pick_up(
    game: Meltdown, player: Player, vehicle: Vehicle, count: int, health: Health = HEALTHY
) -> PickUp:
    return PickUp(player, vehicle, health, count)


@reads(ITS + " drops( off) {count}( {health}) person/people")
def drop_off(
    game: Meltdown, player: Player, vehicle: Vehicle, count: int, health: Health = HEALTHY
) -> DropOff:
    return DropOff(player, vehicle, health, count)


@when(ITS + " travels along {route}")
def travel(game: Meltdown, player: Player, vehicle: Vehicle, route: list[Hex]) -> None:
    """It moves to each hex in turn, and has yet to stop."""
    for h in route:
        game.play(Drive(player, vehicle, h))


@when("sickness strikes")
def sickness_strikes(game: Meltdown) -> None:
    """The rest of the sickness step: the doses, then any vehicle that has lost its driver."""
    if not game.moves(Sickness, Abandon):
        game.play(Measure())
    if game.moves(Sickness):
        game.play(Sickness())
    while wrecks := game.moves(Abandon):
        game.play(wrecks[0])


@when("a quiet round passes")
def quiet_round(game: Meltdown) -> None:
    """To the end of this round, every die shows 8 and every vehicle stops where it is."""
    this_round = game.position.round
    while game.position.round == this_round:
        quiet = Outburst(BLANK_FACE), Repair(BLANK_FACE), Measure(), Sickness()
        moves = [move for move in game.moves() if move in quiet or isinstance(move, Stop | Abandon)]
        if not moves:
            clause = "ENDING.at-once" if game.position.over else "VEHICLE.blocking"
            raise IllegalMove("a quiet round", [clause])
        game.play(moves[0])


@forced_step
def sickness_is_due(game: Meltdown) -> str | None:
    s = game.position
    return "sickness strikes" if s.step is Step.SICKNESS and not s.over else None
