"""Before the interpretation: each side played its cards straight after its own rerolls."""

from misty_waters.battles.cards import stop_playing_cards
from misty_waters.battles.rolling import after_rerolls
from misty_waters.state import ATTACKER, BOARDING, DEFENDER, OTHER, Side, Stage, State
from ruleslawyer import replaces


@replaces(after_rerolls)
def own_cards_next(s: State, side: Side) -> None:
    s.stage = Stage.CARDS
    s.passed[side] = False
    s.passed[OTHER[side]] = True


@replaces(stop_playing_cards)
def then_the_attackers_rerolls(s: State, side: Side) -> None:
    if s.stage is Stage.CARDS and s.style is BOARDING and side is DEFENDER:
        s.stage = Stage.OFFICER
        s.acting = ATTACKER
    else:
        stop_playing_cards(s, side)
