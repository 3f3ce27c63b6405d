"""How simulated players size up a position. None of this is a rule."""

from meltdown_2020.ending import rescues
from meltdown_2020.passengers import passengers
from meltdown_2020.state import LIVING, Player, State, Vehicle
from ruleslawyer import Game, Strategy

#: What things are worth, where a rescue is 1. A driver is worth more on the road than flown out.
PASSENGER, DRIVER, HEX_TO_GO = 0.6, 3, 0.02


class Evacuation(Strategy, counts="round"):
    def sides(self, game: Game[State]) -> range:
        return range(1, game.position.players + 1)

    def winners(self, game: Game[State]) -> list[int]:
        return [player for player, won in game.position.won.items() if won]

    def ending(self, game: Game[State]) -> str:
        return str(game.position.ending)

    def evaluate(self, game: Game[State], side: Player) -> float:
        """Each vehicle heads for people while it is empty, and then for an airfield."""
        s = game.position
        airfields = [h for h in s.board.hexes if s.airfield[h]]
        waiting = [
            h
            for h in s.board.hexes
            if not s.airfield[h] and any(s.people[h, side, health] for health in LIVING)
        ]
        worth: float = game.ask(rescues, side)
        for vehicle in Vehicle:
            if (at := s.at[side, vehicle]) is not None:
                aboard = game.ask(passengers, side, vehicle)
                goals = waiting if waiting and not aboard else airfields
                to_go = min((s.board.distance(at, h) for h in goals), default=0)
                worth += DRIVER * bool(waiting) + PASSENGER * aboard - HEX_TO_GO * to_go
        return worth
