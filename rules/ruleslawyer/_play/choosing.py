"""Draws a random move, without listing the moves of every kind."""

from random import Random

from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.generator import OpenKinds
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move


class Chooser:
    """Every kind that has a move is as likely as any other, so that rare kinds get played too.

    Then a player's moves of that kind are equally likely, and chance goes by its weights.
    """

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._open = OpenKinds(rules, [kind for kind in rules.kinds if not kind.resigns])

    def __call__(self, s: Position, random: Random) -> Move | None:
        kinds = self._open(s)
        while kinds:
            kind = kinds.pop(random.randrange(len(kinds)))
            if not (moves := self._rules.moves(s, (kind,))):
                continue
            if not kind.chance:
                return random.choice(moves)
            moves += [m for other in kinds if other.chance for m in self._rules.moves(s, (other,))]
            if ways := weights(self._rules, s, moves):
                return random.choices(list(ways), list(map(float, ways.values())))[0]
        return None
