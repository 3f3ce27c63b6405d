"""How far a ship or a monster can go in a Round."""

from misty_waters.economy.ships import BOARDS
from misty_waters.pieces import (
    CAPTAINS,
    DUTCHMAN,
    FREIGHTER,
    GALLEASS,
    MONSTERS,
    SAILOR,
    VESSELS,
    Afloat,
    Vessel,
)
from misty_waters.places import AT_SEA, LAGOON, Place
from misty_waters.state import State
from misty_waters.units import carries, hull_of
from ruleslawyer import parameter, rule

LAGOON_RANGE: int = parameter("lagoon_range")
LEAST_RANGE: int = parameter("least_range")
NPC_SPEED: int = parameter("npc_speed")
GALLEASS_SPEED: int = parameter("galleass_speed")
FREIGHTER_SPEED: int = parameter("freighter_speed")
DUTCHMAN_SPEED: int = parameter("dutchman_speed")
GALLEASS_WIND: int = parameter("galleass_wind")


@rule("RANGE.speed", "RANGE.captain", "RANGE.no-sailors", "RANGE.cards", "GALLEASS.speed")
def speed(s: State, ship: Vessel) -> int:
    printed = GALLEASS_SPEED if ship == GALLEASS else BOARDS[hull_of(ship)].speed
    captain, short_handed = carries(s, ship, CAPTAINS), s.aboard[ship, SAILOR] == 0
    return printed + int(captain) - int(short_handed) + s.card_speed[ship]


@rule("NPC.speeds")
def npc_speed(s: State, unit: Afloat) -> int:
    if unit in MONSTERS:
        return s.monster_speed[unit]
    if unit == DUTCHMAN:
        return DUTCHMAN_SPEED
    return FREIGHTER_SPEED if unit == FREIGHTER else NPC_SPEED - s.damage[unit]


@rule("NPC.weather", "GALLEASS.speed")
def feels_the_wind(s: State, unit: Afloat) -> bool:
    if unit == GALLEASS:
        return s.wind >= GALLEASS_WIND
    return unit != DUTCHMAN and unit not in MONSTERS


@rule("RANGE.wind", "RANGE.lagoon", "RANGE.minimum")
def maximum_range(s: State, unit: Afloat, by_sea: bool, by_lagoon: bool) -> int:
    """For a move that touches a space At Sea, or leaves a space of the lagoon, at any point."""
    spaces = speed(s, unit) if unit in VESSELS else npc_speed(s, unit)
    spaces += s.wind_speed[s.wind] if by_sea and feels_the_wind(s, unit) else 0
    return max(LEAST_RANGE, min(spaces, LAGOON_RANGE) if by_lagoon else spaces)


@rule("SAILING.range", "RANGE.wind", "RANGE.lagoon")
def can_go_on(s: State, unit: Afloat, here: Place, there: Place) -> bool:
    by_sea = s.by_sea[unit] or here in AT_SEA or there in AT_SEA
    return s.sailed[unit] < maximum_range(s, unit, by_sea, s.by_lagoon[unit])


@rule("SAILING.range", "RANGE.wind", "RANGE.lagoon")
def log_a_space(s: State, unit: Afloat, here: Place) -> None:
    s.sailed[unit] += 1
    s.by_sea[unit] = s.by_sea[unit] or here in AT_SEA
    s.by_lagoon[unit] = s.by_lagoon[unit] or here in LAGOON
