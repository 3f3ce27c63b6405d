"""Steps for the Weather Tiles and the Wind Force track."""

from misty_waters.language.words import Change, MistyWaters, within
from misty_waters.pieces import Omen
from misty_waters.state import FORCES, MOST, NO_TILE, SHIFTS, TILES, Phase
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


@given("the forecast is( tile {middle} and then) tile {top}")
def forecast(game: MistyWaters, top: int, middle: int | None = None) -> None:
    """The tile in the middle, if there is one, and the one that is face up on the stack."""
    s = game.position
    s.top_tile = within("A tile", top, TILES)
    s.middle_tile = NO_TILE if middle is None else within("A tile", middle, TILES)


@given("a wind of {force} takes {crew} crew and {cannons} Cannon(s)")
def losses(game: MistyWaters, force: int, crew: int, cannons: int) -> None:
    """What goes overboard in that box of the track."""
    s, box = game.position, within("The wind", force, FORCES)
    s.crew_overboard[box] = within("The crew", crew, range(MOST))
    s.cannons_overboard[box] = within("The Cannons", cannons, range(MOST))


@then("the wind is {force}")
def wind_is(game: MistyWaters, force: int) -> None:
    expect("the wind", force, game.position.wind)


@then("the forecast is( tile {middle} and then) tile {top}")
def forecast_is(game: MistyWaters, top: int, middle: int | None = None) -> None:
    expect("the middle tile", middle or "none", game.position.middle_tile or "none")
    expect("the top tile", top, game.position.top_tile or "none")


@then("only tile(s) {stack} is/are face down")
def face_down(game: MistyWaters, stack: list[int]) -> None:
    found = [tile for tile in TILES if game.position.in_stack[tile]]
    expect("the stack", words.listed(sorted(stack)), words.listed(found) or "empty")
