"""Loading, unloading and selling."""

from misty_waters.moves import Barter, Load, OptOut, Trade, Transship, Unload
from misty_waters.pieces import CANNON, ISLANDS, PORTS, SAILOR, SILVER, Asset, Item, Ship
from misty_waters.ships import can_take, on_duty, take_aboard
from misty_waters.state import State
from misty_waters.turn import act
from misty_waters.units import earn
from ruleslawyer import effect, guard, parameter

BARREL_PRICE: int = parameter("barrel_price")
CRATE_PRICE: int = parameter("crate_price")
RAFT_PRICE: int = parameter("raft_price")
CHEST_PRICE: int = parameter("chest_price")
ISLAND_STORE: int = parameter("island_store")


@guard("CARGO.load", Load)
def lies_there(s: State, ship: Ship, item: Item) -> bool:
    return s.ashore[s.at[ship], item] > 0 and item not in (CANNON, SAILOR, Item.CARD)


@guard("SHIPS.boards", "CARGO.holds", "CARGO.cabins", Load)
def fits_aboard(s: State, ship: Ship, item: Item) -> bool:
    return can_take(s, ship, item)


@guard("CARGO.passenger-card", Load)
def passenger_is_expected(s: State, ship: Ship, item: Item) -> bool:
    return item is not Item.PASSENGER or s.aboard[ship, Item.CARD] > s.aboard[ship, item]


@effect("CARGO.load", Load)
def load(s: State, ship: Ship, item: Item) -> None:
    s.ashore[s.at[ship], item] -= 1
    take_aboard(s, ship, item)
    act(s)


@guard("SHIPS.boards", Unload, Trade, Transship, Barter)
def is_aboard(s: State, ship: Ship, item: Item) -> bool:
    return s.aboard[ship, item] > 0


@guard("CARGO.unload", "CARGO.no-dumping", Unload)
def in_port(s: State, ship: Ship) -> bool:
    return s.at[ship] in PORTS


@guard("CARGO.unload", Unload)
def may_go_ashore(s: State, item: Item) -> bool:
    return item not in (CANNON, SAILOR, Item.CARD, Item.CHEST)


@guard("BUILDING.store", Unload)
def island_has_room(s: State, ship: Ship, item: Item) -> bool:
    stored = s.at[ship] in ISLANDS and item in (Item.BARREL, Item.CRATE)
    return not stored or s.ashore[s.at[ship], item] < ISLAND_STORE


@effect("CARGO.unload", Unload)
def unload(s: State, ship: Ship, item: Item) -> None:
    s.aboard[ship, item] -= 1
    s.ashore[s.at[ship], on_duty(item)] += 1
    act(s)


@guard("TRADING.not-for-sale", Trade)
def has_a_price(s: State, item: Item) -> bool:
    return item in (Item.BARREL, Item.CRATE, Item.RAFT, Item.CHEST)


@effect("TRADING.prices", "TRADING.castaway", Trade)
def trade(s: State, ship: Ship, item: Item) -> None:
    s.aboard[ship, item] -= 1
    if item is Item.RAFT:
        earn(s, s.active, SILVER, RAFT_PRICE)
        earn(s, s.active, Asset.RAFT, 1)
    elif item is Item.CHEST:
        earn(s, s.active, SILVER, CHEST_PRICE)
    else:
        earn(s, s.active, SILVER, BARREL_PRICE if item is Item.BARREL else CRATE_PRICE)
    act(s)


@guard("CARGO.opt-out", OptOut)
def has_a_loose_card(s: State, ship: Ship) -> bool:
    return s.aboard[ship, Item.CARD] > s.aboard[ship, Item.PASSENGER]


@effect("CARGO.opt-out", OptOut)
def opt_out(s: State, ship: Ship) -> None:
    s.aboard[ship, Item.CARD] -= 1
    act(s)
