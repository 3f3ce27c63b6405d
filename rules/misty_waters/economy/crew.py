"""Repairing and recruiting."""

from misty_waters.economy.ships import has_room, on_duty
from misty_waters.economy.treasury import affords, pay
from misty_waters.moves import Promote, Reassign, Recruit, Repair
from misty_waters.pieces import (
    CANNON,
    CAPTAINS,
    DECK_CREW,
    FIRST_CLASS,
    GUNNERS,
    OFF_DUTY,
    OFFICERS,
    SAILOR,
    Item,
    Ship,
    Vessel,
)
from misty_waters.state import Option, State
from misty_waters.turn import act
from misty_waters.units import stow
from ruleslawyer import effect, guard, parameter, rule

CANNON_PRICE: int = parameter("cannon_price")
SAILOR_PRICE: int = parameter("sailor_price")
CAPTAIN_PRICE: int = parameter("captain_price")
GUNNER_PRICE: int = parameter("gunner_price")
FENCER_PRICE: int = parameter("fencing_master_price")
PROMOTION_PRICE: int = parameter("promotion_price")


@guard("SHIPS.boards", Repair)
def a_gun_is_missing(s: State, ship: Ship) -> bool:
    return has_room(s, ship, CANNON)


@guard("TRADING.treasury", Repair)
def affords_a_cannon(s: State) -> bool:
    return affords(s, CANNON_PRICE)


@effect("CREW.repair", Repair)
def repair(s: State, ship: Ship) -> None:
    pay(s, CANNON_PRICE)
    s.aboard[ship, CANNON] += 1
    act(s)


@rule("CREW.recruit", "CREW.promote")
def wage(item: Item) -> int:
    if item is SAILOR:
        return SAILOR_PRICE
    basic = CAPTAIN_PRICE if item in CAPTAINS else GUNNER_PRICE if item in GUNNERS else FENCER_PRICE
    return basic if item in FIRST_CLASS else basic + PROMOTION_PRICE


@guard("CREW.recruit", Recruit)
def is_deck_crew(s: State, item: Item) -> bool:
    return item in DECK_CREW


@guard("CREW.posts", "SHIPS.boards", Recruit)
def a_spot_is_open(s: State, ship: Vessel, item: Item) -> bool:
    return has_room(s, ship, item)


@guard("TRADING.treasury", Recruit)
def affords_the_wage(s: State, item: Item) -> bool:
    return affords(s, wage(item))


@guard("SIMPLIFIED.officers", Recruit)
def basic_if_simplified(s: State, item: Item) -> bool:
    return not s.in_use[Option.SIMPLIFIED] or item is SAILOR or item in FIRST_CLASS


@effect("CREW.recruit", Recruit)
def recruit(s: State, ship: Vessel, item: Item) -> None:
    pay(s, wage(item))
    s.aboard[ship, item] += 1
    act(s)


@guard("CREW.promote", Promote)
def a_basic_officer(s: State, ship: Vessel, item: Item) -> bool:
    return item in FIRST_CLASS and s.aboard[ship, item] > 0


@guard("SIMPLIFIED.officers", Promote)
def not_simplified(s: State) -> bool:
    return not s.in_use[Option.SIMPLIFIED]


@guard("TRADING.treasury", Promote)
def affords_promotion(s: State) -> bool:
    return affords(s, PROMOTION_PRICE)


@effect("CREW.promote", Promote)
def promote(s: State, ship: Vessel, item: Item) -> None:
    pay(s, PROMOTION_PRICE)
    s.aboard[ship, item] -= 1
    stow(s, ship, FIRST_CLASS[item])
    act(s)


@rule("CREW.spare")
def reassigned(item: Item) -> Item:
    return OFF_DUTY[item] if item in OFFICERS else on_duty(item)


@guard("CREW.spare", Reassign)
def can_change_berth(s: State, ship: Ship, item: Item) -> bool:
    is_officer = s.aboard[ship, item] > 0 and reassigned(item) is not item
    return is_officer and has_room(s, ship, reassigned(item))


@effect("CREW.spare", Reassign)
def reassign(s: State, ship: Ship, item: Item) -> None:
    s.aboard[ship, item] -= 1
    s.aboard[ship, reassigned(item)] += 1
    act(s)
