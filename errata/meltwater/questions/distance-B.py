"""Distance is measured straight, over sea as well as land."""

from meltwater.doomsday import nearest
from meltwater.state import State
from ruleslawyer import Hex, replaces


@replaces(nearest)
def nearest_in_a_line(s: State, origin: Hex, among: list[Hex]) -> list[Hex]:
    away = s.board.straight_distance
    return [h for h in among if all(away(origin, h) <= away(origin, other) for other in among)]
