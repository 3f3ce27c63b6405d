"""The Weather Phase: what a tile does to the marker, and to the map."""

from misty_waters.decks.adventures import may_venture, monsters_stay_down
from misty_waters.economy.harvest import grow
from misty_waters.economy.shipyard import submerge
from misty_waters.moves import (
    Activate,
    NextPhase,
    RideOut,
    Swamp,
    TurnUp,
    Venture,
    WashUp,
)
from misty_waters.pieces import FLOTSAM, MONSTERS, SHIPS, Item, Omen
from misty_waters.places import FIRST_WHIRLPOOL, ISLANDS, WHIRLPOOLS
from misty_waters.sea.geography import is_occupied
from misty_waters.state import FORCES, NO_TILE, Phase, Stage, State
from misty_waters.units import at_sea
from misty_waters.weather.overboard import the_wind_has_done, threaten_the_ships
from ruleslawyer import effect, guard, parameter, rule

LULL_WIND: int = parameter("lull_wind")
LULL: int = parameter("lull")
FLOTSAM_WIND: int = parameter("no_flotsam_wind")
HUNKER_WIND: int = parameter("hunker_down_wind")


@rule("WEATHER.lull")
def begin_weather(s: State) -> None:
    s.phase = Phase.WEATHER
    s.tile_due = True
    for ship in SHIPS:  # one that sank before its draw may since have been replaced
        s.venturing[ship] = False
    if s.wind >= LULL_WIND:
        s.wind -= LULL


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


@rule("WEATHER.effects", "WEATHER.sweep", "WEATHER.depths")
def blow(s: State, has_changed: bool) -> None:
    threaten_the_ships(s, has_changed)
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
            s.venturing[ship] = at_sea(s, ship)
    if omen in (Omen.DEBRIS, Omen.CASTAWAY) and s.wind < FLOTSAM_WIND:
        s.omen = omen


@guard("WEATHER.flotsam", WashUp)
def flotsam_is_due(s: State) -> bool:
    return s.omen is not None


@effect("WEATHER.flotsam", "WEATHER.whirlpools", WashUp)
def wash_up(s: State, face: int) -> None:
    item = Item.CRATE if s.omen is Omen.DEBRIS else Item.RAFT
    s.omen = None
    for step in range(len(WHIRLPOOLS)):
        place = FIRST_WHIRLPOOL + (face - 1 + step) % len(WHIRLPOOLS)
        if not is_occupied(s, place) and not any(s.ashore[place, each] > 0 for each in FLOTSAM):
            s.ashore[place, item] = 1
            return


@guard("WEATHER.activate", TurnUp, NextPhase)
def the_tile_is_resolved(s: State) -> bool:
    if s.phase is not Phase.WEATHER:
        return True
    waiting = s.tile_due or flotsam_is_due(s) or any(may_venture(s, ship) for ship in SHIPS)
    return the_wind_has_done(s) and not waiting
