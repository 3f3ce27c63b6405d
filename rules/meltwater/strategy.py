"""How simulated players size up a position. None of this is a rule."""

from meltwater.moves import Attack, Concede, Threaten
from meltwater.state import BLUE, CIVILIAN, DIRTY, RED, SOLDIER, Colour, State
from meltwater.support import capacity
from ruleslawyer import Game, Move, Strategy

#: What a unit is worth, where a fed civilian on clean ground is 1.
SOLDIER_BONUS, HUNGRY, ON_DIRTY_GROUND = 0.3, 0.2, 0.85


class Survival(Strategy, counts="turn"):
    def sides(self, game: Game[State]) -> tuple[Colour, ...]:
        return BLUE, RED

    def decider(self, game: Game[State], move: Move) -> Colour:
        return game.position.active

    def winners(self, game: Game[State]) -> list[Colour]:
        return [side for side in (BLUE, RED) if side is game.position.winner]

    def ending(self, game: Game[State]) -> str:
        if game.position.winner is None:
            return "nobody wins"
        return {
            Attack: "the last unit dies in an attack",
            Threaten: "the last unit dies under threat",
            Concede: "a player concedes",
        }.get(type(game.record[-1]), "the last unit starves or defects")

    def evaluate(self, game: Game[State], side: Colour) -> float:
        return strength(game, side) - strength(game, RED if side is BLUE else BLUE)


def strength(game: Game[State], side: Colour) -> float:
    """A side's units, counting for little where they can't be fed."""
    s, total = game.position, 0.0
    for h in s.board.hexes:
        soldiers = s.units[h, side, SOLDIER]
        if units := soldiers + s.units[h, side, CIVILIAN]:
            fed = min(units, game.ask(capacity, h))
            total += fed * (ON_DIRTY_GROUND if s.marker[h] is DIRTY else 1)
            total += (units - fed) * HUNGRY + soldiers * SOLDIER_BONUS
    return total
