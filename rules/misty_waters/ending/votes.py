"""The vote for Viceroy."""

from misty_waters.contests import (
    contenders,
    enter,
    go_round,
    is_beaten,
    keep_the_best,
    seat_everyone,
    up_next,
)
from misty_waters.economy.treasury import earn, holding, keeper
from misty_waters.ending.victory import captured_islands
from misty_waters.moves import Bid, Confront, Tally
from misty_waters.pieces import (
    CANNON,
    CAPTAINS,
    FENCERS,
    GUNNERS,
    SAILOR,
    SILVER,
    VESSELS,
    Asset,
    Building,
    Item,
    Nation,
)
from misty_waters.places import ISLANDS
from misty_waters.sea.ports import stands
from misty_waters.state import Phase, State
from misty_waters.units import allies, owner
from ruleslawyer import effect, guard, parameter, rule

BUILDING_VOTES: int = parameter("building_votes")
CAPTAIN_VOTES: int = parameter("captain_votes")
OFFICER_VOTES: int = parameter("officer_votes")
TROPHY_VOTES: int = parameter("trophy_votes")
RAFT_VOTES: int = parameter("raft_votes")
AUCTION_VOTES: int = parameter("auction_votes")


@rule("VOTES.crew", "VOTES.officers")
def in_fleet(s: State, player: Nation, items: tuple[Item, ...]) -> int:
    fleet = [ship for ship in VESSELS if allies(s, owner(s, ship), player)]
    return sum(s.aboard[ship, item] for ship in fleet for item in items)


@rule("VOTES.crew", "VOTES.tie-break")
def hands(s: State, player: Nation) -> int:
    militia = sum(s.militia[island] for island in ISLANDS if allies(s, s.flag[island], player))
    return in_fleet(s, player, (SAILOR, CANNON)) + militia


@rule("VOTES.tally", "VOTES.buildings", "VOTES.officers", "VOTES.trophies")
def votes_for(s: State, player: Nation) -> int:
    islands = [island for island in ISLANDS if allies(s, s.flag[island], player)]
    return (
        BUILDING_VOTES * sum(stands(s, island, each) for island in islands for each in Building)
        + CAPTAIN_VOTES * in_fleet(s, player, CAPTAINS)
        + OFFICER_VOTES * (in_fleet(s, player, GUNNERS) + in_fleet(s, player, FENCERS))
        + hands(s, player)
        + TROPHY_VOTES * (holding(s, player, Asset.PIRATE) + holding(s, player, Asset.MONSTER))
        + RAFT_VOTES * holding(s, player, Asset.RAFT)
    )


@guard("VOTES.tally", Tally)
def time_to_tally(s: State) -> bool:
    return s.phase is Phase.TALLY


@effect("VOTES.tally", "TEAMS.votes", Tally)
def tally(s: State) -> None:
    for player in Nation:
        s.votes[player] = votes_for(s, player)
        if keeper(s, player, SILVER) is not player:
            s.out_of_the_vote[player] = True  # whoever keeps the Treasury speaks for the team
    s.auctions = captured_islands(s)
    next_auction(s)


@rule("VOTES.auction", "VOTES.viceroy")
def next_auction(s: State) -> None:
    seat_everyone(s)
    s.phase = Phase.AUCTION
    if s.auctions <= 0:
        for player in Nation:
            enter(s, player, s.votes[player])
        keep_the_best(s)
        for player in Nation:
            s.pool[player] = hands(s, player) if s.contending[player] else 0
        next_roll(s)


@guard("VOTES.auction", Bid)
def yet_to_bid(s: State, player: Nation) -> bool:
    return s.phase is Phase.AUCTION and s.waiting[player]


@guard("TRADING.treasury", Bid)
def has_the_silver(s: State, player: Nation, silver: int) -> bool:
    return silver <= holding(s, player, SILVER)


@effect("VOTES.auction", "VOTES.tied-bids", Bid)
def bid(s: State, player: Nation, silver: int) -> None:
    earn(s, player, SILVER, -silver)
    enter(s, player, silver)
    if up_next(s) is None:
        open_the_bids(s)
        keep_the_best(s)
        for bidder in Nation:  # if the highest bid is nothing, it is a tie
            if contenders(s) == 1 and s.contending[bidder]:
                s.votes[bidder] += AUCTION_VOTES
        s.auctions -= 1
        next_auction(s)


@rule("VOTES.sealed")
def open_the_bids(s: State) -> None:
    for player in Nation:
        s.opened_bid[player] = s.mark[player] if s.contending[player] else 0


@rule("VOTES.viceroy", "VOTES.tie-break")
def next_roll(s: State) -> None:
    if any(s.pool[player] > 0 for player in Nation):
        for player in Nation:
            s.contending[player] = s.pool[player] > 0
        s.over = contenders(s) == 1
    else:
        s.over = True
    if s.over:
        crown(s)
    else:
        s.phase = Phase.TIE_BREAK
        go_round(s)


@rule("VOTES.viceroy", "VOTES.empty-pools")
def crown(s: State) -> None:
    for player in Nation:
        s.winner[player] = any(s.contending[each] and allies(s, each, player) for each in Nation)


@guard("VOTES.tie-break", Confront)
def next_to_roll(s: State, player: Nation) -> bool:
    return s.phase is Phase.TIE_BREAK and player is up_next(s)


@rule("VOTES.tie-break")
def rolled_lowest(s: State, player: Nation) -> bool:
    return all(s.mark[player] <= s.mark[other] for other in Nation if s.contending[other])


@effect("VOTES.tie-break", Confront)
def confront(s: State, player: Nation, face: int) -> None:
    enter(s, player, face)
    if up_next(s) is None:
        for each in Nation:
            if s.contending[each] and rolled_lowest(s, each) and is_beaten(s, each):
                s.pool[each] -= 1
        next_roll(s)
