"""What is next to what, and who is in the way."""

from misty_waters.pieces import AFLOAT, EMPLACEMENTS, Afloat, Emplacement, Unit
from misty_waters.places import BASES, ISLANDS, NOWHERE, Heading, Place
from misty_waters.state import RED_ARROWS, State
from misty_waters.units import place_of
from ruleslawyer import rule


@rule("MAP.spaces")
def neighbours(s: State, place: Place) -> list[Place]:
    return [s.way[place, heading] for heading in Heading if s.way[place, heading] != NOWHERE]


@rule("MAP.adjacent")
def joined(s: State, place: Place, other: Place) -> bool:
    return other in neighbours(s, place)


@rule("MAP.red-arrows")
def field_of_fire(s: State, unit: Emplacement) -> list[Place]:
    return [s.red_arrow[unit, n] for n in RED_ARROWS if s.red_arrow[unit, n] != NOWHERE]


@rule("MAP.occupied")
def is_occupied(s: State, place: Place) -> bool:
    """A Base never is, since it has room for all."""
    unit = s.last_in[place]
    return s.present[unit] and s.at[unit] == place and place not in BASES


@rule("MAP.occupied")
def units_at(s: State, places: list[Place]) -> list[Afloat]:
    return [s.last_in[place] for place in places if is_occupied(s, place)]


@rule("MAP.occupied")
def is_free_for(s: State, unit: Afloat, place: Place) -> bool:
    return not is_occupied(s, place) or s.last_in[place] == unit


@rule("MAP.occupied")
def put(s: State, unit: Afloat, place: Place) -> None:
    s.present[unit] = True
    s.at[unit] = place
    s.last_in[place] = unit


@rule("BATTLE.break-out", "TAVERN.blocked")
def is_blocked(s: State, port: Place) -> bool:
    exits = neighbours(s, port)
    return len(exits) > 0 and all(is_occupied(s, place) for place in exits)


@rule("BATTLE.adjacent", "MAP.red-arrows")
def bears_on(s: State, unit: Unit, ship: Afloat) -> bool:
    """An island's Port is adjacent to whatever stands on the island."""
    in_port = s.at[ship] in ISLANDS and s.at[ship] == place_of(s, unit)
    return in_port or (unit in EMPLACEMENTS and s.at[ship] in field_of_fire(s, unit))


@rule("BATTLE.adjacent", "MAP.adjacent")
def adjacent(s: State, unit: Unit, other: Unit) -> bool:
    if unit == other or not (s.present[unit] and s.present[other]):
        return False
    if unit not in AFLOAT:
        return other in AFLOAT and bears_on(s, unit, other)
    if other not in AFLOAT:
        return bears_on(s, other, unit)
    return s.at[unit] == s.at[other] or joined(s, s.at[unit], s.at[other])
