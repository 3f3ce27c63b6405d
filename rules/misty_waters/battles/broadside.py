"""Broadside Battles."""

from misty_waters.battles.attacking import commander, is_defeated, is_sturdy, too_rough_to_aim
from misty_waters.battles.dice import showing, take_up
from misty_waters.moves import Fire, Hit, LoseCrew
from misty_waters.pieces import (
    ALL_SHIPS,
    BATTERIES,
    CANNON,
    CARAVELS,
    DECK_CREW,
    FORTS,
    FREIGHTER,
    GALLEASS,
    GUNNERS,
    MONSTERS,
    PIRATES,
    SAILOR,
    SERPENT,
    SHIPS,
    Item,
    Unit,
)
from misty_waters.state import BROADSIDE, DICE, OTHER, Side, Stage, State
from misty_waters.units import carries, count, lose
from ruleslawyer import effect, guard, parameter, rule

FORT_CANNONS: int = parameter("fort_cannons")
PIRATE_CANNONS: int = parameter("pirate_cannons")
CARAVEL_CANNONS: int = parameter("caravel_cannons")
BATTERY_CANNONS: int = parameter("battery_cannons")
SIXES_TO_WRECK: int = parameter("sixes_to_wreck")


@rule("BROADSIDE.counterattack")
def target_of_fire(s: State) -> Unit:
    return s.fighter[OTHER[s.firing]]


@rule("BROADSIDE.npc-dice")
def full_strength(unit: Unit) -> int:
    if unit in FORTS:
        return FORT_CANNONS
    if unit in PIRATES:
        return PIRATE_CANNONS
    if unit in CARAVELS:
        return CARAVEL_CANNONS
    return BATTERY_CANNONS if unit in BATTERIES else 0


@rule("BROADSIDE.npc-dice")
def fixed_guns(s: State, unit: Unit) -> int:
    return max(0, full_strength(unit) - s.damage[unit])


@rule("BROADSIDE.dice", "BROADSIDE.gunner", "MONSTER.serpent", "BROADSIDE.one-sided")
def guns(s: State, side: Side) -> int:
    unit = s.fighter[side]
    if too_rough_to_aim(s, unit):
        return 0
    if unit not in SHIPS:
        return fixed_guns(s, unit)
    hands = SAILOR if s.fighter[OTHER[side]] == SERPENT else CANNON
    return min(len(DICE), s.aboard[unit, hands] + int(carries(s, unit, GUNNERS)))


@rule("BROADSIDE.dice")
def take_aim(s: State, side: Side) -> None:
    s.stage = Stage.FIRE
    s.firing = side
    s.acting = side
    take_up(s, 0, 0)


@guard("BROADSIDE.dice", Fire)
def guns_are_ready(s: State) -> bool:
    return s.stage is Stage.FIRE and s.fighter[s.firing] not in MONSTERS


@guard("BROADSIDE.dice", Fire)
def a_die_for_each_gun(s: State, side: Side, dice: int) -> bool:
    return dice <= guns(s, side)


@guard("BROADSIDE.npc-dice", Fire)
def npcs_hold_nothing_back(s: State, side: Side, dice: int) -> bool:
    return commander(s, side) is not None or dice == guns(s, side)


@effect("BROADSIDE.dice", Fire)
def fire(s: State, side: Side, dice: int) -> None:
    if dice == 0:
        after_volley(s)
    else:
        s.stage = Stage.ROLL
        s.dice[side] = dice


@rule("BROADSIDE.ricochet", "TARGET.freighter")
def bounces(s: State, face: int) -> bool:
    between_ships = all(s.fighter[side] in ALL_SHIPS for side in Side)
    volley = s.style is BROADSIDE and s.stage not in (Stage.DEAL, Stage.SHOW)
    return face in (4, 5) and volley and between_ships and target_of_fire(s) != FREIGHTER


@guard("BROADSIDE.hull", Hit)
def volley_is_final(s: State) -> bool:
    return s.stage is Stage.RESULT and s.style is BROADSIDE


@effect("BROADSIDE.hull", "BROADSIDE.crew", "BROADSIDE.miss", "TARGET.galleass", Hit)
def hit(s: State) -> None:
    target, ones = target_of_fire(s), showing(s, s.firing, 1)
    if target in SHIPS:
        lose(s, target, CANNON, showing(s, s.firing, 6))
    elif target == GALLEASS:
        lose(s, target, SAILOR, ones)
    else:
        add_damage(s, target, markers(s, target))
    wound(s, ones)


@rule("TARGET.sturdy", "TARGET.battery", "TARGET.freighter", "MONSTER.kill")
def markers(s: State, target: Unit) -> int:
    sixes = showing(s, s.firing, 6)
    if target in MONSTERS:
        return min(1, showing(s, s.firing, s.killing_roll[target]))
    if target == FREIGHTER:
        return min(1, sixes + showing(s, s.firing, 2))
    return 2 if is_sturdy(target) and sixes >= SIXES_TO_WRECK else min(1, sixes)


@rule("REWARD.freighter")
def is_dismasted(s: State) -> bool:
    """Of a beaten Freighter: if no 6 sank it, a 2 disabled it."""
    return showing(s, s.firing, 6) == 0


@rule("TARGET.sturdy")
def add_damage(s: State, unit: Unit, number: int) -> None:
    s.damage[unit] = min(2, s.damage[unit] + number)


@rule("BROADSIDE.crew")
def is_deck_crew(item: Item) -> bool:
    return item in DECK_CREW


@rule("BROADSIDE.crew", "CREW.losses")
def wound(s: State, number: int) -> None:
    """The target owes this many of its deck crew, if it is a player's ship and has them."""
    target = target_of_fire(s)
    crew = sum(count(s, target, item) for item in Item if is_deck_crew(item))
    s.casualties = min(number, crew) if target in SHIPS else 0
    if s.casualties > 0:
        s.stage = Stage.CASUALTIES
    else:
        after_volley(s)


@guard("CREW.losses", LoseCrew)
def owes_a_casualty(s: State, side: Side) -> bool:
    return s.stage is Stage.CASUALTIES and side is not s.firing


@guard("CREW.losses", LoseCrew)
def is_on_deck(s: State, side: Side, item: Item) -> bool:
    return is_deck_crew(item) and count(s, s.fighter[side], item) > 0


@effect("CREW.losses", LoseCrew)
def lose_crew(s: State, side: Side, item: Item) -> None:
    lose(s, s.fighter[side], item, 1)
    wound(s, s.casualties - 1)


@rule("BROADSIDE.counterattack")
def after_volley(s: State) -> None:
    if s.last_throw or is_defeated(s, target_of_fire(s)):
        s.stage = Stage.VERDICT
    else:
        s.last_throw = True
        take_aim(s, OTHER[s.firing])
