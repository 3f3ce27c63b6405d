"""The Treasure at the X, and the Galleass under either flag."""

from misty_waters.geography import put
from misty_waters.moves import Commandeer, Load, Promote, Recruit, Scrap, Trade, Unload
from misty_waters.pieces import CAPTAINS, FENCERS, GALLEASS, SAILOR, TEMPLE, Item, Ship, Vessel
from misty_waters.places import BASES, X
from misty_waters.ships import GALLEASS_SAILORS
from misty_waters.shipyard import remove
from misty_waters.state import Option, State
from misty_waters.turn import act
from misty_waters.units import stow
from misty_waters.victory import captured_islands
from ruleslawyer import effect, guard, parameter, rule

EARLY_FINALE: int = parameter("early_finale_islands")


@rule("VICTORY.finale")
def galleass_is_waiting(s: State) -> bool:
    has_sailed = s.present[GALLEASS] or s.galleass_owner is not None
    return s.ashore[X, Item.TREASURE] > 0 and not (s.treasure_found or has_sailed)


@rule("OPTIONS.early-finale")
def finale_comes_early(s: State) -> bool:
    enough = s.in_use[Option.SHORTENED] and captured_islands(s) >= EARLY_FINALE
    return enough and galleass_is_waiting(s)


@rule("VICTORY.finale", "TARGET.galleass")
def man_the_galleass(s: State) -> None:
    s.aboard[GALLEASS, SAILOR] = GALLEASS_SAILORS
    if s.ashore[X, Item.TREASURE] > 0:
        s.ashore[X, Item.TREASURE] -= 1
        stow(s, GALLEASS, Item.TREASURE)
    s.treasure_found = True


@guard("OPTIONS.temple", Commandeer)
def the_walls_are_down(s: State) -> bool:
    return not s.present[TEMPLE]


@guard("OPTIONS.temple", Load, Unload)
def the_x_is_open(s: State, ship: Vessel) -> bool:
    return s.at[ship] != X or the_walls_are_down(s)


@guard("VICTORY.commandeer", Commandeer)
def first_to_the_x(s: State, ship: Ship) -> bool:
    return s.at[ship] == X and galleass_is_waiting(s)


@effect("VICTORY.commandeer", Commandeer)
def commandeer(s: State, ship: Ship) -> None:
    for officer in (*CAPTAINS, *FENCERS):
        s.aboard[GALLEASS, officer] = s.aboard[ship, officer]
    remove(s, ship)
    s.galleass_owner = s.active
    put(s, GALLEASS, X)
    man_the_galleass(s)
    act(s)


@guard("GALLEASS.services", Recruit, Promote, Load, Unload, Trade, Scrap)
def galleass_is_served(s: State, ship: Vessel) -> bool:
    return ship != GALLEASS or (s.in_use[Option.EXTENDED] and s.at[ship] in BASES)
