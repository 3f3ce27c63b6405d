"""Raising a flag on an island."""

from misty_waters.decks.exploration import is_cursed_for
from misty_waters.economy.treasury import earn
from misty_waters.ending.finale import finale_comes_early
from misty_waters.moves import Recapture
from misty_waters.npcs.movement import set_out
from misty_waters.pieces import EXPERIENCE, GALLEASS, SILVER, Building, Nation, Vessel
from misty_waters.places import ISLANDS, Island, Place, X
from misty_waters.sea.ports import has_militia, stands
from misty_waters.state import Option, State
from misty_waters.turn import act
from misty_waters.units import allies
from ruleslawyer import effect, guard, parameter, rule

CAPTURE_SILVER: int = parameter("capture_silver")
CAPTURE_EXPERIENCE: int = parameter("capture_experience")


@rule("ISLAND.capture", "ISLAND.curse")
def capture_if_explored(s: State, island: Island) -> None:
    if s.unexplored[island] == 0:
        earn(s, s.active, SILVER, CAPTURE_SILVER)
        earn(s, s.active, EXPERIENCE, CAPTURE_EXPERIENCE)
        for player in Nation:
            if is_cursed_for(s, island, player):
                s.skull_rock[player] = False
        raise_the_flag(s, island)


@rule("ISLAND.capture", "OPTIONS.early-finale")
def raise_the_flag(s: State, place: Place) -> None:
    s.flag[place] = s.active
    if finale_comes_early(s):
        set_out(s, GALLEASS)


@guard("ISLAND.recapture", "TEAMS.peace", "TEAMS.labyrinth", Recapture)
def flies_another_flag(s: State, ship: Vessel) -> bool:
    here = s.at[ship]
    if allies(s, s.flag[here], s.active):
        return False
    return (here in ISLANDS and s.flag[here] is not None) or (here == X and s.in_use[Option.TEAMS])


@guard("ISLAND.defended", Recapture)
def is_undefended(s: State, ship: Vessel) -> bool:
    return not (stands(s, s.at[ship], Building.FORT) or has_militia(s, s.at[ship]))


@effect("ISLAND.recapture", Recapture)
def recapture(s: State, ship: Vessel) -> None:
    raise_the_flag(s, s.at[ship])
    act(s)
