"""Why every battle ends: a measure that each of its moves lowers."""

from misty_waters.broadside import bounces
from misty_waters.dice import all_rolled, showing
from misty_waters.moves import IN_BATTLE
from misty_waters.pieces import Card
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    DEFENDER,
    FIGHTING,
    SECOND_ROW,
    UNROLLED,
    Option,
    Side,
    Stage,
    State,
)
from ruleslawyer import promise, rule

#: The stages of one throw of the dice, counted back from its end.
STEPS_LEFT = {stage: len(Stage) - n for n, stage in enumerate(Stage)}
REROLLING = (Stage.OFFICER, Stage.DECLARE, Stage.REROLL)


@promise("BATTLE.end", *IN_BATTLE, argument=True)
def every_battle_ends(before: State, after: State) -> bool:
    """Every move of a battle brings its end nearer, except a ricochet, which is rolled again."""
    if before.stage not in FIGHTING or after.stage is Stage.VERDICT:
        return True
    if after.stage not in FIGHTING:
        return False
    if before.stage is Stage.OPENING and after.stage is not Stage.OPENING:
        return True
    if after.stage is Stage.OPENING and before.stage is not Stage.OPENING:
        return False
    for was, now in (
        (throws_left(before), throws_left(after)),
        (steps_left(before), steps_left(after)),
        (choices_left(before), choices_left(after)),
    ):
        if was != now:
            return 0 <= now < was
    return bounces(before, 4) and not all_rolled(before) and not all_rolled(after)


@rule("BATTLE.end")
def throws_left(s: State) -> int:
    if s.style is BOARDING and s.in_use[Option.SIMPLIFIED]:
        return s.duels_left
    return int(not s.last_throw) + 2 * (s.reserve[ATTACKER] if s.style is BOARDING else 0)


@rule("BATTLE.end")
def steps_left(s: State) -> int:
    """In a boarding, the defender's rerolls all come before the attacker's."""
    early = s.stage in (Stage.FIRE, Stage.ROLL, Stage.ARRANGE) or (
        s.stage in REROLLING and s.acting is DEFENDER
    )
    return STEPS_LEFT[s.stage] + (len(REROLLING) if early else 0)


@rule("BATTLE.end")
def choices_left(s: State) -> int:
    unrolled = sum(showing(s, side, UNROLLED) for side in Side)
    if s.stage in (Stage.OPENING, Stage.CARDS):
        unplayed = sum(not s.played[side, card] for side in Side for card in Card)
        return 2 * unplayed + sum(not s.passed[side] for side in Side) + unrolled
    if s.stage is Stage.ARRANGE:
        return sum(s.behind[die] == 0 for die in SECOND_ROW)
    if s.stage is Stage.OFFICER:
        return sum(s.dice[side] for side in Side) - unrolled
    if s.stage is Stage.CASUALTIES:
        return s.casualties
    return unrolled + (2 * max(0, s.rerolls) if s.stage is Stage.REROLL else 0)
