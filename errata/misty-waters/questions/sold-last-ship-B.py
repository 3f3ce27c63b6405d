"""A last ship is sold only if another can then be bought."""

from misty_waters.economy.ships import BOARDS
from misty_waters.economy.shipyard import at_a_base, not_the_last_ship, resale_price
from misty_waters.economy.treasury import holding
from misty_waters.pieces import SILVER, Hull, Ship
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(at_a_base)
def and_never_stranded(s: State, ship: Ship) -> bool:
    purse = holding(s, s.active, SILVER) + resale_price(ship)
    solvent = any(purse >= BOARDS[hull].cost for hull in Hull)
    return at_a_base(s, ship) and (solvent or not_the_last_ship(s))
