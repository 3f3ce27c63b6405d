"""Why every battle ends: measures that each of its moves lowers."""

from misty_waters.battles.broadside import bounces
from misty_waters.battles.dice import all_rolled
from misty_waters.moves import IN_BATTLE
from misty_waters.pieces import Card
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    DEFENDER,
    DICE,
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
    if (before.stage is Stage.OPENING) != (after.stage is Stage.OPENING):
        return before.stage is Stage.OPENING
    # The first of these measures to change must fall.
    for was, now in (
        (throws_left(before), throws_left(after)),
        (steps_left(before), steps_left(after)),
        (owed(before), owed(after)),
    ):
        if was != now:
            return 0 <= now < was
    if has_chosen(before, after) or has_chosen(after, before):
        return not has_chosen(after, before)
    if has_rolled(before, after) or has_rolled(after, before):
        return not has_rolled(after, before)
    return bounces(before, 4) and not all_rolled(before)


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
def owed(s: State) -> int:
    if s.stage is Stage.CASUALTIES:
        return s.casualties
    return s.rerolls if s.stage is Stage.REROLL else 0


@rule("BATTLE.end")
def has_chosen(one: State, other: State) -> bool:
    """Whether the other has used up a choice that the one still has."""
    return (
        any(other.played[e, card] and not one.played[e, card] for e in Side for card in Card)
        or any(other.passed[side] and not one.passed[side] for side in Side)
        or any(other.behind[die] > 0 and one.behind[die] == 0 for die in SECOND_ROW)
        or (one.stage is Stage.OFFICER and has_rolled(other, one))
    )


@rule("BATTLE.end")
def has_rolled(one: State, other: State) -> bool:
    """Whether the other has rolled a die that the one hasn't."""
    return any(one.die[e, die] == UNROLLED != other.die[e, die] for e in Side for die in DICE)
