"""No monster rises under the conquistadors' Galleass."""

from misty_waters.decks.events import rise
from misty_waters.pieces import GALLEASS, Monster
from misty_waters.places import Place
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(rise)
def but_not_under_the_galleass(s: State, monster: Monster, place: Place) -> None:
    if not (s.present[GALLEASS] and s.at[GALLEASS] == place and s.galleass_owner is None):
        rise(s, monster, place)
