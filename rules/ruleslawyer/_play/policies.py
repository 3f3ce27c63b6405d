"""The policy for looking for faults: random moves, biased differently in each game."""

from collections import Counter
from functools import lru_cache
from math import inf
from random import Random
from typing import Any

from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.move_generator import OpenKinds
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._play.loop import Decision
from ruleslawyer._support.errors import input_error

#: In one game, a kind of move is up to this many times more appealing than usual, or less.
APPEAL_SPREAD = 4.0
#: A player draws this many moves of a kind, and takes the one least made so far.
DRAWS = 4


class ExploringPolicy:
    """Makes one game's choices: first a kind that has a legal move, and then one of its moves."""

    def __init__(self, rules: RuleSet, random: Random) -> None:
        self._rules, self._random, self._made = rules, random, Counter[Move]()
        self._open, usual = _kinds_and_appeal(rules)
        self._appeal = {
            kind: n * APPEAL_SPREAD ** random.uniform(-1, 1) for kind, n in usual.items()
        }

    def __call__(self, game: Game[Any]) -> Decision:
        s, random = game.position, self._random
        kinds = self._open(s)
        # In this order, each kind with a move comes up first in proportion to its appeal.
        kinds.sort(key=lambda kind: -random.expovariate(self._appeal[kind]))
        while kinds:
            if not (moves := self._rules.moves(s, (kinds.pop(),))):
                continue
            if not moves[0].chance:
                move = min(random.choices(moves, k=DRAWS), key=self._made.__getitem__)
                self._made[move] += 1
                return moves, move
            moves += [m for kind in kinds if kind.chance for m in self._rules.moves(s, (kind,))]
            if ways := weights(self._rules, s, moves):
                return moves, random.choices(list(ways), list(map(float, ways.values())))[0]
        return [], None


@lru_cache(maxsize=16)
def _kinds_and_appeal(rules: RuleSet) -> tuple[OpenKinds, dict[type[Move], float]]:
    appeal = {kind: 1.0 for kind in rules.kinds if not kind.resigns}
    for strategy in rules.book.code.subclasses(Strategy):
        for kind, n in strategy.appeal.items():
            if kind not in appeal or not isinstance(n, int | float) or not 0 < n < inf:
                cause = f"{strategy.__name__}.appeal gives {n!r} to {kind!r}."
                raise input_error(cause, "Give a number above 0 to a kind that doesn't resign.")
            appeal[kind] = n
    return OpenKinds(rules, list(appeal)), appeal
