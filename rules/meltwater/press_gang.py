"""Press Gang."""

from meltwater.moves import PressGang
from meltwater.state import CIVILIAN, DEAD, NEUTRAL, SOLDIER, Colour, State
from meltwater.turn import spend_action
from meltwater.units import has_enemies, place, remove, under_fire
from ruleslawyer import Hex, effect, guard


@guard("PRESS-GANG.soldier", PressGang)
def has_a_recruiter(s: State, player: Colour, origin: Hex) -> bool:
    return s.units[origin, player, SOLDIER] > 0


@guard("PRESS-GANG.under-fire", PressGang)
def not_under_fire(s: State, player: Colour, origin: Hex) -> bool:
    return not under_fire(s, origin, player)


@guard("PRESS-GANG.reach", PressGang)
def within_reach(s: State, origin: Hex, target: Hex) -> bool:
    return target in (origin, *s.board.near[origin])


@guard("PRESS-GANG.neutral", PressGang)
def neutral_is_there(s: State, target: Hex) -> bool:
    return s.units[target, NEUTRAL, CIVILIAN] > 0


@guard("PRESS-GANG.sheltered", PressGang)
def not_sheltered(s: State, player: Colour, target: Hex) -> bool:
    return not has_enemies(s, target, player)


@guard("PRESS-GANG.supply", PressGang)
def piece_to_recruit_with(s: State, player: Colour) -> bool:
    return s.supply[player, CIVILIAN] > 0


@guard("PRESS-GANG.dead-hex", "RADIATION.keep-out", PressGang)
def not_on_dead_ground(s: State, origin: Hex) -> bool:
    return s.marker[origin] is not DEAD


@effect("PRESS-GANG.convert", PressGang)
def press_gang(s: State, player: Colour, origin: Hex, target: Hex) -> None:
    remove(s, target, NEUTRAL, CIVILIAN)
    place(s, origin, player, CIVILIAN)
    spend_action(s)
