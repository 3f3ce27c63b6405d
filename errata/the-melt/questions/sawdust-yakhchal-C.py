"""Sawdust Insulation and Yakhchal only produce."""

from ruleslawyer import replaces
from the_melt.ice_house import is_unlimited
from the_melt.state import Player, State


@replaces(is_unlimited)
def never_unlimited(s: State, player: Player) -> bool:
    return False
