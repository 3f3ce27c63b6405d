"""A Pirate's losses are counted in duels."""

from misty_waters.battles.boarding import duels, fall, margin
from misty_waters.pieces import PIRATES
from misty_waters.state import DUELS, Side, State
from ruleslawyer import replaces


@replaces(fall)
def counting_duels(s: State, side: Side, dice: int) -> None:
    if s.fighter[side] in PIRATES:
        s.dice_lost[side] += sum(margin(s, duel) > 0 for duel in DUELS if duel <= duels(s))
    else:
        fall(s, side, dice)
