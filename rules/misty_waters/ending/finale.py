"""The Treasure at the X, and the Galleass under either flag."""

from misty_waters.economy.ships import GALLEASS_SAILORS
from misty_waters.economy.shipyard import remove
from misty_waters.moves import Commandeer, Load, Promote, Recruit, Scrap, Trade, Unload
from misty_waters.pieces import (
    CAPTAINS,
    CARGO,
    FENCERS,
    GALLEASS,
    SAILOR,
    TEMPLE,
    Item,
    Ship,
    Vessel,
)
from misty_waters.places import BASES, ISLANDS, X
from misty_waters.sea.geography import put
from misty_waters.state import Option, State
from misty_waters.turn import act
from ruleslawyer import effect, guard, parameter, rule

EARLY_FINALE: int = parameter("early_finale_islands")


@rule("VICTORY.finale")
def galleass_is_waiting(s: State) -> bool:
    """The Treasure leaves the X with the Galleass or a player, and never returns."""
    return s.ashore[X, Item.TREASURE] > 0 and s.galleass_owner is None


@rule("OPTIONS.early-finale")
def finale_comes_early(s: State) -> bool:
    """The Labyrinth counts only for a conquest and the auctions."""
    captured = sum(s.flag[island] is not None for island in ISLANDS)
    return s.in_use[Option.SHORTENED] and captured >= EARLY_FINALE and galleass_is_waiting(s)


@rule("VICTORY.finale", "TARGET.galleass")
def man_the_galleass(s: State) -> None:
    s.aboard[GALLEASS, SAILOR] = GALLEASS_SAILORS
    s.aboard[GALLEASS, Item.TREASURE] += s.ashore[X, Item.TREASURE]
    s.ashore[X, Item.TREASURE] = 0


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
    return ship != GALLEASS or s.at[ship] not in BASES or s.in_use[Option.EXTENDED]


@guard("GALLEASS.board", Load, Unload)
def nobody_crosses_its_gangway(s: State, ship: Vessel, item: Item) -> bool:
    return ship != GALLEASS or item in CARGO
