"""The start passes against the order of play."""

from meltdown_2020.rounds import next_start_player
from meltdown_2020.state import State
from ruleslawyer import replaces


@replaces(next_start_player)
def previous_player(s: State) -> int:
    return s.start_player - 1 if s.start_player > 1 else s.players
