"""A neutral flees empty-handed."""

from meltwater.moves import Flee
from meltwater.state import NEUTRAL, Colour, State
from ruleslawyer import guard


@guard("FLEE.stockpile", Flee)
def neutrals_carry_nothing(s: State, colour: Colour, stockpiles: int) -> bool:
    return colour is not NEUTRAL or stockpiles == 0
