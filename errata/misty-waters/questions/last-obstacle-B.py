"""A last card captures the island only in the turn that it is drawn."""

from misty_waters.decks.obstacles import clear_the_way
from misty_waters.pieces import Ship
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(clear_the_way)
def capturing_only_while_exploring(s: State, ship: Ship) -> None:
    if s.has_drawn[ship]:
        clear_the_way(s, ship)
    else:
        s.obstacle[s.at[ship]] = None
