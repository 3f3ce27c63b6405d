"""Player 3 can't buy a draw in the shared phase."""

from ruleslawyer import replaces
from the_melt.spending import is_own_turn
from the_melt.state import Player, State


@replaces(is_own_turn)
def is_the_active_player(s: State, player: Player) -> bool:
    return player == s.active and is_own_turn(s, player)
