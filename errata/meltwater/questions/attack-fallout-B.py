"""The ring around a hex that an attack kills waits for the Doomsday Phase."""

from meltwater.attack import blast
from meltwater.radiation import kill_hex
from meltwater.state import CLEAN, DEAD, DIRTY, State
from meltwater.turn import end_actions, has_doomsday
from ruleslawyer import Hex, replaces


@replaces(blast)
def blast_without_a_ring(s: State, h: Hex) -> None:
    kill_hex(s, h)


@replaces(end_actions)
def ring_the_dead(s: State) -> None:
    exposed = [h for h in s.board.hexes if any(s.marker[n] is DEAD for n in s.board.near[h])]
    for h in exposed:
        if s.marker[h] is CLEAN and has_doomsday(s):
            s.marker[h] = DIRTY
    end_actions(s)
