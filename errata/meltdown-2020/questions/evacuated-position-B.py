"""Evacuees go on taking the airfield's dose."""

from meltdown_2020.sickness import dose_on_foot
from meltdown_2020.state import State
from ruleslawyer import Hex, replaces


@replaces(dose_on_foot)
def nowhere_is_safe(s: State, h: Hex) -> int:
    return s.fallout[h]
