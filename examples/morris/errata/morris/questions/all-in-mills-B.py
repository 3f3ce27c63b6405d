from ruleslawyer import replaces

from morris.play import is_exposed, mills
from morris.state import Point, State


@replaces(is_exposed)
def is_in_no_mill(s: State, at: Point) -> bool:
    return not mills(s, at)
