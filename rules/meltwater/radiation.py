"""Dirty and Dead hexes."""

from meltwater.state import CLEAN, DEAD, DIRTY, State
from ruleslawyer import Hex, rule


@rule("RADIATION.dirty", "RADIATION.dead", "RADIATION.occupied", "DOOMSDAY.clean-hit")
def add_radiation(s: State, h: Hex) -> None:
    if s.marker[h] is CLEAN:
        s.marker[h] = DIRTY
    elif s.marker[h] is DIRTY:
        kill_hex(s, h)
        dirty_the_ring(s, h)


@rule("RADIATION.dead", "RADIATION.stockpiles")
def kill_hex(s: State, h: Hex) -> None:
    s.marker[h] = DEAD
    lose_stockpiles(s, h)


@rule("RADIATION.ring")
def dirty_the_ring(s: State, h: Hex) -> None:
    for n in s.board.near[h]:
        if s.marker[n] is CLEAN:
            s.marker[n] = DIRTY


@rule("RADIATION.stockpiles", "STARVATION.spoil", "MARCH.dead-cargo")
def lose_stockpiles(s: State, h: Hex) -> None:
    s.lost_stockpiles += s.stockpiles[h]
    s.stockpiles[h] = 0
