"""With no Dirty hex left, the refugee lands on Dead ground."""

from meltwater.doomsday import landing_sites
from meltwater.state import State
from ruleslawyer import Hex, replaces


@replaces(landing_sites)
def or_on_dead_ground(s: State, h: Hex) -> list[Hex]:
    sites = landing_sites(s, h)
    return sites if sites else [h]
