"""The refugee lands before the radiation does its work."""

from meltwater.doomsday import refugee_last
from meltwater.moves import Irradiate
from meltwater.state import State
from ruleslawyer import guard, replaces


@replaces(refugee_last)
def refugee_at_once(s: State) -> bool:
    return True


@guard("DOOMSDAY.order", Irradiate)
def after_the_refugee(s: State) -> bool:
    return s.landed
