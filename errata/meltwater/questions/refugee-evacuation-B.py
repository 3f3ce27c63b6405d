"""Before the refugee lands, each neutral in a Dead hex leaves for the nearest Dirty one."""

from meltwater.doomsday import nearest, refugee_last
from meltwater.moves import LandRefugee
from meltwater.state import CIVILIAN, DEAD, DIRTY, NEUTRAL, Colour, Phase, State
from meltwater.units import count, move
from ruleslawyer import Hex, Move, effect, guard


class Evacuate(
    Move, clause="REFUGEE.diverted", says="{player} evacuates a refugee from {origin} to {to}"
):
    player: Colour
    origin: Hex
    to: Hex


@guard("TURN.phases", Evacuate)
def after_the_tokens(s: State, player: Colour) -> bool:
    resolving = not s.over and s.phase is Phase.DOOMSDAY and player is s.active
    return resolving and refugee_last(s)


@guard("REFUGEE.diverted", Evacuate)
def is_stranded(s: State, origin: Hex) -> bool:
    return s.marker[origin] is DEAD and count(s, origin, NEUTRAL) > 0


@guard("REFUGEE.diverted", Evacuate)
def to_the_nearest_dirty_hex(s: State, origin: Hex, to: Hex) -> bool:
    return to in nearest(s, origin, [h for h in s.board.hexes if s.marker[h] is DIRTY])


@effect("REFUGEE.diverted", Evacuate)
def evacuate(s: State, origin: Hex, to: Hex) -> None:
    move(s, origin, to, NEUTRAL, CIVILIAN)


@guard("REFUGEE.diverted", LandRefugee)
def nobody_left_to_evacuate(s: State) -> bool:
    somewhere = any(s.marker[h] is DIRTY for h in s.board.hexes)
    return not (somewhere and any(is_stranded(s, h) for h in s.board.hexes))
