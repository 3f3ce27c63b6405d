"""A bought draw overflows into a Crown."""

from ruleslawyer import parameter, replaces
from the_melt.spending import add_a_draw
from the_melt.state import Player, State

CAP: int = parameter("draw_bonus_cap")


@replaces(add_a_draw)
def add_a_draw_or_a_crown(s: State, player: Player) -> None:
    if s.bonus[player] < CAP:
        add_a_draw(s, player)
    else:
        s.crowns[player] += 1
