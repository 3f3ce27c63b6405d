"""People who were never rescued help to break a tie."""

from meltdown_2020.ending import tie_break
from meltdown_2020.state import Health, Player, State, Vehicle
from ruleslawyer import replaces


@replaces(tie_break)
def every_survivor(s: State, player: Player, health: Health) -> int:
    on_foot = sum(s.people[h, player, health] for h in s.board.hexes if not s.airfield[h])
    riding = sum(s.aboard[player, vehicle, health] for vehicle in Vehicle)
    return tie_break(s, player, health) + on_foot + riding
