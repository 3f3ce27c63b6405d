"""Forts, Mines, Plantations and Militias."""

from misty_waters.economy.crew import wage
from misty_waters.economy.treasury import affords, pay
from misty_waters.moves import Build, Demolish, Enlist, Garrison, Restore
from misty_waters.pieces import FIRST_MILITIA, MONSTERS, SAILOR, Building, Ship
from misty_waters.places import ISLANDS, Island
from misty_waters.sea.geography import field_of_fire, units_at
from misty_waters.sea.ports import site, stands, welcome
from misty_waters.state import Option, State
from misty_waters.turn import act
from misty_waters.units import allies, owner
from ruleslawyer import effect, guard, parameter, rule

FORT_PRICE: int = parameter("fort_price")
MINE_PRICE: int = parameter("mine_price")
PLANTATION_PRICE: int = parameter("plantation_price")
RESTORATION_PRICE: int = parameter("restoration_price")
BUILDINGS_OF_A_KIND: int = parameter("buildings_of_a_kind")
MILITIA_SIZE: int = parameter("militia_size")


@rule("BUILDING.build")
def price_of(building: Building) -> int:
    if building is Building.FORT:
        return FORT_PRICE
    return MINE_PRICE if building is Building.MINE else PLANTATION_PRICE


@rule("BUILDING.limits")
def number_built(s: State, building: Building) -> int:
    return sum(stands(s, island, building) for island in ISLANDS)


@guard("BUILDING.own-island", Build, Demolish, Enlist, Garrison)
def on_own_island(s: State, ship: Ship) -> bool:
    return s.at[ship] in ISLANDS and s.flag[s.at[ship]] is s.active


@guard("BUILDING.limits", Build)
def one_is_left(s: State, ship: Ship, building: Building) -> bool:
    return not stands(s, s.at[ship], building) and number_built(s, building) < BUILDINGS_OF_A_KIND


@guard("BUILDING.under-guns", Restore)
def no_enemy_offshore(s: State, ship: Ship) -> bool:
    if s.at[ship] not in ISLANDS:
        return True
    offshore = units_at(s, field_of_fire(s, site(s.at[ship], Building.FORT)))
    return all(unit in MONSTERS or allies(s, owner(s, unit), s.active) for unit in offshore)


@guard("BUILDING.under-guns", Build)
def fort_is_built_in_peace(s: State, ship: Ship, building: Building) -> bool:
    return building is not Building.FORT or no_enemy_offshore(s, ship)


@guard("TRADING.treasury", Build)
def affords_to_build(s: State, building: Building) -> bool:
    return affords(s, price_of(building))


@effect("BUILDING.build", "MILITIA.fort", Build)
def build(s: State, ship: Ship, building: Building) -> None:
    pay(s, price_of(building))
    s.present[site(s.at[ship], building)] = True
    if building is Building.FORT:
        set_militia(s, s.at[ship], 0)
    act(s)


@guard("BUILDING.demolish", Demolish)
def is_standing(s: State, ship: Ship, building: Building) -> bool:
    return stands(s, s.at[ship], building)


@effect("BUILDING.demolish", Demolish)
def demolish(s: State, ship: Ship, building: Building) -> None:
    unit = site(s.at[ship], building)
    s.present[unit] = False
    s.damage[unit] = 0
    if building is Building.PLANTATION:
        set_militia(s, s.at[ship], 0)
    act(s)


@guard("BUILDING.restore", Restore)
def fort_is_damaged(s: State, ship: Ship) -> bool:
    here = s.at[ship]
    return stands(s, here, Building.FORT) and s.damage[site(here, Building.FORT)] > 0


@guard("PORT.permission", Restore)
def may_use_the_fort(s: State, ship: Ship) -> bool:
    return welcome(s, ship)


@guard("TRADING.treasury", Restore)
def affords_restoration(s: State) -> bool:
    return affords(s, RESTORATION_PRICE)


@effect("BUILDING.restore", Restore)
def restore(s: State, ship: Ship) -> None:
    pay(s, RESTORATION_PRICE)
    s.damage[site(s.at[ship], Building.FORT)] = 0
    act(s)


@rule("MILITIA.raise")
def set_militia(s: State, island: Island, sailors: int) -> None:
    s.militia[island] = sailors
    s.present[FIRST_MILITIA + island] = sailors > 0


@guard("MILITIA.raise", Enlist, Garrison)
def militia_has_room(s: State, ship: Ship) -> bool:
    farmed = s.in_use[Option.MILITIA] and stands(s, s.at[ship], Building.PLANTATION)
    return farmed and s.militia[s.at[ship]] < MILITIA_SIZE


@guard("MILITIA.fort", Enlist, Garrison)
def no_fort_here(s: State, ship: Ship) -> bool:
    return not stands(s, s.at[ship], Building.FORT)


@guard("TRADING.treasury", Enlist)
def affords_a_sailor(s: State) -> bool:
    return affords(s, wage(SAILOR))


@effect("MILITIA.raise", Enlist)
def enlist(s: State, ship: Ship) -> None:
    pay(s, wage(SAILOR))
    set_militia(s, s.at[ship], s.militia[s.at[ship]] + 1)
    act(s)


@guard("MILITIA.raise", Garrison)
def has_a_sailor(s: State, ship: Ship) -> bool:
    return s.aboard[ship, SAILOR] > 0


@effect("MILITIA.raise", Garrison)
def garrison(s: State, ship: Ship) -> None:
    s.aboard[ship, SAILOR] -= 1
    set_militia(s, s.at[ship], s.militia[s.at[ship]] + 1)
    act(s)
