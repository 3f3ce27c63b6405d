"""Tavern fees."""

from misty_waters.moves import EndTurn, Overstay, PayFee
from misty_waters.pieces import TAVERNS, Hull, Nation, Place, Ship
from misty_waters.shipyard import lose_ship
from misty_waters.state import State
from misty_waters.turn import act
from misty_waters.units import affords, pay, ship_of
from ruleslawyer import effect, guard, parameter, rule

FIRST_FEE: int = parameter("tavern_fee")


@rule("TAVERN.first-round")
def stop_at(s: State, ship: Ship, place: Place) -> None:
    s.at[ship] = place
    s.hourglass[ship] = place in TAVERNS
    s.last_fee[ship] = 0


@rule("TAVERN.fee")
def fee(s: State, ship: Ship) -> int:
    return max(FIRST_FEE, 2 * s.last_fee[ship])


@guard("TAVERN.first-round", "TAVERN.blocked", PayFee, Overstay)
def owes_a_fee(s: State, ship: Ship) -> bool:
    return s.at[ship] in TAVERNS and not (s.hourglass[ship] or s.blocked[ship])


@guard("TRADING.treasury", PayFee)
def affords_the_fee(s: State, ship: Ship) -> bool:
    return affords(s, fee(s, ship))


@effect("TAVERN.fee", PayFee)
def pay_fee(s: State, ship: Ship) -> None:
    pay(s, fee(s, ship))
    s.hourglass[ship] = True
    s.last_fee[ship] = fee(s, ship)
    act(s)


@effect("TAVERN.overstay", Overstay)
def overstay(s: State, ship: Ship) -> None:
    lose_ship(s, ship)
    act(s)


@guard("TAVERN.overstay", EndTurn)
def no_fee_is_owed(s: State, player: Nation) -> bool:
    fleet = [ship_of(player, hull) for hull in Hull]
    return not any(s.present[ship] and owes_a_fee(s, ship) for ship in fleet)
