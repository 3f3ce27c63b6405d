"""The payment outlasts the Reset Phase, and lapses when the NPCs have next moved."""

from misty_waters.pieces import VESSELS
from misty_waters.rounds import refresh
from misty_waters.state import State
from misty_waters.weather.wind import begin_weather
from ruleslawyer import replaces


@replaces(refresh)
def but_keep_the_wards(s: State) -> None:
    paid = [ship for ship in VESSELS if s.warded[ship]]
    refresh(s)
    for ship in paid:
        s.warded[ship] = True


@replaces(begin_weather)
def and_end_the_wards(s: State) -> None:
    begin_weather(s)
    for ship in VESSELS:
        s.warded[ship] = False
