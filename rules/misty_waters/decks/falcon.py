"""The Aged Falcon: a bet on how soon a ship runs from one Tavern to the other."""

from misty_waters.economy.treasury import earn, holding
from misty_waters.moves import Abstain, Bribe, Fly, Wager
from misty_waters.pieces import SILVER, STARTING_WITH, Nation
from misty_waters.state import Result, Stage, State
from ruleslawyer import effect, guard, parameter, rule

STAKE: int = parameter("falcon_stake")
BRIBE: int = parameter("falcon_bribe")
PRIZE: int = parameter("falcon_prize")
PARSECS: int = parameter("falcon_parsecs")
HEAD_COUNTS = range(1, len(Nation) + 1)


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


@rule("FALCON.bets", "FALCON.bribes")
def next_to_be_asked(s: State) -> Nation | None:
    for player in STARTING_WITH[s.priority]:
        if s.waiting[player]:
            return player
    return None


@guard("FALCON.bets", "FALCON.bribes", Wager, Bribe, Abstain)
def is_asked_next(s: State, player: Nation) -> bool:
    return player is next_to_be_asked(s)


@guard("TRADING.treasury", Wager)
def affords_the_stake(s: State, player: Nation) -> bool:
    return holding(s, player, SILVER) >= STAKE


@guard("TRADING.treasury", Bribe)
def affords_the_bribe(s: State, player: Nation) -> bool:
    return holding(s, player, SILVER) >= BRIBE


@rule("FALCON.bets", "FALCON.bribes")
def chip_in(s: State, player: Nation, silver: int) -> None:
    earn(s, player, SILVER, -silver)
    s.pot += silver


@effect("FALCON.bets", Abstain)
def abstain(s: State, player: Nation) -> None:
    s.waiting[player] = False
    if next_to_be_asked(s) is None:
        s.stage = Stage.FLIGHT


@effect("FALCON.bets", Wager)
def wager(s: State, player: Nation, result: Result) -> None:
    chip_in(s, player, STAKE)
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
    chip_in(s, player, BRIBE)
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
    share = max([0, *[s.pot // n for n in HEAD_COUNTS if n == winners]])
    for player in Nation:
        if s.bet[player] is result:
            earn(s, player, SILVER, PRIZE + share)
