"""Hunker Down takes Barrels, not Rafts."""

from ruleslawyer import replaces


@replaces(hunker_down)
def crates_and_barrels(s: State) -> None:
    for island in ISLANDS:
        s.ashore[island, Item.CRATE] = 0
        s.ashore[island, Item.BARREL] = 0
