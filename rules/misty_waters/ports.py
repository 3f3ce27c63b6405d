"""What each kind of Port offers, and to whom."""

from misty_waters.moves import (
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
from misty_waters.pieces import (
    BASES,
    FIRST_SITE,
    ISLANDS,
    TAVERNS,
    Building,
    Nation,
    Place,
    Ship,
    Unit,
)
from misty_waters.state import Favour, State
from misty_waters.units import nation_of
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


@guard("PORT.permission", Repair, Recruit, Promote, Load, Unload, Trade, OptOut, SellShip, Scrap)
def welcome(s: State, ship: Ship) -> bool:
    place, guest = s.at[ship], nation_of(ship)
    guarded = place in BASES or stands(s, place, Building.FORT) or has_militia(s, place)
    return (
        not guarded or s.flag[place] is guest or has_favour(s, s.flag[place], guest, Favour.PORTS)
    )


@guard("PORT.repairs", Repair, Scrap)
def at_a_yard(s: State, ship: Ship) -> bool:
    return s.at[ship] in BASES or is_docks(s, s.at[ship])


@guard("PORT.recruits", Recruit, Promote)
def where_crews_gather(s: State, ship: Ship) -> bool:
    return s.at[ship] in BASES or s.at[ship] in TAVERNS or is_docks(s, s.at[ship])


@guard("TRADING.posts", Trade, OptOut)
def at_a_trading_post(s: State, ship: Ship) -> bool:
    return s.at[ship] in BASES or s.at[ship] in TAVERNS
