"""The three ways in which the game ends."""

from misty_waters.economy.treasury import keeper
from misty_waters.pieces import SILVER, Item, Nation, Unit
from misty_waters.places import BASES, ISLANDS, X
from misty_waters.state import Option, Phase, State
from misty_waters.units import allies, count, owner
from ruleslawyer import parameter, rule

ISLANDS_TO_WIN: int = parameter("islands_to_win")
ISLANDS_FOR_TWO: int = parameter("islands_for_two_sides")
LAST_ROUND: int = parameter("extended_rounds")


@rule("VICTORY.treasure", "TEAMS.victory", "OPTIONS.extended")
def bring_home(s: State, ship: Unit) -> None:
    """Wins the game, if the ship is at its own Base with the Treasure."""
    if count(s, ship, Item.TREASURE) == 0:
        return
    home = s.at[ship] in BASES and allies(s, s.flag[s.at[ship]], owner(s, ship))
    if home and not (s.doomed[ship] or s.in_use[Option.EXTENDED]):
        s.over = True
        for player in Nation:
            s.winner[player] = allies(s, player, owner(s, ship))


@rule("VOTES.auction", "TEAMS.labyrinth")
def captured_islands(s: State) -> int:
    return sum(s.flag[place] is not None for place in (*ISLANDS, X))


@rule("VICTORY.conquest", "TEAMS.victory")
def islands_needed(s: State) -> int:
    two_sides = s.in_use[Option.TEAMS] or sum(s.playing[player] for player in Nation) == 2
    return ISLANDS_FOR_TWO if two_sides else ISLANDS_TO_WIN


@rule("VICTORY.conquest", "TEAMS.labyrinth")
def holds_enough(s: State, player: Nation) -> bool:
    return sum(allies(s, s.flag[place], player) for place in (*ISLANDS, X)) >= islands_needed(s)


@rule("VICTORY.conquest")
def has_conquered(s: State, player: Nation) -> bool:
    return s.held_enough[player] and holds_enough(s, player)


@rule("VICTORY.vote", "OPTIONS.extended")
def time_is_up(s: State) -> bool:
    return s.round >= LAST_ROUND if s.in_use[Option.EXTENDED] else s.treasure_lost


@rule("VICTORY.conquest", "VICTORY.tied-conquest", "VICTORY.vote")
def check_for_the_end(s: State) -> None:
    sides = sum(has_conquered(s, p) for p in Nation if keeper(s, p, SILVER) is p)
    s.over = sides == 1
    if sides > 1 or (sides == 0 and time_is_up(s)):
        s.phase = Phase.TALLY
    for player in Nation:
        s.winner[player] = sides == 1 and has_conquered(s, player)
        s.out_of_the_vote[player] = sides > 1 and not has_conquered(s, player)
        s.held_enough[player] = holds_enough(s, player)
