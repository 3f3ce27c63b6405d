from morris.play import mills, reward
from morris.state import Point, State
from ruleslawyer import replaces


@replaces(reward)
def a_man_for_each_mill(s: State, to: Point) -> int:
    return mills(s, to)
