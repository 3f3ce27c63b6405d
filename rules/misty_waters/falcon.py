"""The Aged Falcon: a bet on how soon a ship runs from one Tavern to the other."""

from misty_waters.moves import Abstain, Bribe, Fly, Wager
from misty_waters.pieces import SILVER, STARTING_WITH, Nation
from misty_waters.state import Result, Stage, State
from misty_waters.treasury import earn, holding
from ruleslawyer import effect, guard, parameter, rule

STAKE: int = parameter("falcon_stake")
BRIBE: int = parameter("falcon_bribe")
PRIZE: int = parameter("falcon_prize")
PARSECS: int = parameter("falcon_parsecs")


@rule("FALCON.bets")
def open_the_book(s: State) -> None:
    s.stage = Stage.BETS
    s.pot = 0
    s.parsecs = 0
    s.flown = 0
    for player in Nation:
        s.bet[player] = None
        s.waiting[player] = s.playing[player]


@guard("FALCON.bets", Wager)
def bets_are_open(s: State) -> bool:
    return s.stage is Stage.BETS


@guard("FALCON.bribes", Bribe)
def bribes_are_open(s: State) -> bool:
    return s.stage is Stage.BRIBES


@guard("FALCON.bets", Abstain)
def the_table_is_asked(s: State) -> bool:
    return s.stage in (Stage.BETS, Stage.BRIBES)


@guard("FALCON.bets", "FALCON.bribes", Wager, Bribe, Abstain)
def is_asked_next(s: State, player: Nation) -> bool:
    for each in STARTING_WITH[s.priority]:
        if s.waiting[each]:
            return each is player
    return False


@rule("FALCON.bets", "FALCON.bribes")
def asking_price(s: State) -> int:
    return STAKE if s.stage is Stage.BETS else BRIBE


@guard("TRADING.treasury", Wager, Bribe)
def can_chip_in(s: State, player: Nation) -> bool:
    return holding(s, player, SILVER) >= asking_price(s)


@rule("FALCON.bets", "FALCON.bribes")
def chip_in(s: State, player: Nation) -> None:
    earn(s, player, SILVER, -asking_price(s))
    s.pot += asking_price(s)


@effect("FALCON.bets", Abstain)
def abstain(s: State, player: Nation) -> None:
    s.waiting[player] = False
    if not any(s.waiting[each] for each in Nation):
        s.stage = Stage.FLIGHT


@effect("FALCON.bets", Wager)
def wager(s: State, player: Nation, result: Result) -> None:
    chip_in(s, player)
    s.bet[player] = result
    abstain(s, player)


@guard("FALCON.flight", Fly)
def is_in_flight(s: State) -> bool:
    return s.stage is Stage.FLIGHT


@rule("FALCON.bribes")
def is_a_paid_player(s: State, player: Nation) -> bool:
    return s.bet[player] is not None


@effect("FALCON.flight", "FALCON.bribes", Fly)
def fly(s: State, face: int) -> None:
    s.parsecs += 1
    for player in Nation:
        s.waiting[player] = is_a_paid_player(s, player)
        if s.waiting[player]:
            s.stage = Stage.BRIBES
    move_the_falcon(s, face)


@effect("FALCON.bribes", Bribe)
def bribe(s: State, player: Nation, result: Result) -> None:
    chip_in(s, player)
    abstain(s, player)
    move_the_falcon(s, 1 if result is Result.SUCCESS else -1)


@rule("FALCON.flight")
def move_the_falcon(s: State, spaces: int) -> None:
    s.flown = max(0, s.flown + spaces)
    if s.flown >= s.falcon_route:
        pay_out(s, Result.SUCCESS if s.parsecs <= PARSECS else Result.FAILURE)


@rule("FALCON.winnings")
def pay_out(s: State, result: Result) -> None:
    s.stage = Stage.PEACE
    winners = sum(s.bet[player] is result for player in Nation)
    # The prover divides only by a constant.
    share = max([0, *[s.pot // n for n in range(1, 5) if n == winners]])
    for player in Nation:
        if s.bet[player] is result:
            earn(s, player, SILVER, PRIZE + share)
