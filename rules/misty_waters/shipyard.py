"""How ships come and go."""

from misty_waters.moves import BuyShip, ClaimSloop, Scrap, SellShip
from misty_waters.pieces import (
    BASES,
    CANNON,
    OFF_DUTY,
    OFFICERS,
    SAILOR,
    SEA,
    SHIPS,
    SILVER,
    VESSELS,
    Hull,
    Item,
    Nation,
    Place,
    Ship,
    Space,
    Unit,
)
from misty_waters.ships import BOARDS
from misty_waters.state import Aid, State
from misty_waters.turn import act
from misty_waters.units import affords, earn, fleet_size, hull_of, nation_of, pay, ship_of
from ruleslawyer import effect, guard, parameter, rule

FLEET_LIMIT: int = parameter("fleet_limit")
BAIL_OUT_PURSE: int = parameter("bail_out_purse")


@guard("SHIPYARD.buy", BuyShip)
def for_own_fleet(s: State, ship: Ship) -> bool:
    return nation_of(ship) is s.active


@guard("SHIPYARD.own-base", BuyShip)
def at_own_base(s: State, place: Place) -> bool:
    return place in BASES and s.flag[place] is s.active


@guard("SHIPS.fleet", BuyShip, ClaimSloop)
def fleet_has_room(s: State) -> bool:
    return fleet_size(s, s.active) < FLEET_LIMIT


@guard("SHIPS.one-of-a-type", BuyShip)
def a_new_type(s: State, ship: Ship) -> bool:
    return not s.present[ship]


@guard("SHIPS.ship-of-the-line", BuyShip)
def battleship_is_free(s: State, ship: Ship) -> bool:
    taken = any(s.present[ship_of(player, Hull.BATTLESHIP)] for player in Nation)
    return hull_of(ship) is not Hull.BATTLESHIP or not taken


@guard("SHIPS.empires", BuyShip)
def in_the_base_game(s: State, ship: Ship) -> bool:
    return hull_of(ship) is not Hull.FLUYT


@guard("TRADING.treasury", BuyShip)
def affords_the_ship(s: State, ship: Ship) -> bool:
    return affords(s, BOARDS[hull_of(ship)].cost)


@effect("SHIPYARD.buy", BuyShip)
def buy_ship(s: State, ship: Ship, place: Place) -> None:
    pay(s, BOARDS[hull_of(ship)].cost)
    launch(s, ship, place)
    act(s)


@rule("SHIPYARD.buy")
def launch(s: State, ship: Ship, place: Place) -> None:
    s.present[ship] = True
    s.at[ship] = place
    s.aboard[ship, CANNON] = s.room[hull_of(ship), Space.GUNS]
    s.aboard[ship, SAILOR] = s.room[hull_of(ship), Space.DECK]


@guard("SHIPYARD.sell", SellShip)
def at_a_base(s: State, ship: Ship) -> bool:
    return s.at[ship] in BASES


@rule("SHIPYARD.sell")
def resale_price(ship: Ship) -> int:
    return BOARDS[hull_of(ship)].cost // 2


@effect("SHIPYARD.sell", "SHIPYARD.paid-off", SellShip)
def sell_ship(s: State, ship: Ship) -> None:
    earn(s, s.active, SILVER, resale_price(ship))
    for officer in OFFICERS:
        s.ashore[s.at[ship], officer] += s.aboard[ship, officer] + s.aboard[ship, OFF_DUTY[officer]]
    lose_ship(s, ship)
    act(s)


@guard("SHIPYARD.last-ship", Scrap)
def not_the_last_ship(s: State) -> bool:
    return fleet_size(s, s.active) > 1


@effect("SHIPYARD.scrap", Scrap)
def scrap(s: State, ship: Ship) -> None:
    remove(s, ship)
    act(s)


@rule("PRIZE.sink")
def remove(s: State, unit: Unit) -> None:
    """Take a unit off the map, with all that it carries."""
    s.present[unit] = False
    s.alongside[unit] = False
    s.damage[unit] = 0
    if unit in VESSELS:
        s.treasure_lost = s.treasure_lost or s.aboard[unit, Item.TREASURE] > 0
        s.at[unit] = SEA
        for item in Item:
            s.aboard[unit, item] = 0
    if unit in SHIPS:
        s.blocked[unit] = False
        s.hourglass[unit] = False
        s.last_fee[unit] = 0


@rule("AID.sloop")
def lose_ship(s: State, unit: Unit) -> None:
    remove(s, unit)
    player = nation_of(unit)
    if unit in SHIPS and fleet_size(s, player) == 0 and needs_a_sloop(s, player):
        s.aid[player] = Aid.PROMISED
        s.treasury[player, SILVER] = min(s.treasury[player, SILVER], BAIL_OUT_PURSE)


@rule("AID.sloop")
def needs_a_sloop(s: State, player: Nation) -> bool:
    return all(s.treasury[player, SILVER] < BOARDS[hull].cost for hull in Hull)


@guard("AID.sloop", ClaimSloop)
def sloop_is_due(s: State, player: Nation) -> bool:
    return s.aid[player] is Aid.DUE and not s.present[ship_of(player, Hull.SLOOP)]


@effect("AID.sloop", ClaimSloop)
def claim_sloop(s: State, player: Nation) -> None:
    s.aid[player] = Aid.NONE
    launch(s, ship_of(player, Hull.SLOOP), s.home[player])
    act(s)
