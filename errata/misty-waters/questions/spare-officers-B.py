"""In a battle, spare officers are deck crew too."""

from misty_waters.battles.broadside import is_deck_crew
from misty_waters.pieces import SPARES, Item
from ruleslawyer import replaces


@replaces(is_deck_crew)
def spares_too(item: Item) -> bool:
    return is_deck_crew(item) or item in SPARES
