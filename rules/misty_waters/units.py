"""Whose a unit is, where it is, and what it carries."""

from misty_waters.pieces import (
    FIRST_FORT,
    FIRST_OF_TYPE,
    HULLS,
    LAGOON,
    NATIONS,
    PORTS,
    SEA,
    SEATS,
    SHIPS,
    SILVER,
    TEMPLE,
    VESSELS,
    Asset,
    Hull,
    Item,
    Nation,
    Place,
    Ship,
    Unit,
    Vessel,
)
from misty_waters.state import MOST, State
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
    return s.flag[place_of(s, unit)] if unit >= FIRST_FORT else None


@rule("PORT.kinds")
def place_of(s: State, unit: Unit) -> Place:
    if unit in VESSELS:
        return s.at[unit]
    if unit >= FIRST_FORT:
        return (unit - FIRST_FORT) % 6
    return LAGOON if unit >= TEMPLE else SEA


@rule("PORT.kinds")
def at_sea(s: State, unit: Unit) -> bool:
    return place_of(s, unit) == SEA


@rule("BATTLE.adjacent")
def adjacent(s: State, unit: Unit, other: Unit) -> bool:
    """A Base's ships are adjacent, and so are an island and the ship at its Port."""
    here = place_of(s, unit)
    together = here in PORTS and here == place_of(s, other)
    near = together or (s.alongside[unit] and s.alongside[other])
    return unit != other and s.present[unit] and s.present[other] and near


@rule("SHIPS.fleet")
def fleet_size(s: State, player: Nation) -> int:
    return sum(s.present[ship_of(player, hull)] for hull in Hull)


@rule("SHIPS.boards")
def count(s: State, unit: Unit, item: Item) -> int:
    return s.aboard[unit, item] if unit in VESSELS else 0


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


@rule("TRADING.treasury")
def earn(s: State, player: Nation, asset: Asset, number: int) -> None:
    s.treasury[player, asset] += number


@rule("TRADING.treasury")
def affords(s: State, price: int) -> bool:
    return s.treasury[s.active, SILVER] >= price


@rule("TRADING.treasury")
def pay(s: State, price: int) -> None:
    s.treasury[s.active, SILVER] -= price
