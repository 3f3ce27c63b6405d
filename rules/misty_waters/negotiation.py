"""Deals. Each move is one term that both players have agreed to."""

from misty_waters.moves import DEALS, Attack, Give, GiveCard, Grant, Land
from misty_waters.pieces import EXPERIENCE, Asset, Card, Nation, Ship, Unit
from misty_waters.ports import has_favour
from misty_waters.state import Favour, State
from misty_waters.units import nation_of, owner
from ruleslawyer import effect, guard


@guard("DEALS.parties", *DEALS)
def with_the_active_player(s: State, player: Nation, other: Nation) -> bool:
    seated = s.playing[player] and s.playing[other]
    return seated and player is not other and s.active in (player, other)


@guard("DEALS.experience", Give)
def not_experience(s: State, asset: Asset) -> bool:
    return asset is not EXPERIENCE


@guard("TRADING.treasury", Give)
def has_that_many(s: State, player: Nation, asset: Asset, count: int) -> bool:
    return count <= s.treasury[player, asset]


@guard("DEALS.treasury", Give)
def gives_something(s: State, count: int) -> bool:
    return count > 0


@effect("DEALS.treasury", Give)
def give(s: State, player: Nation, other: Nation, asset: Asset, count: int) -> None:
    s.treasury[player, asset] -= count
    s.treasury[other, asset] += count


@guard("DEALS.cards", GiveCard)
def from_hand_to_a_waiting_player(s: State, player: Nation, other: Nation, card: Card) -> bool:
    return s.hand[player, card] > 0 and other is not s.active


@effect("DEALS.cards", GiveCard)
def give_card(s: State, player: Nation, other: Nation, card: Card) -> None:
    s.hand[player, card] -= 1
    s.hand[other, card] += 1


@guard("DEALS.binding", Grant)
def never_cut_short(s: State, player: Nation, other: Nation, favour: Favour, rounds: int) -> bool:
    return rounds > s.favours[player, other, favour]


@effect("DEALS.terms", Grant)
def grant(s: State, player: Nation, other: Nation, favour: Favour, rounds: int) -> None:
    s.favours[player, other, favour] = rounds


@guard("DEALS.binding", Attack)
def keeps_the_peace(s: State, unit: Unit, target: Unit) -> bool:
    return not has_favour(s, owner(s, unit), owner(s, target), Favour.PEACE)


@guard("DEALS.binding", Land)
def keeps_the_peace_ashore(s: State, ship: Ship) -> bool:
    return not has_favour(s, nation_of(ship), s.flag[s.at[ship]], Favour.PEACE)
