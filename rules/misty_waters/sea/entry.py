"""The spaces that a player's ship may enter only on some condition."""

from misty_waters.decks.missions import is_goal
from misty_waters.economy.treasury import affords, pay
from misty_waters.moves import BuyBase, Sail
from misty_waters.pieces import GALLEASS, MISSIONS, Item, Nation, Vessel
from misty_waters.places import (
    BASES,
    BLACK_SHIPS,
    HIDDEN_EXIT,
    LAGOON,
    LAGOON_MOUTH,
    SHOALS,
    Base,
    Place,
)
from misty_waters.sea.ports import has_port_rights
from misty_waters.sea.sailing import head_of
from misty_waters.state import Option, State
from misty_waters.turn import act
from ruleslawyer import effect, guard, parameter, rule

BASE_PRICE: int = parameter("base_price")


@guard("MAP.foreign-base", Sail)
def base_is_open(s: State, ship: Vessel, place: Place) -> bool:
    return place not in BASES or has_port_rights(s, ship, place)


@guard("TAVERN.no-return", Sail)
def not_straight_back(s: State, ship: Vessel, place: Place) -> bool:
    return place != s.left_tavern[ship]


@guard("MAP.lagoon", Sail)
def by_the_west_entrance(s: State, ship: Vessel, place: Place) -> bool:
    here = head_of(s, ship)
    return place not in LAGOON or here in LAGOON or place == LAGOON_MOUTH


@guard("MAP.hidden-exit", Sail)
def one_way_only(s: State, ship: Vessel, place: Place) -> bool:
    return place != HIDDEN_EXIT or head_of(s, ship) in LAGOON


@rule("CREW.shoals", "CARDS.pilot")
def crosses_shoals(s: State, ship: Vessel) -> bool:
    return s.aboard[ship, Item.FIRST_CAPTAIN] > 0 or s.piloted[ship]


@guard("MAP.shoals", "MAP.hidden-exit", Sail)
def has_a_pilot(s: State, ship: Vessel, place: Place) -> bool:
    galleass_leaving = ship == GALLEASS and place == HIDDEN_EXIT
    return place not in SHOALS or crosses_shoals(s, ship) or galleass_leaving


@guard("MAP.special-spaces", "OPTIONS.black-ships", Sail)
def has_business_there(s: State, ship: Vessel, place: Place) -> bool:
    if place in BLACK_SHIPS and s.in_use[Option.ADVENTURE]:
        return True
    return all(s.aboard[ship, mission] > 0 for mission in MISSIONS if is_goal(mission, place))


@guard("MAP.bases", BuyBase)
def is_undeclared(s: State, place: Base) -> bool:
    return s.flag[place] is None


@guard("TRADING.treasury", BuyBase)
def affords_a_base(s: State) -> bool:
    return affords(s, BASE_PRICE)


@effect("MAP.bases", BuyBase)
def buy_base(s: State, player: Nation, place: Base) -> None:
    pay(s, BASE_PRICE)
    s.flag[place] = player
    act(s)
