"""A Chronicle strikes again in its second round."""

from ruleslawyer import replaces
from the_melt.chronicles import end_round, rounds_between_chronicles, take_effect
from the_melt.state import State


@replaces(end_round)
def end_round_and_strike_again(s: State) -> None:
    end_round(s)
    if s.chronicle > 0 and s.chronicle_rounds < rounds_between_chronicles(s):
        take_effect(s)
