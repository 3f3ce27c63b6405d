"""A ship is sold or scrapped only when nothing would be lost with it."""

from misty_waters.moves import Scrap, SellShip
from misty_waters.pieces import CABIN_CARDS, CARGO, Item, Vessel
from misty_waters.state import State
from misty_waters.units import carries
from ruleslawyer import guard

LOAD = (*CARGO, *CABIN_CARDS, Item.PASSENGER, Item.RAFT, Item.CHEST)


@guard("SHIPYARD.scrap", Scrap, SellShip)
def is_unladen(s: State, ship: Vessel) -> bool:
    return not carries(s, ship, LOAD)
