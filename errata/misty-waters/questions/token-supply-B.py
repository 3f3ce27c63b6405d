"""A recruit needs a token from the box."""

from misty_waters.moves import Recruit
from misty_waters.pieces import CAPTAINS, FENCERS, GUNNERS, OFF_DUTY, SAILOR, VESSELS, Item
from misty_waters.places import ISLANDS, STORES
from misty_waters.state import State
from ruleslawyer import guard

SAILORS, OFFICERS = 50, 8
#: One token serves for an officer of either class, on duty or off.
KINDS = [(*kind, *map(OFF_DUTY.__getitem__, kind)) for kind in (CAPTAINS, GUNNERS, FENCERS)]


@guard("GAME.components", Recruit, provable=False)
def a_token_is_left(s: State, item: Item) -> bool:
    alike = next((kind for kind in KINDS if item in kind), (item,))
    afloat = sum(s.aboard[ship, each] for ship in VESSELS if s.present[ship] for each in alike)
    if item is SAILOR:
        return afloat + sum(s.militia[island] for island in ISLANDS) < SAILORS
    return afloat + sum(s.ashore[place, each] for place in STORES for each in alike) < OFFICERS
