"""The fee is paid in advance, while the ship may still stay."""

from misty_waters.pieces import Vessel
from misty_waters.places import TAVERNS
from misty_waters.sea.stays import may_pay_the_fee
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(may_pay_the_fee)
def for_the_next_turn(s: State, ship: Vessel) -> bool:
    return s.at[ship] in TAVERNS and s.hourglass[ship]
