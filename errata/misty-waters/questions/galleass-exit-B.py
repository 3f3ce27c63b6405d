"""The Galleass has escaped once it reaches an exit."""

from misty_waters.npcs.courses import is_leaving
from misty_waters.pieces import GALLEASS
from misty_waters.places import NORTH_EXIT, SOUTH_EXIT
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(is_leaving)
def on_reaching_an_exit(s: State) -> bool:
    return is_leaving(s) or (s.helm == GALLEASS and s.bow in (NORTH_EXIT, SOUTH_EXIT))
