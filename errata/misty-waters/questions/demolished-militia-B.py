"""A Militia stays when its Plantation is demolished."""

from misty_waters.economy.building import demolish, set_militia
from misty_waters.pieces import Building, Ship
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(demolish)
def the_sailors_stay(s: State, ship: Ship, building: Building) -> None:
    sailors = s.militia[s.at[ship]]
    demolish(s, ship, building)
    set_militia(s, s.at[ship], sailors)
