"""A Straight and a Pair both score."""

from misty_waters.decks.poker import hand_score, pairs_score, runs
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(hand_score)
def straight_and_pair(s: State) -> int:
    return hand_score(s) + (pairs_score(s) if len(runs(s, 4)) > 0 else 0)
