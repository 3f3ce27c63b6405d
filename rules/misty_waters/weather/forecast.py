"""The stack of Weather Tiles, and the one that is face up on it."""

from misty_waters.moves import NextPhase, TurnUp
from misty_waters.state import NO_TILE, TILES, Phase, Stage, State, Tile
from ruleslawyer import effect, guard, rule


@guard("WEATHER.forecast", TurnUp)
def no_tile_shows(s: State) -> bool:
    laying_out = s.phase in (Phase.WEATHER, Phase.SETUP) and s.stage is Stage.PEACE
    return laying_out and s.top_tile == NO_TILE and s.tiles > 1 and not s.over


@guard("WEATHER.forecast", NextPhase)
def there_is_a_forecast(s: State) -> bool:
    return not no_tile_shows(s)


@rule("WEATHER.last-tile")
def stack_is_empty(s: State) -> bool:
    return not any(s.in_stack[tile] for tile in TILES)


@rule("WEATHER.last-tile")
def is_spent(s: State, tile: Tile) -> bool:
    return tile <= s.tiles and tile != s.middle_tile


@guard("WEATHER.forecast", "WEATHER.last-tile", TurnUp)
def is_in_the_stack(s: State, tile: Tile) -> bool:
    return s.in_stack[tile] or (stack_is_empty(s) and is_spent(s, tile))


@effect("WEATHER.forecast", "WEATHER.last-tile", TurnUp)
def turn_up(s: State, tile: Tile) -> None:
    if stack_is_empty(s):
        for each in TILES:
            s.in_stack[each] = is_spent(s, each)
    s.in_stack[tile] = False
    s.top_tile = tile
