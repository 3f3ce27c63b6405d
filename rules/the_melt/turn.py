"""Whose turn it is, the order of the phases, and cleanup."""

from ruleslawyer import effect, guard, parameter, rule
from the_melt.cards import shift
from the_melt.chronicles import chronicle_is_due, end_round
from the_melt.contracts import rivals_shadow
from the_melt.events import is_held_over
from the_melt.hardships import is_interrupted
from the_melt.moves import ACTING, ANSWERS, ROUTINE, EndPhase, EndTurn, Reveal, Spend
from the_melt.state import CARDS, DISCARD, HAND, PLAYED, PLAYERS, TYPES, Phase, Player, State

SHARING_PLAYERS: int = parameter("players_to_share_phases")
NEXT_PHASE = {Phase.DRAW: Phase.PLAY, Phase.PLAY: Phase.BUY, Phase.BUY: Phase.MELT}


@guard("PHASE.target", *ROUTINE, *ANSWERS, Spend, Reveal)
def game_goes_on(s: State) -> bool:
    return not s.over


@guard("PHASE.players", *ROUTINE, *ANSWERS, Spend)
def is_seated(s: State, player: Player) -> bool:
    return player <= s.players


@guard("CHRONICLE.pace", *ROUTINE, Spend)
def chronicle_comes_first(s: State) -> bool:
    return not chronicle_is_due(s)


@guard("ICE-HOUSE.demolition", "HARDSHIP.ice-famine", *ROUTINE, Reveal)
def losses_come_first(s: State) -> bool:
    return not is_interrupted(s)


@rule("PHASE.shared")
def is_preparing(s: State, player: Player) -> bool:
    return s.phase[player] in (Phase.COLLECT, Phase.DRAW)


@rule("PHASE.order", "PHASE.shared")
def phase_for(s: State, player: Player) -> Phase:
    """The active player's phase, unless this player is still preparing."""
    return s.phase[player] if is_preparing(s, player) else s.phase[s.active]


@guard("PHASE.clockwise", "PHASE.shared", *ACTING)
def has_the_floor(s: State, player: Player) -> bool:
    return player == s.active and not any(is_preparing(s, p) for p in PLAYERS if p != player)


@guard("PHASE.order", EndPhase)
def ends_the_present_phase(s: State, player: Player, phase: Phase) -> bool:
    return phase is s.phase[player] and phase in NEXT_PHASE


@guard("PHASE.clockwise", "PHASE.shared", EndPhase)
def waits_for_the_floor(s: State, player: Player) -> bool:
    return is_preparing(s, player) or has_the_floor(s, player)


@effect("PHASE.order", EndPhase)
def end_phase(s: State, player: Player, phase: Phase) -> None:
    s.phase[player] = NEXT_PHASE[phase]
    s.baltazar_melts = 0
    s.just_bought_event = False


@guard("PHASE.order", EndTurn)
def cleanup_comes_last(s: State, player: Player) -> bool:
    return s.phase[player] is Phase.MELT


@effect("PHASE.cleanup", "PHASE.crowns", "PHASE.target", EndTurn)
def clean_up(s: State, player: Player) -> None:
    for card in CARDS:
        shift(s, player, card, PLAYED, DISCARD, s.cards[player, PLAYED, card])
        if not is_held_over(card):
            shift(s, player, card, HAND, DISCARD, s.cards[player, HAND, card])
    s.crowns[player] = 0
    rivals_shadow(s, player)
    forget_the_turn(s, player)
    if s.glory[player] >= s.glory_target:
        s.over = True
    else:
        pass_the_turn(s, player)


@rule("PHASE.cleanup")
def forget_the_turn(s: State, player: Player) -> None:
    s.bonus[player] = 0
    s.bought_draw[player] = False
    s.drawn[player] = 0
    s.put_under[player] = 0
    s.extra_melts[player] = 0
    s.plays = 0
    s.melts = 0
    s.conveyor_uses = 0
    for kind in TYPES:
        s.plays_of[kind] = 0
    for p in PLAYERS:
        s.followed[p] = False


@rule("PHASE.clockwise")
def pass_the_turn(s: State, player: Player) -> None:
    s.phase[player] = Phase.WAITING
    if player < s.players:
        s.active = player + 1
        if s.phase[s.active] is Phase.WAITING:
            s.phase[s.active] = Phase.COLLECT
    else:
        end_round(s)
        begin_round(s)


@rule("PHASE.shared")
def shares_phases(s: State) -> bool:
    return s.players >= SHARING_PLAYERS


@rule("PHASE.first-player", "PHASE.shared")
def begin_round(s: State) -> None:
    s.active = 1
    for p in PLAYERS:
        if p == 1 or (shares_phases(s) and p <= s.players):
            s.phase[p] = Phase.COLLECT
