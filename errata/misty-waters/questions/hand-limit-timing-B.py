"""A discard comes between one draw and the next."""

from misty_waters.decks.draft import may_draw_on
from misty_waters.decks.hands import has_too_many
from misty_waters.pieces import Nation
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(may_draw_on)
def once_back_within_the_limit(s: State, player: Nation) -> bool:
    return not has_too_many(s, player)
