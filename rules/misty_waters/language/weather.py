"""Steps for the Weather Tiles and the Wind Force track."""

from misty_waters.language.words import Change, MistyWaters, within
from misty_waters.pieces import Omen
from misty_waters.state import SHIFTS, TILES, Phase
from ruleslawyer import expect, given, then, words


@given("tile {tile} shows {shift}( and {omen})")
def tile_shows(game: MistyWaters, tile: int, shift: Change, omen: Omen | None = None) -> None:
    s = game.position
    s.tile_shift[within("A tile", tile, TILES)] = within("A tile's number", shift, SHIFTS)
    s.tile_omen[tile] = omen


@given("a tile of {shift}( with {omen}) is due")
def tile_is_due(game: MistyWaters, shift: Change, omen: Omen | None = None) -> None:
    """It is tile 1, in the middle, at step 1 of the Weather Phase."""
    tile_shows(game, 1, shift, omen)
    s = game.position
    s.phase, s.middle_tile, s.tile_due = Phase.WEATHER, 1, True


@given("there are {number} Weather Tiles( with {stack} face down)")
def tiles(game: MistyWaters, number: int, stack: list[int] | None = None) -> None:
    """They are numbered from 1. Any that isn't face down or on show has been used."""
    s = game.position
    s.tiles = within("The number of tiles", number, TILES[1:])
    face_down = [within("A tile", tile, TILES[:number]) for tile in stack or ()]
    s.in_stack = {tile: tile in face_down for tile in TILES}


@then("only tile(s) {stack} is/are face down")
def face_down(game: MistyWaters, stack: list[int]) -> None:
    found = [tile for tile in TILES if game.position.in_stack[tile]]
    expect("the stack", words.listed(sorted(stack)), words.listed(found) or "empty")
