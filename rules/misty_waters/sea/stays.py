"""How long a ship may stay at a Tavern, or in a rival's Port."""

from misty_waters.economy.shipyard import lose_ship
from misty_waters.economy.treasury import affords, pay
from misty_waters.moves import EndTurn, Overstay, PayFee
from misty_waters.pieces import GALLEASS, Hull, Nation, Ship, Vessel
from misty_waters.places import BASES, TAVERNS, Place
from misty_waters.sea.geography import is_blocked, put
from misty_waters.sea.ports import is_docks
from misty_waters.state import State
from misty_waters.turn import act, own_ship
from misty_waters.units import allies, owner, ship_of
from ruleslawyer import effect, guard, parameter, rule

FIRST_FEE: int = parameter("tavern_fee")


@rule("PORT.foreign-stay", "TEAMS.ports")
def in_a_rivals_port(s: State, ship: Vessel) -> bool:
    here = s.at[ship]
    moored = here in BASES or is_docks(s, here)
    return moored and s.flag[here] is not None and not allies(s, s.flag[here], owner(s, ship))


@rule("TAVERN.first-round", "PORT.foreign-stay")
def stop_at(s: State, ship: Vessel, place: Place) -> None:
    put(s, ship, place)
    s.hourglass[ship] = place in TAVERNS or in_a_rivals_port(s, ship)
    s.last_fee[ship] = 0


@rule("TAVERN.fee")
def fee(s: State, ship: Ship) -> int:
    return FIRST_FEE if s.last_fee[ship] == 0 else 2 * s.last_fee[ship]


@rule("TAVERN.first-round")
def time_is_called(s: State, ship: Vessel) -> bool:
    return s.at[ship] in TAVERNS and not s.hourglass[ship]


@rule("TAVERN.no-return")
def leaves_for_the_turn(s: State, ship: Vessel) -> bool:
    """Whether, if it sails now, it can't come back."""
    return time_is_called(s, ship)


@rule("TAVERN.first-round", "TAVERN.blocked")
def owes_a_fee(s: State, ship: Vessel) -> bool:
    return time_is_called(s, ship) and not is_blocked(s, s.at[ship])


@guard("TAVERN.first-round", "TAVERN.blocked", PayFee)
def may_pay_the_fee(s: State, ship: Vessel) -> bool:
    return owes_a_fee(s, ship)


@guard("TRADING.treasury", PayFee)
def affords_the_fee(s: State, ship: Ship) -> bool:
    return affords(s, fee(s, ship))


@effect("TAVERN.fee", PayFee)
def pay_fee(s: State, ship: Ship) -> None:
    pay(s, fee(s, ship))
    s.hourglass[ship] = True
    s.last_fee[ship] = fee(s, ship)
    act(s)


@guard("TAVERN.first-round", "TAVERN.blocked", "PORT.foreign-stay", Overstay)
def has_outstayed(s: State, ship: Vessel) -> bool:
    return owes_a_fee(s, ship) or (in_a_rivals_port(s, ship) and not s.hourglass[ship])


@effect("TAVERN.overstay", "PORT.foreign-stay", Overstay)
def overstay(s: State, ship: Vessel) -> None:
    lose_ship(s, ship)
    act(s)


@guard("TAVERN.overstay", "PORT.foreign-stay", EndTurn)
def nobody_has_outstayed(s: State, player: Nation) -> bool:
    fleet = [*[ship_of(player, hull) for hull in Hull], GALLEASS]
    return not any(own_ship(s, ship) and has_outstayed(s, ship) for ship in fleet)
