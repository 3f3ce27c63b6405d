"""The two players, and the luck that they draw on."""

from bisect import bisect_right
from collections.abc import Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from math import inf
from random import Random
from typing import Any, TypeVar

from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._support.errors import Place, input_error

T = TypeVar("T")
#: The sensible player weighs this many moves of each kind, picked by lot.
WEIGHED = 16
#: After this many moves in a row it may be going in circles, so every other move is random.
PATIENCE = 60
_CHANCE = "chance"


def strategy_of(rules: RuleSet) -> Strategy:
    found = rules.book.code.subclasses(Strategy) or (Strategy,)
    place = Place(rules.book.folders.rules)
    if len(found) > 1:
        cause = f"{rules.book.name} has {len(found)} subclasses of Strategy."
        raise input_error(cause, "Give it just one.", place)
    if found[0].counts and not all(
        isinstance(getattr(s, found[0].counts, None), int) for s in rules.setups.values()
    ):
        cause = f"{found[0].__name__} counts {found[0].counts}, but a position has no such number."
        raise input_error(cause, "Name an int field of the position.", place)
    return found[0]()


def can_evaluate(strategy: Strategy) -> bool:
    return type(strategy).evaluate is not Strategy.evaluate


class Luck:
    """One game's luck, arranged so that two rule sets share as much of it as they can.

    Dice and cards have a stream of their own. A player's options each draw a lot and the lowest
    is taken, so an option that one rule set lacks changes nothing unless it is the one taken.
    """

    def __init__(self, seed: int, number: int) -> None:
        self._dice = Random(f"{seed} {number} dice")
        self._lots = Random(f"{seed} {number} lots")
        self.shake()

    def shake(self) -> None:
        self._salt = self._lots.randbytes(8)

    def lot(self, option: Any) -> bytes:
        return blake2b(self._salt + _spelling(option), digest_size=8).digest()

    def pick(self, options: Collection[T]) -> T:
        return min(options, key=self.lot) if len(options) > 1 else next(iter(options))

    def roll(self, odds: Mapping[Move, Fraction]) -> Move:
        bounds = list(accumulate(map(float, odds.values())))
        return list(odds)[bisect_right(bounds[:-1], self._dice.random())]


@lru_cache(maxsize=16_384, typed=True)
def _spelling(option: Hashable) -> bytes:
    return (option.__name__ if isinstance(option, type) else repr(option)).encode()


class Players:
    """The players of one game."""

    def __init__(self, strategy: Strategy, sensible: Collection[Hashable], luck: Luck) -> None:
        self._strategy, self._sensible, self._luck = strategy, sensible, luck
        self._last: Hashable = None
        self._streak = 0

    def choose(self, game: Game[Any], moves: Sequence[Move]) -> Move | None:
        """The next move. Where several sides, or a side and chance, could move, a lot decides."""
        luck, offers = self._luck, self._offers(game, moves)
        odds = chances(game.rules, game.position) if any(move.chance for move in moves) else {}
        sides = [side for side in offers if side is not None] + [_CHANCE] * bool(odds) or [*offers]
        if not sides:
            return None
        luck.shake()
        side = luck.pick(sides)
        self._last, self._streak = side, self._streak + 1 if side == self._last else 0
        if side is _CHANCE:
            return luck.roll(odds)
        kinds = offers[side]
        restless = self._streak > PATIENCE and self._streak % 2
        if side not in self._sensible or restless or sum(map(len, kinds.values())) == 1:
            return luck.pick(kinds[luck.pick(kinds)])
        weighed = [move for kind in kinds.values() for move in sorted(kind, key=luck.lot)[:WEIGHED]]
        return max(sorted(weighed, key=luck.lot), key=lambda move: self._worth(game, move, side))

    def _offers(
        self, game: Game[Any], moves: Sequence[Move]
    ) -> dict[Hashable, dict[type[Move], list[Move]]]:
        offers: dict[Hashable, dict[type[Move], list[Move]]] = {}
        for move in moves:
            if not move.chance:
                kinds = offers.setdefault(self._strategy.decider(game, move), {})
                kinds.setdefault(type(move), []).append(move)
        return offers

    def _worth(self, game: Game[Any], move: Move, side: Hashable) -> float:
        following = Game(game.rules, game.rules.after(game.position, move))
        following.previous, following.record = game.position, (*game.record, move)
        if following.position.over:
            return inf if side in self._strategy.winners(following) else -inf
        return self._strategy.evaluate(following, side)
