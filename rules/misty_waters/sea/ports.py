"""What each kind of Port offers, and to whom."""

from misty_waters.moves import (
    Complete,
    Load,
    OptOut,
    Promote,
    Recruit,
    Repair,
    Scrap,
    SellShip,
    Trade,
    Unload,
)
from misty_waters.pieces import FIRST_SITE, Building, Nation, Unit, Vessel
from misty_waters.places import BASES, ISLANDS, TAVERNS, Place
from misty_waters.state import Favour, State
from misty_waters.units import allies, owner
from ruleslawyer import guard, rule


@rule("BUILDING.limits")
def site(island: Place, building: Building) -> Unit:
    return FIRST_SITE[building] + island


@rule("BUILDING.limits")
def stands(s: State, place: Place, building: Building) -> bool:
    return place in ISLANDS and s.present[site(place, building)]


@rule("MILITIA.raise")
def has_militia(s: State, place: Place) -> bool:
    return place in ISLANDS and s.militia[place] > 0


@rule("PORT.docks")
def is_docks(s: State, place: Place) -> bool:
    return stands(s, place, Building.FORT) or stands(s, place, Building.PLANTATION)


@rule("DEALS.terms")
def has_favour(s: State, player: Nation | None, other: Nation | None, favour: Favour) -> bool:
    """Whether the one has granted it to the other."""
    return player is not None and other is not None and s.favours[player, other, favour] > 0


@rule("PORT.permission", "TEAMS.ports")
def has_port_rights(s: State, ship: Vessel, place: Place) -> bool:
    host, guest = s.flag[place], owner(s, ship)
    return allies(s, host, guest) or has_favour(s, host, guest, Favour.PORTS)


@guard(
    "PORT.permission",
    Repair,
    Recruit,
    Promote,
    Load,
    Unload,
    Trade,
    OptOut,
    Complete,
    SellShip,
    Scrap,
)
def welcome(s: State, ship: Vessel) -> bool:
    place = s.at[ship]
    guarded = place in BASES or stands(s, place, Building.FORT) or has_militia(s, place)
    return not guarded or has_port_rights(s, ship, place)


@guard("PORT.repairs", Repair, Scrap)
def at_a_yard(s: State, ship: Vessel) -> bool:
    return s.at[ship] in BASES or is_docks(s, s.at[ship])


@guard("PORT.recruits", Recruit, Promote)
def where_crews_gather(s: State, ship: Vessel) -> bool:
    return s.at[ship] in BASES or s.at[ship] in TAVERNS or is_docks(s, s.at[ship])


@guard("TRADING.posts", Trade, OptOut)
def at_a_trading_post(s: State, ship: Vessel) -> bool:
    return s.at[ship] in BASES or s.at[ship] in TAVERNS
