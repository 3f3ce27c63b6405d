"""Without the new piece the action is still legal, and only removes the old one."""

from meltwater.militarize import militarize, soldiers_to_hand
from meltwater.press_gang import piece_to_recruit_with, press_gang
from meltwater.state import CIVILIAN, NEUTRAL, SOLDIER, Colour, State
from meltwater.turn import end_actions, spend_action
from meltwater.units import place, remove
from meltwater.victory import count_survivors
from ruleslawyer import Hex, replaces


@replaces(piece_to_recruit_with)
def recruit_regardless(s: State) -> bool:
    return True


@replaces(soldiers_to_hand)
def arm_regardless(s: State) -> bool:
    return True


@replaces(press_gang)
def press_gang_if_able(s: State, player: Colour, origin: Hex, target: Hex) -> None:
    remove(s, target, NEUTRAL, CIVILIAN)
    place(s, origin, player, CIVILIAN, min(1, s.supply[player, CIVILIAN]))
    spend_action(s)


@replaces(militarize)
def militarize_if_able(s: State, player: Colour, origin: Hex, count: int) -> None:
    short = count > s.supply[player, SOLDIER]
    remove(s, origin, player, CIVILIAN, count)
    place(s, origin, player, SOLDIER, min(count, s.supply[player, SOLDIER]))
    if short:
        count_survivors(s, player)
    end_actions(s)
