"""How likely each chance move is."""

from collections.abc import Iterable
from fractions import Fraction

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import RulesLawyerError


def chances(rules: RuleSet, s: Position) -> dict[Move, Fraction]:
    """The chance moves that can happen here, and how likely each is."""
    moves = (move for kind in rules.kinds if kind.chance for move in rules.moves(s, [kind]))
    ways = weights(rules, s, moves)
    total = sum(ways.values())
    return {move: Fraction(n, total) for move, n in ways.items()}


def weights(rules: RuleSet, s: Position, moves: Iterable[Move]) -> dict[Move, int | Fraction]:
    """Those of these legal moves that can happen, and in how many ways."""
    ways = {}
    for move in moves:
        weight: int | Fraction = 1
        for source in rules.weights[type(move)]:
            factor = rules.apply(source, move, s)
            if not isinstance(factor, int | Fraction) or factor < 0:
                cause = f'{source.rule.place}: "{move}" has the weight {factor!r}.'
                raise RulesLawyerError(f"{cause} Return a whole number from 0 up.")
            weight *= factor
        if weight:
            ways[move] = weight
    return ways
