"""What `ruleslawyer odds meltdown-2020` can answer."""

from collections.abc import Hashable

from meltdown_2020.state import HEALTHY, REACTORS, State
from ruleslawyer import Board, Game, Odds, RuleSet


class Length(Odds, counts="round"):
    """The round in which the game ends, and why, so long as somebody is left in the country."""

    def start(self, rules: RuleSet) -> Game[State]:
        """No player's move touches a counter, so one person out of harm's way stands for all."""
        s: State = rules.blank(Board.rectangle(1, 1))
        s.players, s.counters = 1, rules.start().position.counters
        s.people[s.board.hexes[0], 1, HEALTHY] += 1
        s.in_the_box[1] -= 1
        return Game(rules, s)

    def tally(self, game: Game[State]) -> dict[str, Hashable]:
        return {"cause": game.position.ending}

    def key(self, position: State) -> Hashable:
        """The die favours no reactor, so it doesn't matter which of them has which counters."""
        s = position.copy()
        s.counters = dict(zip(REACTORS, sorted(s.counters.values()), strict=True))
        return s.key()

    def components(self, rules: RuleSet) -> tuple[str, ...]:
        return ()
