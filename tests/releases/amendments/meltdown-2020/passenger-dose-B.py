"""Passengers take no dose."""

from meltdown_2020.sickness import dose_aboard
from meltdown_2020.state import State
from ruleslawyer import Hex, replaces


@replaces(dose_aboard)
def shielded(s: State, h: Hex) -> int:
    return 0
