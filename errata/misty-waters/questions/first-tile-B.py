"""The first tile that setup turns up goes to the middle."""

from misty_waters.state import NO_TILE, State, Tile
from misty_waters.weather.forecast import turn_up
from ruleslawyer import replaces


@replaces(turn_up)
def and_fill_the_middle(s: State, tile: Tile) -> None:
    turn_up(s, tile)
    if s.middle_tile == NO_TILE:
        s.middle_tile = tile
        s.top_tile = NO_TILE
