"""Any two players may deal in anyone's turn."""

from misty_waters.economy.negotiation import may_bargain
from misty_waters.pieces import Nation
from misty_waters.state import Phase, State
from ruleslawyer import replaces


@replaces(may_bargain)
def in_any_turn(s: State, player: Nation, other: Nation) -> bool:
    return s.phase is Phase.TURNS or may_bargain(s, player, other)
