"""Anyone may pay to move the Falcon."""

from misty_waters.decks.falcon import is_a_paid_player
from misty_waters.pieces import Nation
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(is_a_paid_player)
def with_or_without_a_bet(s: State, player: Nation) -> bool:
    return s.playing[player]
