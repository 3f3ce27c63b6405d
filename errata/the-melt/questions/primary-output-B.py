"""Crowns, listed second, are boosted."""

from ruleslawyer import replaces
from the_melt.collect import primary_of_two
from the_melt.state import CROWNS, Card, Resource, State


@replaces(primary_of_two)
def always_crowns(s: State, card: Card) -> Resource:
    return CROWNS
