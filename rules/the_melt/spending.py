"""Spending Contracts."""

from ruleslawyer import effect, guard, parameter, rule
from the_melt.cards import melted
from the_melt.draw import could_draw
from the_melt.hardships import is_interrupted
from the_melt.melting import melt_limit
from the_melt.moves import Spend
from the_melt.state import Benefit, Card, Phase, Player, State
from the_melt.turn import has_the_floor, is_preparing

CAP: int = parameter("draw_bonus_cap")
DRAW_COST: int = parameter("extra_draw_cost")
MELT_COST: int = parameter("extra_melt_cost")
PROTECT_COST: int = parameter("protect_cost")
BALTAZAR_RATE: int = parameter("baltazar_rate")


@rule("CONTRACT.own-turn", "PHASE.shared")
def is_own_turn(s: State, player: Player) -> bool:
    return is_preparing(s, player) or has_the_floor(s, player)


@guard("CONTRACT.own-turn", Spend)
def spends_in_time(s: State, player: Player, benefit: Benefit) -> bool:
    return is_own_turn(s, player) and not is_interrupted(s)


@rule("CONTRACT.glory", "CARD.baltazar-melted")
def glory_rate(s: State, player: Player) -> int:
    return BALTAZAR_RATE if melted(s, player, Card.BALTAZAR_USHCA) > 0 else s.usual_glory_rate


@rule("DRAW.bought", "MELT.extra", "HARDSHIP.protect", "CONTRACT.glory")
def contracts_for(s: State, player: Player, benefit: Benefit) -> int:
    if benefit is Benefit.EXTRA_DRAW:
        return DRAW_COST
    if benefit is Benefit.EXTRA_MELT:
        return MELT_COST
    return PROTECT_COST if benefit is Benefit.PROTECT else glory_rate(s, player)


@guard("CONTRACT.spending", Spend)
def holds_enough(s: State, player: Player, benefit: Benefit) -> bool:
    return contracts_for(s, player, benefit) <= s.contracts[player]


@guard("DRAW.bought", Spend)
def buys_one_draw_while_drawing(s: State, player: Player, benefit: Benefit) -> bool:
    return benefit is not Benefit.EXTRA_DRAW or (
        s.phase[player] is Phase.DRAW and not s.bought_draw[player] and could_draw(s, player)
    )


@guard("DRAW.cap", Spend)
def buys_no_draw_past_the_cap(s: State, player: Player, benefit: Benefit) -> bool:
    return benefit is not Benefit.EXTRA_DRAW or s.bonus[player] < CAP


@guard("MELT.overrun", Spend)
def buys_no_melt_after_an_overrun(s: State, player: Player, benefit: Benefit) -> bool:
    return benefit is not Benefit.EXTRA_MELT or s.melts <= melt_limit(s, player)


@rule("DRAW.bought")
def add_a_draw(s: State, player: Player) -> None:
    s.bonus[player] += 1


@effect("CONTRACT.spending", Spend)
def spend(s: State, player: Player, benefit: Benefit) -> None:
    contracts = contracts_for(s, player, benefit)
    s.contracts[player] -= contracts
    s.contract_deck += contracts
    if benefit is Benefit.EXTRA_DRAW:
        s.bought_draw[player] = True
        add_a_draw(s, player)
    elif benefit is Benefit.EXTRA_MELT:
        s.extra_melts[player] += 1
    elif benefit is Benefit.PROTECT:
        s.protected[player] = True
    else:
        s.glory[player] += 1
