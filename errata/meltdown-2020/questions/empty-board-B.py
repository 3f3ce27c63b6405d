"""The game ends with a round that leaves nobody to rescue."""

from meltdown_2020.ending import end_game
from meltdown_2020.rounds import end_round
from meltdown_2020.state import FLEET, LIVING, PLAYERS, Driver, Ending, State
from ruleslawyer import replaces


@replaces(end_round)
def end_round_or_game(s: State) -> None:
    land = [h for h in s.board.hexes if not s.airfield[h]]
    on_foot = any(s.people[h, p, k] > 0 for h in land for p in PLAYERS for k in LIVING)
    if on_foot or any(s.driver[p, v] is Driver.DRIVING for p, v in FLEET):
        end_round(s)
    else:
        s.ending = Ending.EMPTY
        end_game(s)
