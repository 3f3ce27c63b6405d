"""Boarding Battles."""

from misty_waters.battles.attacking import commander, is_ashore
from misty_waters.battles.broadside import fixed_guns
from misty_waters.battles.dice import take_up
from misty_waters.moves import Back, Fight
from misty_waters.pieces import CANNON, FENCERS, MILITIAS, SAILOR, VESSELS, Card
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    DEFENDER,
    DUELS,
    OTHER,
    SECOND_ROW,
    Die,
    Duel,
    Option,
    Side,
    SpareDie,
    Stage,
    State,
)
from misty_waters.units import carries, count, lose, place_of
from ruleslawyer import effect, guard, parameter, rule

MOST_DICE: int = parameter("boarding_dice")
DUEL_DICE: int = parameter("duel_dice")
FENCING_BONUS: int = parameter("fencing_bonus")
CLASH_DICE = len(DUELS)


@rule("BOARDING.dice", "PIRATE-BOARDING.dice", "MILITIA.landing")
def fighters(s: State, side: Side) -> int:
    unit = s.fighter[side]
    if is_ashore(s, side):
        return s.landed_sailors + s.landed_cannons
    if unit in VESSELS:
        return s.aboard[unit, SAILOR] + s.aboard[unit, CANNON]
    if unit in MILITIAS:
        return s.militia[place_of(s, unit)]
    return fixed_guns(s, unit)


@rule("BOARDING.limits")
def boarding_dice(s: State, side: Side) -> int:
    return max(0, min(fighters(s, side), MOST_DICE, 2 * fighters(s, OTHER[side])))


