"""Only an NPC's highest die has a set place in the second row."""

from misty_waters.battles.boarding import npcs_back_their_weakest
from misty_waters.state import Duel, Side, SpareDie, State
from ruleslawyer import replaces


@replaces(npcs_back_their_weakest)
def only_with_the_highest(s: State, side: Side, die: SpareDie, duel: Duel) -> bool:
    return npcs_back_their_weakest(s, side, die, duel) or (die > 1 and duel > 1)
