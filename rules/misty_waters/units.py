"""Whose a unit is, where it is, and what it carries."""

from misty_waters.pieces import (
    AFLOAT,
    FIRST_CLASS,
    FIRST_FORT,
    FIRST_OF_TYPE,
    GALLEASS,
    HULLS,
    NATIONS,
    OF_KIND,
    SEATS,
    SHIPS,
    VESSELS,
    Hull,
    Item,
    Kind,
    Nation,
    Ship,
    Unit,
    Vessel,
)
from misty_waters.places import AT_SEA, Place, X
from misty_waters.state import MOST, Option, State
from ruleslawyer import rule


@rule("SHIPS.types")
def ship_of(player: Nation, hull: Hull) -> Ship:
    return FIRST_OF_TYPE[hull] + SEATS[player]


@rule("SHIPS.types")
def hull_of(ship: Ship) -> Hull:
    return HULLS[ship // 4]


@rule("SHIPS.types")
def nation_of(ship: Ship) -> Nation:
    return NATIONS[ship % 4]


@rule("SHIPS.types", "BUILDING.build")
def owner(s: State, unit: Unit) -> Nation | None:
    if unit in SHIPS:
        return nation_of(unit)
    if unit == GALLEASS:
        return s.galleass_owner
    return s.flag[place_of(s, unit)] if unit >= FIRST_FORT else None


@rule("SHIPS.types", "GALLEASS.player")
def is_player_ship(s: State, unit: Unit) -> bool:
    return unit in SHIPS or (unit == GALLEASS and s.galleass_owner is not None)


@rule("SHIPS.types", "GALLEASS.player")
def is_a(s: State, unit: Unit, kind: Kind) -> bool:
    """The Galleass is an NPC until a player takes it over."""
    if unit == GALLEASS and kind in (Kind.PLAYER_SHIP, Kind.NPC, Kind.NPC_SHIP):
        return is_player_ship(s, unit) == (kind is Kind.PLAYER_SHIP)
    return unit in OF_KIND[kind]


@rule("TEAMS.seats")
def allies(s: State, player: Nation | None, other: Nation | None) -> bool:
    """The same player, or teammates."""
    if player is None or other is None:
        return False
    return player is other or (s.in_use[Option.TEAMS] and abs(SEATS[player] - SEATS[other]) == 2)


@rule("PORT.kinds")
def place_of(s: State, unit: Unit) -> Place:
    if unit in AFLOAT:
        return s.at[unit]
    if unit >= FIRST_FORT:
        return (unit - FIRST_FORT) % 6
    return X


@rule("PORT.kinds")
def at_sea(s: State, unit: Unit) -> bool:
    return place_of(s, unit) in AT_SEA


@rule("SHIPS.fleet")
def fleet_size(s: State, player: Nation) -> int:
    galleass = s.present[GALLEASS] and s.galleass_owner is player
    return sum(s.present[ship_of(player, hull)] for hull in Hull) + int(galleass)


@rule("SHIPS.boards")
def count(s: State, unit: Unit, item: Item) -> int:
    return s.aboard[unit, item] if unit in VESSELS else 0


@rule("SHIPS.boards", "CREW.promote")
def count_of_any_class(s: State, unit: Unit, item: Item) -> int:
    """A First-Class Captain is a Captain too."""
    promoted = count(s, unit, FIRST_CLASS[item]) if item in FIRST_CLASS else 0
    return count(s, unit, item) + promoted


@rule("SHIPS.boards")
def carries(s: State, unit: Unit, items: tuple[Item, ...]) -> bool:
    return unit in VESSELS and any(s.aboard[unit, item] > 0 for item in items)


@rule("SHIPS.boards")
def stow(s: State, ship: Vessel, item: Item) -> None:
    s.aboard[ship, item] = min(MOST, s.aboard[ship, item] + 1)


@rule("CREW.losses")
def lose(s: State, unit: Unit, item: Item, number: int) -> None:
    """As many as it has, and nothing else in their place."""
    if unit in VESSELS:
        s.aboard[unit, item] -= min(max(number, 0), s.aboard[unit, item])
