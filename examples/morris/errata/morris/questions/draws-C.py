from ruleslawyer import replaces

from morris.play import QUIET_TURNS, go_on
from morris.state import Player, State


@replaces(go_on)
def count_every_turn(s: State, player: Player, owed: int) -> None:
    go_on(s, player, owed)
    if s.active is not player:
        s.turns += 1
        s.over = s.over or s.turns >= QUIET_TURNS
