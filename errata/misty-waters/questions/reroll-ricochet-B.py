"""Only the first roll of a volley ricochets."""

from misty_waters.battles.broadside import bounces
from misty_waters.state import Stage, State
from ruleslawyer import replaces


@replaces(bounces)
def only_at_first(s: State, face: int) -> bool:
    return s.stage is Stage.ROLL and bounces(s, face)
