"""When the cards run out, turns have no Doomsday Phase."""

from meltwater.deck import any_card_in, run_out
from meltwater.state import Pile, State
from meltwater.turn import has_doomsday
from ruleslawyer import replaces


@replaces(run_out)
def leave_the_discards(s: State) -> None:
    pass


@replaces(has_doomsday)
def while_cards_last(s: State) -> bool:
    return has_doomsday(s) and (s.cards_up > 0 or not any_card_in(s, Pile.DISCARDS))
