"""How likely each chance move is."""

from fractions import Fraction
from typing import TYPE_CHECKING

from ruleslawyer._vocabulary.errors import RulesLawyerError
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move

if TYPE_CHECKING:
    from ruleslawyer._engine.ruleset import RuleSet


def chances(rules: "RuleSet", s: Position) -> dict[Move, Fraction]:
    """The chance moves that can happen here, and how likely each is."""
    ways: dict[Move, Fraction] = {}
    for kind in (kind for kind in rules.kinds if kind.chance):
        for move in rules.moves(s, [kind]):
            ways[move] = Fraction(1)
            for source in rules.weights[kind]:
                factor = rules.apply(source, move, s)
                if not isinstance(factor, int | Fraction) or factor < 0:
                    cause = f'{source.rule.place}: "{move}" has the weight {factor!r}.'
                    raise RulesLawyerError(f"{cause} Return a whole number from 0 up.")
                ways[move] *= factor
    total = sum(ways.values())
    return {move: n / total for move, n in ways.items() if n}
