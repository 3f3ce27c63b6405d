"""From one Round's turns to the next's."""

from misty_waters.moves import NextPhase
from misty_waters.pieces import SHIPS, UNITS, Nation
from misty_waters.state import Favour, Phase, Stage, State
from misty_waters.trial import count_down
from misty_waters.turn import begin_first_turn_from
from ruleslawyer import effect, guard, rule


@guard("ROUND.outline", NextPhase)
def phase_is_done(s: State) -> bool:
    between_turns = s.phase in (Phase.RESET, Phase.WHEEL, Phase.NPC)
    return between_turns and s.stage is Stage.PEACE and not (s.over or s.harvest)


@effect("ROUND.outline", NextPhase)
def next_phase(s: State) -> None:
    if s.phase is Phase.RESET:
        reset(s)
        s.phase = Phase.WHEEL
        count_down(s)
    elif s.phase is Phase.WHEEL:
        s.phase = Phase.NPC
    else:
        begin_first_turn_from(s, 0)


@rule("BATTLE.once", "TAVERN.first-round", "DEALS.terms")
def reset(s: State) -> None:
    for unit in UNITS:
        s.attacked[unit] = False
    for ship in SHIPS:
        s.hourglass[ship] = False
        s.card_speed[ship] = 0
    for player, other, favour in [(a, b, f) for a in Nation for b in Nation for f in Favour]:
        s.favours[player, other, favour] = max(0, s.favours[player, other, favour] - 1)
