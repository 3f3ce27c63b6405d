"""Loading, unloading and selling."""

from misty_waters.economy.ships import can_take, on_duty, take_aboard
from misty_waters.economy.treasury import earn
from misty_waters.ending.victory import bring_home
from misty_waters.moves import Barter, Load, OptOut, Trade, Transship, Unload
from misty_waters.pieces import (
    CABIN_CARDS,
    CANNON,
    CARGO,
    SAILOR,
    SILVER,
    Asset,
    Item,
    Ship,
    Vessel,
)
from misty_waters.places import BASES, ISLANDS, PORTS, STORES, TAVERNS, X
from misty_waters.state import Option, State
from misty_waters.turn import act
from ruleslawyer import effect, guard, parameter, rule

BARREL_PRICE: int = parameter("barrel_price")
CRATE_PRICE: int = parameter("crate_price")
RAFT_PRICE: int = parameter("raft_price")
CHEST_PRICE: int = parameter("chest_price")
ARTIFACT_PRICE: int = parameter("artifact_price")
TANKARD_PRICE: int = parameter("tankard_price")
TANKARDS: int = parameter("tankards")
TREASURE_PRICE: int = parameter("treasure_price")
ISLAND_STORE: int = parameter("island_store")


@guard("CARGO.load", Load)
def lies_there(s: State, ship: Vessel, item: Item) -> bool:
    return s.at[ship] in STORES and s.ashore[s.at[ship], item] > 0 and may_go_ashore(s, item)


@guard("SHIPS.boards", "CARGO.holds", "CARGO.cabins", Load)
def fits_aboard(s: State, ship: Vessel, item: Item) -> bool:
    return can_take(s, ship, item)


@guard("CARGO.passenger-card", Load)
def passenger_is_expected(s: State, ship: Vessel, item: Item) -> bool:
    return item is not Item.PASSENGER or s.aboard[ship, Item.CARD] > s.aboard[ship, item]


@effect("CARGO.load", Load)
def load(s: State, ship: Vessel, item: Item) -> None:
    s.ashore[s.at[ship], item] -= 1
    take_aboard(s, ship, item)
    bring_home(s, ship)
    act(s)


@guard("SHIPS.boards", Unload, Trade, Transship, Barter)
def is_aboard(s: State, ship: Vessel, item: Item) -> bool:
    return s.aboard[ship, item] > 0


@guard("CARGO.unload", "CARGO.no-dumping", Unload)
def in_port(s: State, ship: Vessel, item: Item) -> bool:
    return s.at[ship] in PORTS or makes_room_for_the_treasure(s, ship, item)


@rule("VICTORY.loading")
def makes_room_for_the_treasure(s: State, ship: Vessel, item: Item) -> bool:
    return s.at[ship] == X and item in CARGO and s.ashore[X, Item.TREASURE] > 0


@guard("CARGO.unload", Unload)
def may_go_ashore(s: State, item: Item) -> bool:
    return item not in (CANNON, SAILOR, Item.CHEST) and item not in CABIN_CARDS


@guard("BUILDING.store", Unload)
def island_has_room(s: State, ship: Vessel, item: Item) -> bool:
    stored = s.at[ship] in ISLANDS and item in (Item.BARREL, Item.CRATE)
    return not stored or s.ashore[s.at[ship], item] < ISLAND_STORE


@effect("CARGO.unload", Unload)
def unload(s: State, ship: Vessel, item: Item) -> None:
    s.aboard[ship, item] -= 1
    s.ashore[s.at[ship], on_duty(item)] += 1
    act(s)


@rule("TRADING.prices", "TRADING.castaway", "MISSION.rewards", "MISSION.tales", "OPTIONS.extended")
def worth_in_silver(item: Item) -> int:
    for goods, price in (
        (Item.BARREL, BARREL_PRICE),
        (Item.CRATE, CRATE_PRICE),
        (Item.RAFT, RAFT_PRICE),
        (Item.CHEST, CHEST_PRICE),
        (Item.ARTIFACT, ARTIFACT_PRICE),
        (Item.TALE, TANKARDS * TANKARD_PRICE),
    ):
        if item is goods:
            return price
    return TREASURE_PRICE


@guard("TRADING.not-for-sale", "MISSION.tales", "OPTIONS.extended", Trade)
def has_a_buyer(s: State, ship: Vessel, item: Item) -> bool:
    if item is Item.TREASURE:
        return s.in_use[Option.EXTENDED] and s.at[ship] in BASES
    if item is Item.TALE:
        return s.at[ship] in TAVERNS
    return item in (Item.BARREL, Item.CRATE, Item.RAFT, Item.CHEST, Item.ARTIFACT)


@effect("TRADING.prices", "TRADING.castaway", Trade)
def trade(s: State, ship: Vessel, item: Item) -> None:
    s.aboard[ship, item] -= 1
    earn(s, s.active, SILVER, worth_in_silver(item))
    earn(s, s.active, Asset.RAFT, int(item is Item.RAFT))
    s.boxed += int(item in CABIN_CARDS)
    s.treasure_lost = s.treasure_lost or item is Item.TREASURE
    act(s)


@guard("CARGO.opt-out", OptOut)
def has_a_loose_card(s: State, ship: Vessel, item: Item) -> bool:
    """A Passenger who is aboard keeps a card there."""
    spoken_for = s.aboard[ship, Item.PASSENGER] if item is Item.CARD else 0
    return item in CABIN_CARDS and s.aboard[ship, item] > spoken_for


@guard("MISSION.mandatory", OptOut)
def is_optional(s: State, item: Item) -> bool:
    return item is not Item.DESERT_MISSION


@effect("CARGO.opt-out", OptOut)
def opt_out(s: State, ship: Ship, item: Item) -> None:
    s.aboard[ship, item] -= 1
    s.boxed += 1
    act(s)
