"""Hunker Down takes Barrels, not Rafts."""

from misty_waters.pieces import Item
from misty_waters.places import ISLANDS
from misty_waters.state import State
from misty_waters.weather.wind import hunker_down
from ruleslawyer import replaces


@replaces(hunker_down)
def crates_and_barrels(s: State) -> None:
    for island in ISLANDS:
        s.ashore[island, Item.CRATE] = 0
        s.ashore[island, Item.BARREL] = 0
