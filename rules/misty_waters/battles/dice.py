"""The dice on the table. Each side's are numbered from 1, highest first as they were rolled."""

from misty_waters.moves import Back, Fight, Hit, Pass, PlayCard, Show, Spend
from misty_waters.state import ATTACKER, DEFENDER, DICE, SECOND_ROW, UNROLLED, Side, Stage, State
from ruleslawyer import guard, rule


@rule("DICE.roll")
def take_up(s: State, attacker: int, defender: int) -> None:
    s.dice[ATTACKER] = attacker
    s.dice[DEFENDER] = defender
    for die in DICE:
        s.die[ATTACKER, die] = UNROLLED
        s.die[DEFENDER, die] = UNROLLED
    for die in SECOND_ROW:
        s.behind[die] = 0


@rule("DICE.roll")
def showing(s: State, side: Side, face: int) -> int:
    return sum(s.die[side, die] == face for die in DICE if die <= s.dice[side])


@rule("DICE.roll")
def in_hand(s: State, side: Side) -> bool:
    return showing(s, side, UNROLLED) > 0


@guard("DICE.roll", Pass, PlayCard, Spend, Back, Hit, Fight, Show)
def all_rolled(s: State) -> bool:
    """Dice that an officer picks up are rolled together, once the rest have been kept."""
    return s.stage is Stage.OFFICER or not (in_hand(s, ATTACKER) or in_hand(s, DEFENDER))


@rule("DICE.roll")
def roller(s: State) -> Side:
    return ATTACKER if in_hand(s, ATTACKER) else DEFENDER


@rule("DICE.roll")
def sort_in(s: State, side: Side, face: int) -> None:
    for die in DICE:
        if s.die[side, die] < face:
            lower = s.die[side, die]
            s.die[side, die] = face
            face = lower


@rule("DICE.roll")
def put_back(s: State, side: Side, face: int) -> None:
    """A rerolled die keeps its place, and so its duel."""
    for die in DICE:
        if s.die[side, die] == UNROLLED:
            s.die[side, die] = face
            return
