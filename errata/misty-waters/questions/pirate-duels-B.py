"""A Pirate's losses are counted in duels."""

from misty_waters.aftermath import pirate_losses
from misty_waters.battle import attack
from misty_waters.boarding import duels, fight, margin
from misty_waters.pieces import PIRATES, Unit
from misty_waters.state import DEFENDER, DUELS, State, Style
from ruleslawyer import replaces


@replaces(fight)
def counting_duels(s: State) -> None:
    if s.fighter[DEFENDER] in PIRATES:
        s.pirate_duels += sum(margin(s, duel) > 0 for duel in DUELS if duel <= duels(s))
    fight(s)


@replaces(pirate_losses)
def duels_lost(s: State) -> int:
    return s.pirate_duels


@replaces(attack)
def from_nothing(s: State, unit: Unit, target: Unit, style: Style) -> None:
    s.pirate_duels = 0
    attack(s, unit, target, style)
