"""Protect answers a famine out of turn."""

from ruleslawyer import replaces
from the_melt.spending import spends_in_time
from the_melt.state import Benefit, Hardship, Player, State


@replaces(spends_in_time)
def spends_in_time_or_in_answer(s: State, player: Player, benefit: Benefit) -> bool:
    in_answer = benefit is Benefit.PROTECT and any(s.facing[player, each] for each in Hardship)
    return in_answer or spends_in_time(s, player, benefit)
