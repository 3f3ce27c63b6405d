"""After a tie, all the survivors of the clash roll again."""

from misty_waters.battles.boarding import outcome, replay, throw
from misty_waters.state import ATTACKER, DEFENDER, State
from ruleslawyer import replaces


@replaces(replay)
def with_the_winners_too(s: State, we_tie: int, they_tie: int) -> None:
    we_lose, they_lose, _, _ = outcome(s)
    throw(s, s.dice[ATTACKER] - we_lose, s.dice[DEFENDER] - they_lose)
