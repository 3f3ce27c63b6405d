"""Earning Contracts."""

from ruleslawyer import effect, guard, parameter, rule
from the_melt.moves import Follow
from the_melt.state import Player, State

SHADOW_CARDS: int = parameter("shadow_cards")


@rule("CONTRACT.deck")
def draw_contracts(s: State, player: Player, wanted: int) -> None:
    drawn = min(wanted, s.contract_deck)
    s.contract_deck -= drawn
    s.contracts[player] += drawn


@rule("CONTRACT.shadow")
def rivals_shadow(s: State, player: Player) -> None:
    if s.players == 2 and s.plays >= SHADOW_CARDS:
        draw_contracts(s, 2 if player == 1 else 1, 1)


@guard("CONTRACT.shadow", "CONTRACT.follow", Follow)
def more_than_two_play(s: State) -> bool:
    return s.players > 2


@guard("CONTRACT.follow", Follow)
def in_a_rivals_turn(s: State, player: Player) -> bool:
    return player != s.active


@guard("CONTRACT.follow-cue", Follow)
def once_after_a_card_is_played(s: State, player: Player) -> bool:
    return s.plays > 0 and not s.followed[player]


@effect("CONTRACT.follow", Follow)
def follow(s: State, player: Player) -> None:
    s.followed[player] = True
    draw_contracts(s, player, 1)
