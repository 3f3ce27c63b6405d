"""Each side's chance of winning from a compiled position, as learnt from random games.

It is a logistic regression on what each space holds (an n-tuple network), trained by TD(λ).
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import cycle, islice, repeat
from math import exp, prod, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import Field
from ruleslawyer._compiled.layout import PositionLayout
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.policies import plain_habits, strategy_of
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._support.limits import FEW_MEMBERS, LEARNING_WORDS

_Features = Mapping[Hashable, int]
_POSITIONS = 24  # of each game
_PASSES, _RATE = 3, 0.05
_LAMBDA = 0.7  # how much more a position learns from the result than from the next position


class _Example(NamedTuple):
    positions: Sequence[_Features]
    winners: Collection[Hashable]


class _FeatureReader:
    """Each space counts as the tuple of all its entries, and likewise each card or hex.

    Numbers count by their totals too, which says something of a tuple that was never seen.
    """

    def __init__(self, layout: PositionLayout) -> None:
        self._tuples = defaultdict[FieldType | int, list[slice]](list)
        self._amounts: list[slice] = []
        for name, field in layout.fields.items():
            for key, column in _columns(field, layout.board, layout.spans[name].start // 4):
                if not (kind := field.kind) or kind.base is Hex:
                    continue
                if is_amount := kind.base in (int, bool) and not kind.optional:
                    self._amounts.append(column)
                if key or not is_amount:
                    self._tuples[key or column.start].append(column)

    def __call__(self, words: Sequence[int]) -> _Features:
        found = Counter[Hashable]()
        for n, columns in enumerate(self._tuples.values()):
            found.update(zip(repeat(n), *map(words.__getitem__, columns)))
        totals = map(sum, map(words.__getitem__, self._amounts))
        return {**found, **{n: total for n, total in enumerate(totals) if total}, None: 1}


def _columns(field: Field, board: Board, first: int) -> Iterator[tuple[FieldType | None, slice]]:
    """Its words, in a run along its key of many values for each choice of the other keys."""
    sizes = [len(key.values(board)) for key in field.keys]
    many = [n for n, key in enumerate(field.keys) if key.base is Hex or sizes[n] > FEW_MEMBERS]
    key, step, size = None, 1, 1
    for n in many[:1]:
        key, step, size = field.keys[n], prod(sizes[n + 1 :]), prod(sizes[n:])
    for start in (first + n for n in range(prod(sizes)) if n % size < step):
        yield key, slice(start, start + size, step)


class Evaluation:
    def __init__(
        self, read: _FeatureReader, sides: Sequence[Hashable], examples: Sequence[_Example]
    ) -> None:
        self._read, self._weights = read, {side: _learnt(side, examples) for side in sides}

    def __call__(self, words: Sequence[int]) -> dict[Hashable, float]:
        features = self._read(words)
        return {side: _chance(weights, features) for side, weights in self._weights.items()}


@lru_cache(maxsize=8)
def evaluation(rules: RuleSet, games: RandomGames, board: Board, most: int) -> Evaluation | None:
    """From up to so many games on this board, if they can be compiled."""
    starts = [games.start(rules, s) for s in rules.setups.values() if s.board == board]
    if not (engine := next((start.engine for start in starts if start.engine), None)):
        return None
    read, strategy, examples = _FeatureReader(engine.layout), strategy_of(rules), list[_Example]()
    most = min(most, LEARNING_WORDS // (_POSITIONS * engine.layout.size // 4))
    sides: dict[Hashable, None] = {}
    for seed, start in enumerate(islice(cycle(starts), most)):
        game = Game(rules, start.position)
        sides |= dict.fromkeys(strategy.sides(game))
        if start.play(game, seed, plain_habits(rules)) and game.position.over:
            gap = 1 + len(game.record) // _POSITIONS
            positions = start.words_at(game, range(seed % gap, len(game.record), gap))
            examples.append(_Example([*map(read, positions)], strategy.winners(game)))
    return Evaluation(read, [*sides], examples)


def _learnt(side: Hashable, examples: Sequence[_Example]) -> Mapping[Hashable, float]:
    """A weight takes smaller steps as its errors add up (AdaGrad), or if its feature is large."""
    weights, squares, random = dict[Hashable, float](), dict[Hashable, float](), Random(0)
    largest: dict[Hashable, int] = {}
    for _ in range(_PASSES):
        for positions, winners in random.sample(examples, len(examples)):
            target, slopes = float(side in winners), defaultdict[Hashable, float](float)
            for features in reversed(positions):
                guess = _chance(weights, features)
                for feature, n in features.items():
                    slopes[feature] += (target - guess) * n
                target = _LAMBDA * target + (1 - _LAMBDA) * guess
            for feature, n in positions[len(positions) // 2].items() if positions else ():
                largest[feature] = max(abs(n), largest.get(feature, 1))
            for feature, slope in slopes.items():
                squares[feature] = squares.get(feature, 1) + slope**2
                step = _RATE * slope / sqrt(squares[feature] * largest.get(feature, 1))
                weights[feature] = weights.get(feature, 0) + step
    return weights


def _chance(weights: Mapping[Hashable, float], features: _Features) -> float:
    total = sum(map(mul, map(weights.get, features, repeat(0)), features.values()))
    return 1 / (1 + exp(min(-total, 30)))
