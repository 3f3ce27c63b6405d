"""How ships come and go."""

from misty_waters.economy.ships import BOARDS, cabin_cards
from misty_waters.economy.treasury import affords, earn, holding, pay
from misty_waters.moves import BuyShip, ClaimSloop, Scrap, SellShip
from misty_waters.pieces import (
    AFLOAT,
    CANNON,
    CARD_OF,
    MONSTERS,
    OFF_DUTY,
    OFFICERS,
    SAILOR,
    SILVER,
    VESSELS,
    Hull,
    Item,
    Monster,
    Nation,
    Ship,
    Space,
    Unit,
    Vessel,
)
from misty_waters.places import BASES, Place
from misty_waters.sea.geography import put
from misty_waters.state import Aid, Option, State
from misty_waters.turn import act
from misty_waters.units import fleet_size, hull_of, nation_of, owner, ship_of
from ruleslawyer import effect, guard, parameter, rule

FLEET_LIMIT: int = parameter("fleet_limit")
EXTENDED_FLEET_LIMIT: int = parameter("extended_fleet_limit")
FIRST_DEFEAT_GRANT: int = parameter("first_defeat_grant")
BAIL_OUT_PURSE: int = parameter("bail_out_purse")


@rule("SHIPS.fleet", "OPTIONS.extended")
def largest_fleet(s: State) -> int:
    return EXTENDED_FLEET_LIMIT if s.in_use[Option.EXTENDED] else FLEET_LIMIT


@guard("SHIPYARD.buy", BuyShip)
def for_own_fleet(s: State, ship: Ship) -> bool:
    return nation_of(ship) is s.active


@guard("SHIPYARD.own-base", BuyShip)
def at_own_base(s: State, place: Place) -> bool:
    return place in BASES and s.flag[place] is s.active


@guard("SHIPS.fleet", BuyShip, ClaimSloop)
def fleet_has_room(s: State) -> bool:
    return fleet_size(s, s.active) < largest_fleet(s)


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
    put(s, ship, place)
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
def scrap(s: State, ship: Vessel) -> None:
    remove(s, ship)
    act(s)


@rule("PRIZE.sink")
def remove(s: State, unit: Unit) -> None:
    """Take a unit off the map, with all that it carries."""
    s.present[unit] = False
    s.damage[unit] = 0
    s.to_attack[unit] = False
    if unit in AFLOAT:
        s.to_move[unit] = False
        s.doomed[unit] = False
    if unit in MONSTERS:
        s.boxed += 1
    if unit in VESSELS:
        s.treasure_lost = s.treasure_lost or s.aboard[unit, Item.TREASURE] > 0
        s.boxed += cabin_cards(s, unit)
        s.delay[unit] = 0
        for item in Item:
            s.aboard[unit, item] = 0


@rule("ADVENTURE.no-room", "WEATHER.depths")
def submerge(s: State, monster: Monster) -> None:
    """It leaves the map, and its card is shuffled back."""
    s.present[monster] = False
    s.adventure_deck[CARD_OF[monster]] += 1


@rule("AID.sloop")
def lose_ship(s: State, unit: Unit) -> None:
    player = owner(s, unit) if unit in VESSELS else None
    remove(s, unit)
    if player is not None and fleet_size(s, player) == 0 and needs_a_sloop(s, player):
        s.aid[player] = Aid.PROMISED
        earn(s, player, SILVER, min(0, BAIL_OUT_PURSE - holding(s, player, SILVER)))


@rule("AID.grant", "AID.exorcist")
def console(s: State, player: Nation) -> None:
    if s.was_defeated[player]:
        s.skull_rock[player] = False
    else:
        earn(s, player, SILVER, FIRST_DEFEAT_GRANT)
    s.was_defeated[player] = True


@rule("AID.sloop")
def needs_a_sloop(s: State, player: Nation) -> bool:
    return all(holding(s, player, SILVER) < BOARDS[hull].cost for hull in Hull)


@guard("AID.sloop", ClaimSloop)
def sloop_is_due(s: State, player: Nation) -> bool:
    return s.aid[player] is Aid.DUE and not s.present[ship_of(player, Hull.SLOOP)]


@effect("AID.sloop", ClaimSloop)
def claim_sloop(s: State, player: Nation) -> None:
    s.aid[player] = Aid.NONE
    launch(s, ship_of(player, Hull.SLOOP), s.home[player])
    act(s)
