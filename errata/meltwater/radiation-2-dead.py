"""Before the note, as inferred: a token that hit a Dead hex was lost."""

from meltwater.doomsday import token_spreads
from meltwater.state import DIRTY, State
from ruleslawyer import Hex, replaces


@replaces(token_spreads)
def only_from_a_dirty_hex(s: State, hit: Hex) -> bool:
    return s.marker[hit] is DIRTY
