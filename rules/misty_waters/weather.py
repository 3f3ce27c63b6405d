"""The Weather Phase: the tiles, the marker and what the wind does."""

from misty_waters.adventures import may_venture, monsters_stay_down
from misty_waters.battle import is_defeated
from misty_waters.geography import is_occupied
from misty_waters.hands import use_card
from misty_waters.harvest import grow
from misty_waters.moves import (
    Activate,
    NextPhase,
    Overboard,
    RideOut,
    Swamp,
    TurnUp,
    Venture,
    WashUp,
)
from misty_waters.pieces import CANNON, DECK_CREW, FLOTSAM, MONSTERS, SHIPS, Card, Item, Omen, Ship
from misty_waters.places import FIRST_WHIRLPOOL, ISLANDS, WHIRLPOOLS
from misty_waters.shipyard import console, lose_ship, submerge
from misty_waters.state import FORCES, NO_TILE, TILES, Phase, Stage, State, Tile
from misty_waters.units import at_sea, lose, nation_of
from ruleslawyer import effect, guard, parameter, rule

LULL_WIND: int = parameter("lull_wind")
LULL: int = parameter("lull")
FLOTSAM_WIND: int = parameter("no_flotsam_wind")
HUNKER_WIND: int = parameter("hunker_down_wind")


@rule("WEATHER.lull")
def begin_weather(s: State) -> None:
    s.phase = Phase.WEATHER
    s.tile_due = True
    if s.wind >= LULL_WIND:
        s.wind = max(1, s.wind - LULL)


@guard("WEATHER.activate", Activate, Swamp, RideOut, Venture, WashUp)
def a_time_for_weather(s: State) -> bool:
    return s.phase is Phase.WEATHER and s.stage is Stage.PEACE and not s.over


@guard("WEATHER.activate", Activate)
def a_tile_is_due(s: State) -> bool:
    return s.tile_due


@rule("WEATHER.marker")
def shifted(s: State, shift: int) -> int:
    return s.wind + shift if s.wind + shift in FORCES else s.wind - shift


@effect("WEATHER.activate", "WEATHER.first-tile", "WEATHER.forecast", Activate)
def activate(s: State) -> None:
    tile = s.middle_tile
    s.tile_due = False
    s.middle_tile = s.top_tile
    s.top_tile = NO_TILE
    if tile != NO_TILE:
        s.wind = shifted(s, s.tile_shift[tile])
        blow(s, s.tile_shift[tile] != 0)
        fulfil(s, s.tile_omen[tile])


@rule("WEATHER.effects", "WEATHER.overboard", "WEATHER.sweep", "WEATHER.depths")
def blow(s: State, has_changed: bool) -> None:
    dangerous = has_changed and s.crew_overboard[s.wind] + s.cannons_overboard[s.wind] > 0
    for ship in SHIPS:
        s.swamped[ship] = dangerous and s.present[ship] and at_sea(s, ship)
    for monster in MONSTERS:
        if s.present[monster] and monsters_stay_down(s):
            submerge(s, monster)
    if s.wind >= FLOTSAM_WIND:
        for place, item in [(place, item) for place in WHIRLPOOLS for item in FLOTSAM]:
            s.ashore[place, item] = 0
    if s.wind >= HUNKER_WIND:
        hunker_down(s)


@rule("WEATHER.hunker-down")
def hunker_down(s: State) -> None:
    for island, item in [(island, item) for island in ISLANDS for item in FLOTSAM]:
        s.ashore[island, item] = 0


@rule("WEATHER.tiles", "WEATHER.crops", "WEATHER.adventure", "WEATHER.flotsam")
def fulfil(s: State, omen: Omen | None) -> None:
    if omen is Omen.CROPS and s.wind < HUNKER_WIND:
        for island in ISLANDS:
            grow(s, island)
    if omen is Omen.ADVENTURE and not monsters_stay_down(s):
        for ship in SHIPS:
            s.venturing[ship] = s.present[ship] and at_sea(s, ship)
    if omen in (Omen.DEBRIS, Omen.CASTAWAY) and s.wind < FLOTSAM_WIND:
        s.omen = omen


@guard("WEATHER.overboard", Swamp, RideOut)
def is_swamped(s: State, ship: Ship) -> bool:
    return s.swamped[ship] and s.present[ship]


@guard("WEATHER.overboard", Venture, WashUp)
def the_wind_has_done(s: State) -> bool:
    return not any(is_swamped(s, ship) for ship in SHIPS)


@guard("CARDS.reprieve", RideOut)
def holds_a_reprieve(s: State, ship: Ship) -> bool:
    return s.hand[nation_of(ship), Card.REPRIEVE] > 0


@effect("CARDS.reprieve", RideOut)
def ride_out(s: State, ship: Ship) -> None:
    use_card(s, nation_of(ship), Card.REPRIEVE)
    s.swamped[ship] = False


@effect("WEATHER.overboard", "WEATHER.wreck", Swamp)
def swamp(s: State, ship: Ship) -> None:
    s.swamped[ship] = False
    s.cardholder = ship
    lose(s, ship, CANNON, s.cannons_overboard[s.wind])
    if is_defeated(s, ship):
        console(s, nation_of(ship))
        lose_ship(s, ship)
    wash_away(s, s.crew_overboard[s.wind])


@rule("WEATHER.overboard")
def wash_away(s: State, number: int) -> None:
    s.casualties = min(number, sum(s.aboard[s.cardholder, item] for item in DECK_CREW))
    s.stage = Stage.OVERBOARD if s.casualties > 0 else Stage.PEACE


@guard("WEATHER.overboard", Overboard)
def is_on_the_swamped_deck(s: State, item: Item) -> bool:
    return s.stage is Stage.OVERBOARD and item in DECK_CREW and s.aboard[s.cardholder, item] > 0


@effect("WEATHER.overboard", Overboard)
def overboard(s: State, item: Item) -> None:
    s.aboard[s.cardholder, item] -= 1
    wash_away(s, s.casualties - 1)


@guard("WEATHER.flotsam", WashUp)
def flotsam_is_due(s: State) -> bool:
    return s.omen is not None


@effect("WEATHER.flotsam", "WEATHER.whirlpools", WashUp)
def wash_up(s: State, face: int) -> None:
    item = Item.CRATE if s.omen is Omen.DEBRIS else Item.RAFT
    s.omen = None
    for step in range(6):
        place = FIRST_WHIRLPOOL + (face - 1 + step) % 6
        if not is_occupied(s, place) and not any(s.ashore[place, each] > 0 for each in FLOTSAM):
            s.ashore[place, item] = 1
            return


@guard("WEATHER.activate", TurnUp, NextPhase)
def the_tile_is_resolved(s: State) -> bool:
    if s.phase is not Phase.WEATHER:
        return True
    waiting = s.tile_due or flotsam_is_due(s) or any(may_venture(s, ship) for ship in SHIPS)
    return the_wind_has_done(s) and not waiting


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
