"""With nothing clean left, the token that kills a Dirty hex goes no further."""

from meltwater.doomsday import last_sites
from meltwater.state import DEAD, State
from ruleslawyer import Hex, replaces


@replaces(last_sites)
def only_from_a_dead_hex(s: State, hit: Hex) -> list[Hex]:
    return last_sites(s, hit) if s.marker[hit] is DEAD else []
