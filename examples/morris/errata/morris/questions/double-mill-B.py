from ruleslawyer import replaces

from morris.play import mills, reward
from morris.state import Point, State


@replaces(reward)
def a_man_for_each_mill(s: State, to: Point) -> int:
    return mills(s, to)
