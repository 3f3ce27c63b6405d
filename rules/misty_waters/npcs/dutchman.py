"""The Flying Dutchman's Death Zone."""

from misty_waters.economy.shipyard import lose_ship
from misty_waters.economy.treasury import earn, holding
from misty_waters.ending.victory import bring_home
from misty_waters.moves import (
    BY_SHIP,
    DEALS,
    Advance,
    Aim,
    Attack,
    Barter,
    BuyBase,
    BuyShip,
    ClaimSloop,
    EndTurn,
    Halt,
    HeaveTo,
    Land,
    NextPhase,
    PlayOn,
    Sabotage,
    Sail,
    Transship,
    Vanish,
    Venture,
    Ward,
)
from misty_waters.pieces import AFLOAT, DUTCHMAN, EXPERIENCE, Afloat, Nation, Vessel
from misty_waters.places import Place
from misty_waters.sea.geography import joined
from misty_waters.state import Stage, State
from misty_waters.units import owner
from ruleslawyer import effect, guard, parameter, rule

WARD_PRICE: int = parameter("ward_price")
#: What has to wait until each ship in the zone is taken or saved.
HELD_UP = (
    *(*BY_SHIP, *DEALS, Transship, Barter, BuyShip, BuyBase, ClaimSloop, PlayOn, Sabotage),
    *(Sail, HeaveTo, Advance, Halt, Aim, Attack, Land, Venture, EndTurn, NextPhase),
)


@rule("NPC.dutchman", "NPC.ward")
def comes_too_close(s: State, unit: Afloat, place: Place, dutchman: Place) -> bool:
    near = place == dutchman or joined(s, dutchman, place)
    return near and unit != DUTCHMAN and not s.warded[unit]


@rule("NPC.dutchman")
def brave_the_death_zone(s: State, unit: Afloat, here: Place, there: Place) -> None:
    """For one step of a move, by the Dutchman or by anything else."""
    if unit == DUTCHMAN:
        for other in AFLOAT:
            s.doomed[other] = s.present[other] and comes_too_close(s, other, s.at[other], there)
    elif s.present[DUTCHMAN]:
        s.doomed[unit] = any(comes_too_close(s, unit, p, s.at[DUTCHMAN]) for p in (here, there))


@guard("NPC.dutchman", *HELD_UP)
def nobody_is_doomed(s: State) -> bool:
    return not (s.present[DUTCHMAN] and any(s.doomed[unit] for unit in AFLOAT))


@guard("NPC.dutchman", Vanish, Ward)
def somebody_is_doomed(s: State) -> bool:
    moving = s.stage in (Stage.PEACE, Stage.PASSING, Stage.UNDER_WAY)
    return moving and not (s.over or nobody_is_doomed(s))


@guard("NPC.dutchman", Vanish)
def is_doomed(s: State, unit: Afloat) -> bool:
    return s.doomed[unit]


@effect("NPC.dutchman", Vanish)
def vanish(s: State, unit: Afloat) -> None:
    lose_ship(s, unit)
    if unit == s.helm:
        s.stage = Stage.PEACE


@guard("NPC.ward", Ward)
def can_be_saved(s: State, ship: Vessel) -> bool:
    player = owner(s, ship)
    return (
        is_doomed(s, ship) and player is not None and holding(s, player, EXPERIENCE) >= WARD_PRICE
    )


@effect("NPC.ward", Ward)
def ward(s: State, ship: Vessel) -> None:
    for player in Nation:
        if player is owner(s, ship):
            earn(s, player, EXPERIENCE, -WARD_PRICE)
    s.doomed[ship] = False
    s.warded[ship] = True
    bring_home(s, ship)
