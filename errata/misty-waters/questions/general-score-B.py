"""A General scores 35 and its pips."""

from misty_waters.decks.poker import general_score
from ruleslawyer import replaces


@replaces(general_score)
def points_and_pips(face: int) -> int:
    return 35 + 5 * face
