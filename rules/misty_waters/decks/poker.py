"""Dice Poker."""

from misty_waters.battles.dice import showing, take_up
from misty_waters.contests import contenders, enter, go_round, keep_the_best, seat_everyone, up_next
from misty_waters.economy.treasury import earn
from misty_waters.moves import Discard, Gamble, Keep, Show
from misty_waters.pieces import SILVER, Nation
from misty_waters.state import FACES, GAMBLER, UNROLLED, Die, Stage, State
from misty_waters.turn import act
from ruleslawyer import effect, guard, parameter, rule

POKER_PRIZE: int = parameter("poker_prize")
HAND = 5


@rule("POKER.scores")
def sets(s: State, size: int) -> list[int]:
    return [face for face in FACES if showing(s, GAMBLER, face) >= size]


@rule("POKER.scores")
def runs(s: State, length: int) -> list[int]:
    """The pips of each run of this length."""
    possible = [range(low, low + length) for low in FACES]
    return [sum(run) for run in possible if all(showing(s, GAMBLER, face) > 0 for face in run)]


@rule("POKER.scores")
def full_houses(s: State) -> list[int]:
    return [3 * trio + 2 * pair for trio in sets(s, 3) for pair in sets(s, 2) if pair != trio]


@rule("POKER.scores")
def pairs_score(s: State) -> int:
    """A Pair, or Two Pairs."""
    return 2 * sum(sets(s, 2))


@rule("POKER.general")
def general_score(face: int) -> int:
    """Above the best of the table, which is 50."""
    return 50 + face


@rule("POKER.scores", "POKER.best-row")
def hand_score(s: State) -> int:
    return max(
        [
            pairs_score(s),
            *[10 + 3 * face for face in sets(s, 3)],
            *[15 + pips for pips in runs(s, 4)],
            *[20 + pips for pips in full_houses(s)],
            *[25 + 4 * face for face in sets(s, 4)],
            *[30 + pips for pips in runs(s, 5)],
            *[general_score(face) for face in sets(s, 5)],
        ]
    )


@guard("POKER.order", Gamble)
def a_card_invites_it(s: State) -> bool:
    return s.poker_card


@effect("POKER.order", Gamble)
def gamble(s: State) -> None:
    s.poker_card = False
    s.poker_winner = None
    seat_everyone(s)
    deal(s)
    act(s)


@rule("POKER.reroll")
def deal(s: State) -> None:
    s.stage = Stage.DEAL
    take_up(s, HAND, 0)


@guard("POKER.order", Discard, Keep, Show)
def holds_the_dice(s: State, player: Nation) -> bool:
    return player is up_next(s)


@guard("POKER.reroll", Discard, Keep)
def may_still_reroll(s: State) -> bool:
    return s.stage is Stage.KEEP


@guard("POKER.reroll", Discard)
def is_in_the_hand(s: State, die: Die) -> bool:
    return s.die[GAMBLER, die] != UNROLLED


@effect("POKER.reroll", Discard)
def discard(s: State, die: Die) -> None:
    s.die[GAMBLER, die] = UNROLLED


@effect("POKER.reroll", Keep)
def keep(s: State) -> None:
    s.stage = Stage.SHOW


@guard("POKER.scores", Show)
def hand_is_final(s: State) -> bool:
    return s.stage is Stage.SHOW


@effect("POKER.scores", "POKER.winner", Show)
def show(s: State, player: Nation) -> None:
    enter(s, player, hand_score(s))
    deal(s)
    if up_next(s) is None:
        keep_the_best(s)
        if contenders(s) > 1:
            go_round(s)
        else:
            leave_the_table(s)


@rule("POKER.winner", "POKER.prize")
def leave_the_table(s: State) -> None:
    s.stage = Stage.PEACE
    take_up(s, 0, 0)
    for player in Nation:
        if s.contending[player]:
            s.poker_winner = player
            earn(s, player, SILVER, POKER_PRIZE)
            s.contending[player] = False
