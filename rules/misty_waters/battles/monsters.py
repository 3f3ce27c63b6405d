"""What a Sea Monster does in place of a volley."""

from misty_waters.battles.attacking import within_a_monsters_reach
from misty_waters.battles.broadside import (
    add_damage,
    after_volley,
    is_deck_crew,
    target_of_fire,
    wound,
)
from misty_waters.moves import Strike
from misty_waters.pieces import (
    CANNON,
    CAPTAINS,
    GALLEASS,
    HYDRA,
    KRAKEN,
    LEVIATHAN,
    MONSTERS,
    SAILOR,
    SHIPS,
    WHALE,
    Item,
    Ship,
    Unit,
)
from misty_waters.state import Stage, State
from misty_waters.units import lose
from ruleslawyer import effect, guard, rule


@guard("MONSTER.strike", Strike)
def monster_is_ready(s: State) -> bool:
    return s.stage is Stage.FIRE and s.fighter[s.firing] in MONSTERS


@effect("MONSTER.strike", "MONSTER.shallows", "MONSTER.npcs", Strike)
def strike(s: State) -> None:
    monster, target = s.fighter[s.firing], target_of_fire(s)
    if not within_a_monsters_reach(s, target):
        after_volley(s)
        return
    if target in SHIPS:
        maul(s, monster, target)
    elif target == GALLEASS:
        lose(s, target, SAILOR, swept_off_the_galleass(s, monster))
    else:
        add_damage(s, target, 1)
    wound(s, 2 if monster == KRAKEN else 0)


@rule("MONSTER.npcs")
def swept_off_the_galleass(s: State, monster: Unit) -> int:
    return 1


@rule("MONSTER.strike", "MONSTER.whale")
def maul(s: State, monster: Unit, ship: Ship) -> None:
    if monster == HYDRA:
        for item in Item:
            if is_deck_crew(item) and item not in CAPTAINS:
                s.aboard[ship, item] = 0
    else:
        lose(s, ship, CANNON, 1)
    if monster == LEVIATHAN:
        lose(s, ship, SAILOR, 1)
    if monster == WHALE:
        s.pushed = True
        s.cardholder = ship
