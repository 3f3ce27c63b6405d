"""Deals. Each move is one term that both players have agreed to."""

from misty_waters.decks.hands import has_too_many
from misty_waters.economy.treasury import earn, holding
from misty_waters.moves import DEALS, Attack, EndTurn, Give, GiveCard, Grant, Land, Lend, Repay
from misty_waters.pieces import EXPERIENCE, SILVER, Asset, Card, Nation, Ship, Unit
from misty_waters.sea.ports import has_favour
from misty_waters.state import Favour, Option, Stage, State
from misty_waters.turn import are_seller_and_buyer, priority_is_on_offer
from misty_waters.units import allies, owner
from ruleslawyer import effect, guard, rule


@guard("DEALS.parties", *DEALS)
def with_the_active_player(s: State, player: Nation, other: Nation) -> bool:
    seated = s.playing[player] and s.playing[other]
    return seated and player is not other and may_bargain(s, player, other)


@rule("DEALS.parties", "FALCON.bribes", "OPTIONS.priority")
def may_bargain(s: State, player: Nation, other: Nation) -> bool:
    if priority_is_on_offer(s):
        return are_seller_and_buyer(s, player, other) or are_seller_and_buyer(s, other, player)
    return s.active in (player, other) or s.stage is Stage.BRIBES


@guard("DEALS.experience", Give)
def not_experience(s: State, asset: Asset) -> bool:
    return asset is not EXPERIENCE


@guard("TRADING.treasury", Give)
def has_that_many(s: State, player: Nation, asset: Asset, count: int) -> bool:
    return count <= holding(s, player, asset)


@guard("DEALS.treasury", Give, Lend)
def gives_something(s: State, count: int) -> bool:
    return count > 0


@effect("DEALS.treasury", Give)
def give(s: State, player: Nation, other: Nation, asset: Asset, count: int) -> None:
    earn(s, player, asset, -count)
    earn(s, other, asset, count)


@guard("TRADING.treasury", Lend)
def has_that_much(s: State, player: Nation, count: int) -> bool:
    return count <= holding(s, player, SILVER)


@effect("DEALS.loans", Lend)
def lend(s: State, player: Nation, other: Nation, count: int) -> None:
    give(s, player, other, SILVER, count)
    s.debt[other, player] += count


@rule("DEALS.loans")
def instalment(s: State, player: Nation, other: Nation) -> int:
    return min(s.debt[player, other], holding(s, player, SILVER))


@guard("DEALS.loans", Repay)
def can_repay(s: State, player: Nation, other: Nation) -> bool:
    return instalment(s, player, other) > 0


@effect("DEALS.loans", Repay)
def repay(s: State, player: Nation, other: Nation) -> None:
    count = instalment(s, player, other)
    s.debt[player, other] -= count
    give(s, player, other, SILVER, count)


@guard("DEALS.binding", "DEALS.loans", EndTurn)
def has_repaid(s: State, player: Nation) -> bool:
    return not (deals_bind(s) and any(can_repay(s, player, other) for other in Nation))


@rule("DEALS.binding", "OPTIONS.non-binding")
def deals_bind(s: State) -> bool:
    return not s.in_use[Option.NON_BINDING]


@guard("DEALS.cards", GiveCard)
def from_hand_to_a_waiting_player(s: State, player: Nation, other: Nation, card: Card) -> bool:
    return s.hand[player, card] > 0 and other is not s.active


@guard("TEAMS.cards", GiveCard)
def one_card_for_a_teammate(s: State, player: Nation, other: Nation) -> bool:
    return not (allies(s, player, other) and s.gave_teammate[player])


@effect("DEALS.cards", "DRAFT.hand-limit", GiveCard)
def give_card(s: State, player: Nation, other: Nation, card: Card) -> None:
    s.hand[player, card] -= 1
    s.hand[other, card] += 1
    if allies(s, player, other):
        s.gave_teammate[player] = True
    if has_too_many(s, other):
        s.stage = Stage.SHEDDING


@guard("DEALS.binding", Grant)
def never_cut_short(s: State, player: Nation, other: Nation, favour: Favour, rounds: int) -> bool:
    return rounds > s.favours[player, other, favour] or not deals_bind(s)


@effect("DEALS.terms", Grant)
def grant(s: State, player: Nation, other: Nation, favour: Favour, rounds: int) -> None:
    s.favours[player, other, favour] = rounds


@guard("DEALS.binding", Attack)
def keeps_the_peace(s: State, unit: Unit, target: Unit) -> bool:
    return not (deals_bind(s) and has_favour(s, owner(s, unit), owner(s, target), Favour.PEACE))


@guard("DEALS.binding", Land)
def keeps_the_peace_ashore(s: State, ship: Ship) -> bool:
    return not (deals_bind(s) and has_favour(s, s.active, s.flag[s.at[ship]], Favour.PEACE))
