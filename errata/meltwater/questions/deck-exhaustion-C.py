"""When the last card has been resolved, the game is drawn."""

from meltwater.deck import any_card_in, run_out
from meltwater.state import Pile, State
from ruleslawyer import replaces


@replaces(run_out)
def call_a_draw(s: State) -> None:
    if s.cards_up == 0 and any_card_in(s, Pile.DISCARDS):
        s.over = True
