"""Setup places one Pirate for each player."""

from misty_waters.opening.setting_up import guard_the_treasure
from misty_waters.pieces import PIRATES
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(guard_the_treasure, provable=False)
def a_pirate_for_each_player(s: State) -> None:
    guard_the_treasure(s)
    for pirate in PIRATES[sum(s.playing.values()) :]:
        s.present[pirate] = False