@rule("BOARDING.clashes", "SIMPLIFIED.duels")
def begin_boarding(s: State) -> None:
    ours, theirs = boarding_dice(s, ATTACKER), boarding_dice(s, DEFENDER)
    s.reserve[ATTACKER] = ours
    s.reserve[DEFENDER] = theirs
    if s.in_use[Option.SIMPLIFIED]:
        s.duels_left = max(ours, theirs)
        clash(s, 1, 1)
    elif max(ours, theirs) > CLASH_DICE:
        clash(s, (ours + 1) // 2, (theirs + 1) // 2)
    else:
        clash(s, ours, theirs)


@rule("BOARDING.clashes")
def clash(s: State, ours: int, theirs: int) -> None:
    """Take this many dice from each reserve, or all that it has."""
    ours, theirs = min(ours, s.reserve[ATTACKER]), min(theirs, s.reserve[DEFENDER])
    s.reserve[ATTACKER] -= ours
    s.reserve[DEFENDER] -= theirs
    s.last_throw = False
    throw(s, ours, theirs)


@rule("BOARDING.limits")
def throw(s: State, ours: int, theirs: int) -> None:
    take_up(s, min(ours, 2 * theirs), min(theirs, 2 * ours))
    s.stage = Stage.ROLL if min(ours, theirs) > 0 else Stage.VERDICT


@rule("BOARDING.arrange")
def larger_side(s: State) -> Side:
    """It lines up second, from its lowest die."""
    return DEFENDER if s.dice[DEFENDER] > s.dice[ATTACKER] else ATTACKER


@rule("BOARDING.arrange")
def duels(s: State) -> int:
    return min(s.dice[ATTACKER], s.dice[DEFENDER])


@rule("BOARDING.second-row")
def spare_dice(s: State) -> list[int]:
    return [die for die in SECOND_ROW if die <= abs(s.dice[ATTACKER] - s.dice[DEFENDER])]


@rule("BOARDING.arrange", "BOARDING.second-row")
def stack(s: State, side: Side, duel: int) -> list[int]:
    """A side's dice in a duel, the front one first."""
    if side is not larger_side(s):
        return [duel]
    return [s.dice[side] + 1 - duel, *[die for die in spare_dice(s) if s.behind[die] == duel]]


@rule("BOARDING.second-row", "DICE.order")
def arrange(s: State) -> None:
    if all(s.behind[die] > 0 for die in spare_dice(s)):
        s.stage = Stage.OFFICER
        s.acting = DEFENDER
    else:
        s.stage = Stage.ARRANGE
        s.acting = larger_side(s)


@guard("BOARDING.second-row", Back)
def a_spare_die(s: State, die: SpareDie, duel: Duel) -> bool:
    unplaced = die in spare_dice(s) and s.behind[die] == 0
    return s.stage is Stage.ARRANGE and unplaced and duel <= duels(s)


@guard("BOARDING.duel-size", Back)
def duel_has_room(s: State, duel: Duel) -> bool:
    return 2 + sum(s.behind[die] == duel for die in SECOND_ROW) < DUEL_DICE


@rule("BOARDING.npc-row")
def npc_duel(s: State, die: SpareDie) -> Duel:
    """Die 1 is the highest, and duel 1 has the larger side's lowest."""
    return die


@guard("BOARDING.npc-row", Back)
def npcs_back_their_weakest(s: State, side: Side, die: SpareDie, duel: Duel) -> bool:
    return commander(s, side) is not None or duel == npc_duel(s, die)


@effect("BOARDING.second-row", Back)
def back(s: State, die: SpareDie, duel: Duel) -> None:
    s.behind[die] = duel
    arrange(s)


@rule("BOARDING.fencing-master", "MILITIA.landing")
def has_fencer(s: State, side: Side) -> bool:
    return carries(s, s.fighter[side], FENCERS) and (s.landed_fencer or not is_ashore(s, side))


@rule("BOARDING.fencing-master", "BATTLE-CARDS.stand-ins")
def bonus(s: State, side: Side) -> int:
    return (FENCING_BONUS if has_fencer(s, side) else 0) + int(s.played[side, Card.BONUS])


@rule("BOARDING.cap")
def worth(s: State, side: Side, die: Die) -> int:
    return min(6, s.die[side, die] + bonus(s, side))


@rule("BOARDING.cap")
def strength(s: State, side: Side, duel: int) -> int:
    return sum(worth(s, side, die) for die in stack(s, side, duel))


@rule("BOARDING.duel")
def margin(s: State, duel: int) -> int:
    """By how much the attacker wins it."""
    return strength(s, ATTACKER, duel) - strength(s, DEFENDER, duel)


@rule("BOARDING.duel", "BOARDING.ties")
def outcome(s: State) -> tuple[int, int, int, int]:
    """The dice that the attacker and the defender lose, then those that each has in ties."""
    we_lose, they_lose, we_tie, they_tie = 0, 0, 0, 0
    for duel in DUELS:
        if duel <= duels(s):
            ours, theirs = len(stack(s, ATTACKER, duel)), len(stack(s, DEFENDER, duel))
            lead = margin(s, duel)
            we_lose += ours if lead < 0 else 0
            they_lose += theirs if lead > 0 else 0
            we_tie += ours if lead == 0 else 0
            they_tie += theirs if lead == 0 else 0
    return we_lose, they_lose, we_tie, they_tie


@guard("BOARDING.duel", Fight)
def dice_are_final(s: State) -> bool:
    return s.stage is Stage.RESULT and s.style is BOARDING


@effect("BOARDING.duel", "BOARDING.ties", "BOARDING.clashes", Fight)
def fight(s: State) -> None:
    we_lose, they_lose, we_tie, they_tie = outcome(s)
    fall(s, ATTACKER, we_lose)
    fall(s, DEFENDER, they_lose)
    if s.in_use[Option.SIMPLIFIED]:
        next_single_duel(s, we_lose, they_lose)
    elif we_tie > 0 and not s.last_throw:
        s.last_throw = True
        replay(s, we_tie, they_tie)
    else:
        clash(s, CLASH_DICE, CLASH_DICE)


@rule("BOARDING.ties")
def replay(s: State, we_tie: int, they_tie: int) -> None:
    throw(s, we_tie, they_tie)


@rule("SIMPLIFIED.duels")
def next_single_duel(s: State, we_lose: int, they_lose: int) -> None:
    s.duels_left -= 1
    for side, lost in ((ATTACKER, we_lose), (DEFENDER, they_lose)):
        s.reserve[side] += s.dice[side] - lost
    more = int(s.duels_left > 0)
    clash(s, more, more)


@rule("BOARDING.losses")
def fall(s: State, side: Side, dice: int) -> None:
    """A token for each die: Sailors first, then Cannons."""
    unit = s.fighter[side]
    s.dice_lost[side] += dice
    sailors = min(dice, s.landed_sailors if is_ashore(s, side) else count(s, unit, SAILOR))
    lose(s, unit, SAILOR, sailors)
    lose(s, unit, CANNON, dice - sailors)
    if is_ashore(s, side):
        s.landed_sailors -= sailors
        s.landed_cannons -= dice - sailors
    if unit in MILITIAS:
        s.militia[place_of(s, unit)] -= dice
