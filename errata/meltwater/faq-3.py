"""Before the answer, as inferred: the refugee landed in the card's hex, Dead or not."""

from meltwater.doomsday import landing_sites
from meltwater.state import State
from ruleslawyer import Hex, replaces


@replaces(landing_sites)
def where_the_card_says(s: State, h: Hex) -> list[Hex]:
    return [h]
