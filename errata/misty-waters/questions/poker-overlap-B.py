"""A Straight and a Pair both score."""

from misty_waters.poker import hand_score, pairs_score, run_score
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(hand_score)
def straight_and_pair(s: State) -> int:
    straight = run_score(s, 4, 15)
    return hand_score(s) + (pairs_score(s) if straight > 0 else 0)
