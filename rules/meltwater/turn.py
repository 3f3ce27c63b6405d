"""The order of play."""

from meltwater.moves import (
    ACTIONS,
    DOOMSDAY_MOVES,
    STARVATION_MOVES,
    EndStarvation,
    Pass,
)
from meltwater.state import Colour, Phase, State
from meltwater.units import enemy
from ruleslawyer import effect, guard, parameter, rule

ACTIONS_PER_TURN: int = parameter("actions_per_turn")


@guard("TURN.phases", *STARVATION_MOVES)
def in_starvation_phase(s: State) -> bool:
    return s.phase is Phase.STARVATION


@guard("TURN.phases", *ACTIONS)
def in_action_phase(s: State) -> bool:
    return s.phase is Phase.ACTION


@guard("TURN.phases", *DOOMSDAY_MOVES)
def in_doomsday_phase(s: State) -> bool:
    return s.phase is Phase.DOOMSDAY


@guard("TURN.active-player", EndStarvation, *ACTIONS, *DOOMSDAY_MOVES)
def own_turn(s: State, player: Colour) -> bool:
    return player is s.active


@rule("TURN.first-starvation")
def has_starvation(s: State) -> bool:
    return s.turn > 2


@rule("TURN.first-doomsday")
def has_doomsday(s: State) -> bool:
    return s.turn > 1


@rule("ACTION.limit")
def spend_action(s: State) -> None:
    s.actions_taken += 1
    if s.actions_taken >= ACTIONS_PER_TURN:
        end_actions(s)


@rule("ACTION.limit")
def actions_left(s: State, player: Colour) -> int:
    acting = not s.over and s.active is player and s.phase is Phase.ACTION
    return ACTIONS_PER_TURN - s.actions_taken if acting else 0


@effect("ACTION.pass", Pass)
def pass_(s: State) -> None:
    end_actions(s)


@rule("TURN.phases")
def end_actions(s: State) -> None:
    s.actions_taken = 0
    if has_doomsday(s):
        s.phase = Phase.DOOMSDAY
    else:
        end_turn(s)


@rule("TURN.alternate")
def end_turn(s: State) -> None:
    s.turn += 1
    s.active = enemy(s.active)
    s.phase = Phase.STARVATION if has_starvation(s) else Phase.ACTION
