"""A unit defects even with no piece in the supply: a spare is found."""

from meltwater.starvation import piece_to_defect_with
from meltwater.state import Colour, State
from ruleslawyer import replaces


@replaces(piece_to_defect_with)
def always(s: State, colour: Colour) -> bool:
    return True
