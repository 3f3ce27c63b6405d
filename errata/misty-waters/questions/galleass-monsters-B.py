"""A player's Galleass loses the Sailors that the monster's card takes."""

from misty_waters.battles.monsters import swept_off_the_galleass
from misty_waters.pieces import GALLEASS, HYDRA, KRAKEN, LEVIATHAN, SAILOR, Unit
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(swept_off_the_galleass)
def as_the_card_says(s: State, monster: Unit) -> int:
    if s.galleass_owner is None:
        return swept_off_the_galleass(s, monster)
    if monster == HYDRA:
        return s.aboard[GALLEASS, SAILOR]
    return 2 if monster == KRAKEN else int(monster == LEVIATHAN)
