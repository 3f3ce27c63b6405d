"""Going round the table, for a poker hand, a bid or a tie-break roll from each contender."""

from misty_waters.pieces import FROM_THE_LEFT, Nation
from misty_waters.state import State
from ruleslawyer import rule


@rule("POKER.order", "VOTES.auction", "VOTES.tie-break")
def go_round(s: State) -> None:
    for player in Nation:
        s.waiting[player] = s.contending[player]


@rule("POKER.order", "VOTES.auction")
def seat_everyone(s: State) -> None:
    for player in Nation:
        s.contending[player] = s.playing[player] and not s.out_of_the_vote[player]
    go_round(s)


@rule("POKER.order")
def up_next(s: State) -> Nation | None:
    for player in FROM_THE_LEFT[s.active]:
        if s.waiting[player]:
            return player
    return None


@rule("POKER.winner", "VOTES.auction", "VOTES.tie-break")
def enter(s: State, player: Nation, mark: int) -> None:
    s.waiting[player] = False
    s.mark[player] = mark


@rule("POKER.winner", "VOTES.auction", "VOTES.viceroy", "VOTES.tie-break")
def is_beaten(s: State, player: Nation) -> bool:
    return any(s.mark[other] > s.mark[player] for other in Nation if s.contending[other])


@rule("POKER.winner", "VOTES.auction", "VOTES.viceroy")
def keep_the_best(s: State) -> None:
    for player in Nation:
        if is_beaten(s, player):
            s.contending[player] = False


@rule("POKER.winner", "VOTES.auction", "VOTES.viceroy")
def contenders(s: State) -> int:
    return sum(s.contending[player] for player in Nation)
