"""Sawdust Insulation and Yakhchal only add slots."""

from ruleslawyer import replaces
from the_melt.collect import sawdust_boost, yakhchal_glory
from the_melt.state import Player, Resource, State


@replaces(sawdust_boost)
def no_boost(s: State, player: Player, resource: Resource) -> int:
    return 0


@replaces(yakhchal_glory)
def no_glory(s: State, player: Player) -> int:
    return 0
