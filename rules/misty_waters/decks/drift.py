"""A ship is carried one space, by a current or by the Sperm Whale."""

from misty_waters.moves import Drift
from misty_waters.npcs.dutchman import brave_the_death_zone
from misty_waters.places import AT_SEA, BLACK_SHIPS, Heading
from misty_waters.sea.geography import is_occupied, put
from misty_waters.state import Stage, State
from ruleslawyer import effect, guard


@guard("ADVENTURE.drift", Drift)
def is_adrift(s: State) -> bool:
    return s.stage is Stage.ADRIFT and s.present[s.cardholder]


@effect("ADVENTURE.drift", Drift)
def drift(s: State, heading: Heading) -> None:
    ship = s.cardholder
    here, there = s.at[ship], s.way[s.at[ship], heading]
    s.stage = Stage.PEACE
    if there in AT_SEA and there not in BLACK_SHIPS and not is_occupied(s, there):
        brave_the_death_zone(s, ship, here, there)
        put(s, ship, there)
