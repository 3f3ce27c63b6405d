from ruleslawyer import replaces

from morris.play import reward, slide
from morris.state import Player, Point, State


@replaces(slide)
def slide_and_remember(s: State, player: Player, origin: Point, to: Point) -> None:
    slide(s, player, origin, to)
    s.last_left[player] = origin


@replaces(reward)
def nothing_for_going_back(s: State, to: Point) -> int:
    return 0 if to is s.last_left[s.active] else reward(s, to)
