"""Silver, Experience and trophies."""

from misty_waters.pieces import EXPERIENCE, NATIONS, SEATS, SILVER, Asset, Nation
from misty_waters.state import Option, State
from ruleslawyer import rule


@rule("TEAMS.treasury")
def keeper(s: State, player: Nation, asset: Asset) -> Nation:
    """In whose name it is held. A team's Treasury is in Blue's or Red's."""
    shared = s.in_use[Option.TEAMS] and asset is not EXPERIENCE and SEATS[player] >= 2
    return NATIONS[SEATS[player] - 2] if shared else player


@rule("TRADING.treasury")
def holding(s: State, player: Nation, asset: Asset) -> int:
    return s.treasury[keeper(s, player, asset), asset]


@rule("TRADING.treasury")
def earn(s: State, player: Nation, asset: Asset, number: int) -> None:
    s.treasury[keeper(s, player, asset), asset] += number


@rule("TRADING.treasury")
def forfeit(s: State, player: Nation, asset: Asset, number: int) -> None:
    """As much as the player has."""
    earn(s, player, asset, -min(number, holding(s, player, asset)))


@rule("TRADING.treasury")
def affords(s: State, price: int) -> bool:
    return holding(s, s.active, SILVER) >= price


@rule("TRADING.treasury")
def pay(s: State, price: int) -> None:
    earn(s, s.active, SILVER, -price)
