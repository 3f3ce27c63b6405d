"""The end of the game, and who has won."""

from meltdown_2020.airfields import evacuees
from meltdown_2020.moves import SICKNESS_MOVES, VEHICLE_MOVES, Outburst, Repair
from meltdown_2020.state import HEALTHY, ILL, LIVING, PLAYERS, Health, Player, State
from ruleslawyer import guard, rule


@guard("ENDING.at-once", Outburst, Repair, *SICKNESS_MOVES, *VEHICLE_MOVES)
def still_playing(s: State) -> bool:
    return not s.over


@rule("ENDING.winner")
def rescues(s: State, player: Player) -> int:
    return sum(evacuees(s, player, health) for health in LIVING)


@rule("ENDING.ties")
def tie_break(s: State, player: Player, health: Health) -> int:
    return evacuees(s, player, health)


@rule("ENDING.winner", "ENDING.ties")
def beats(s: State, player: Player, rival: Player) -> bool:
    lead = rescues(s, player) - rescues(s, rival)
    for health in (HEALTHY, ILL):
        if lead == 0:
            lead = tie_break(s, player, health) - tie_break(s, rival, health)
    return lead > 0


@rule("ENDING.winner", "ENDING.at-once")
def end_game(s: State) -> None:
    s.over = True
    for player in PLAYERS:
        beaten = any(beats(s, rival, player) for rival in PLAYERS if rival <= s.players)
        s.won[player] = player <= s.players and not beaten
