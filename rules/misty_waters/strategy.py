"""How simulated players size up a position in the trial. None of this is a rule."""

from misty_waters.battle import victor
from misty_waters.moves import DEALS, WITH_A_PRIZE
from misty_waters.pieces import SILVER, Nation
from misty_waters.state import State
from misty_waters.units import owner
from misty_waters.votes import votes_for
from ruleslawyer import Game, Move, Strategy

#: In Votes. Silver buys crew during the game, and Votes at its end.
PIECE_OF_SILVER = 0.1


class Campaign(Strategy):
    def sides(self, game: Game[State]) -> list[Nation]:
        return [player for player in Nation if game.position.playing[player]]

    def decider(self, game: Game[State], move: Move) -> str | None:
        """Nobody bargains. In a battle a unit's owner decides, and one with none is random."""
        s = game.position
        if isinstance(move, DEALS):
            return None
        if side := getattr(move, "side", None):
            return game.ask(owner, s.fighter[side]) or "the sea"
        if isinstance(move, WITH_A_PRIZE):
            return game.ask(owner, game.ask(victor))
        return getattr(move, "player", s.active)

    def winners(self, game: Game[State]) -> list[Nation]:
        return [player for player in Nation if game.position.winner[player]]

    def ending(self, game: Game[State]) -> str:
        s = game.position
        tied = list(s.votes.values()).count(max(s.votes.values())) > 1
        return "a tie on Votes" if tied else "the most Votes"

    def evaluate(self, game: Game[State], side: Nation) -> float:
        s = game.position
        votes = max(s.votes[side], game.ask(votes_for, side))
        return votes + PIECE_OF_SILVER * s.treasury[side, SILVER]
