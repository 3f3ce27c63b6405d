"""Militarize."""

from meltwater.moves import Militarize
from meltwater.state import CIVILIAN, SOLDIER, Colour, Season, State
from meltwater.turn import end_actions
from meltwater.units import has_enemies, place, remove
from ruleslawyer import Hex, effect, guard, parameter

SUMMER_MILITIA: int = parameter("summer_militia")
WINTER_MILITIA: int = parameter("winter_militia")


@guard("MILITARIZE.first-action", Militarize)
def first_action(s: State) -> bool:
    return s.actions_taken == 0


@guard("MILITARIZE.civilians", Militarize)
def civilians_are_there(s: State, player: Colour, origin: Hex, count: int) -> bool:
    return count in range(1, s.units[origin, player, CIVILIAN] + 1)


@guard("MILITARIZE.no-enemies", Militarize)
def out_of_sight(s: State, player: Colour, origin: Hex) -> bool:
    return not any(has_enemies(s, n, player) for n in s.board.near[origin])


@guard("MILITARIZE.season", Militarize)
def few_enough(s: State, count: int) -> bool:
    return count <= (SUMMER_MILITIA if s.season is Season.SUMMER else WINTER_MILITIA)


@guard("MILITARIZE.supply", Militarize)
def soldiers_to_hand(s: State, player: Colour, count: int) -> bool:
    return count <= s.supply[player, SOLDIER]


@effect("MILITARIZE.civilians", "MILITARIZE.only-action", Militarize)
def militarize(s: State, player: Colour, origin: Hex, count: int) -> None:
    remove(s, origin, player, CIVILIAN, count)
    place(s, origin, player, SOLDIER, count)
    end_actions(s)
