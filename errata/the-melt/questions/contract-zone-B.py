"""Two Contracts leave room for three cards."""

from ruleslawyer import replaces
from the_melt.draw import may_keep
from the_melt.state import Player, State


@replaces(may_keep)
def less_the_contracts(s: State, player: Player) -> int:
    return max(0, may_keep(s, player) - s.contracts[player])
