"""Who chooses the moves: a player that looks for faults, and those that `simulate` uses."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import accumulate
from math import inf
from random import Random
from typing import Any, NamedTuple, TypeVar

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.move_generator import OpenKinds, open_kinds
from ruleslawyer._engine.chance import chances, weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._engine.views import blanked, hidden_from, mover
from ruleslawyer._play.loop import Policy
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.game_code import despite_game_errors

#: In one game, a kind of move is up to this many times more appealing than usual, or less.
APPEAL_SPREAD = 4.0
#: A player draws this many moves of a kind, and takes the one least made so far.
DRAWS = 4
T = TypeVar("T")
#: A player who thinks weighs this many moves of each kind, picked at random.
WEIGHED = 16
#: After this many moves in a row it may be going in circles, so every other move is random.
PATIENCE = 60
_LOOKAHEAD = 30  # moves of a record that may be skipped, to get to one that is still legal
_FILLERS = 10  # other moves in a row, after which a game is taken to have left its record
_CHANCE, _LAST_RESORT = "chance", 1e-30


class Habits(NamedTuple):
    """How random players choose. Compiled play goes by these too."""

    appeal: Mapping[type[Move], float]  # how much more often than others each kind is picked
    explores: bool  # whether they lean to the moves that they have made least


def exploring_habits(rules: RuleSet, random: Random) -> Habits:
    """For one game that looks for faults."""
    usual = _kinds_and_appeal(rules)[1].items()
    return Habits({kind: n * APPEAL_SPREAD ** random.uniform(-1, 1) for kind, n in usual}, True)


@lru_cache(maxsize=16)
def plain_habits(rules: RuleSet) -> Habits:
    """For games that are counted. A kind that nobody decides on is made only if nothing else is."""
    strategy, usual = strategy_of(rules), _kinds_and_appeal(rules)[1].items()

    def has_no_decider(kind: type[Move], s: Position) -> bool:
        choices = ((*each.values(s.board)[-1:], 0)[0] for each in choices_of(kind).values())
        with despite_game_errors():  # it may count on the move's being legal
            return strategy.decider(Game(rules, s.copy()), kind(*choices)) is None
        return False

    def is_last_resort(kind: type[Move]) -> bool:
        return not kind.chance and all(has_no_decider(kind, s) for s in rules.setups.values())

    return Habits({kind: _LAST_RESORT if is_last_resort(kind) else n for kind, n in usual}, False)


class RandomPolicy:
    """Makes one game's choices: first a kind that has a legal move, and then one of its moves."""

    def __init__(self, rules: RuleSet, random: Random, habits: Habits | None = None) -> None:
        self._rules, self._random, self._made = rules, random, Counter[Move]()
        self._appeal, explores = habits or exploring_habits(rules, random)
        self._open, self._draws = _kinds_and_appeal(rules)[0], DRAWS if explores else 1

    def __call__(self, game: Game[Any]) -> Move | None:
        s, random = game.position, self._random
        kinds = self._open(s)
        # In this order, each kind with a move comes up first in proportion to its appeal.
        kinds.sort(key=lambda kind: -random.expovariate(self._appeal[kind]))
        while kinds:
            if not (moves := self._rules.moves(s, (kinds.pop(),))):
                continue
            if not moves[0].chance:
                move = min(random.choices(moves, k=self._draws), key=self._made.__getitem__)
                self._made[move] += 1
                return move
            moves += [m for kind in kinds if kind.chance for m in self._rules.moves(s, (kind,))]
            if ways := weights(self._rules, s, moves):
                return random.choices(list(ways), list(map(float, ways.values())))[0]
        return None


def after_opening(opening: Sequence[Move], policy: Policy) -> Policy:
    """Makes these moves first, in a game that has just begun."""

    def decide(game: Game[Any]) -> Move | None:
        made = len(game.record)
        return opening[made] if made < len(opening) else policy(game)

    return decide


class Following:
    """Keeps to some moves as far as they are legal. Else `filler` picks one of the first kind."""

    def __init__(
        self, wanted: Sequence[Move], open_kinds: OpenKinds, filler: Callable[[list[Move]], Move]
    ) -> None:
        self._wanted, self._open_kinds, self._filler, self._fillers = wanted, open_kinds, filler, 0

    def __call__(self, game: Game[Any]) -> Move | None:
        rules, s = game.rules, game.position
        kinds = self._open_kinds(s)
        for n, move in enumerate(self._wanted[:_LOOKAHEAD]):
            if type(move) in kinds and not rules.forbidding(s, move) and weights(rules, s, [move]):
                self._wanted, self._fillers = self._wanted[n + 1 :], 0
                return move
        self._fillers += 1
        for kind in kinds if self._fillers <= _FILLERS else ():
            if moves := [*weights(rules, s, rules.moves(s, [kind]))]:
                return self._filler(moves)
        return None


def lopsided(rules: RuleSet, random: Random, end: int) -> Policy:
    """Takes the first (0) or last (-1) move of a random kind. So a pack is dealt unshuffled."""
    usual = RandomPolicy(rules, random)

    def decide(game: Game[Any]) -> Move | None:
        if not (move := usual(game)):
            return None
        return ([*weights(rules, game.position, game.moves(type(move)))] or [move])[end]

    return decide


@lru_cache(maxsize=16)
def _kinds_and_appeal(rules: RuleSet) -> tuple[OpenKinds, dict[type[Move], float]]:
    appeal = {kind: 1.0 for kind in rules.kinds if not kind.resigns}
    for strategy in rules.book.code.subclasses(Strategy):
        for kind, n in strategy.appeal.items():
            if kind not in appeal or not isinstance(n, int | float) or not 0 < n < inf:
                cause = f"{strategy.__name__}.appeal gives {n!r} to {kind!r}."
                raise input_error(cause, "Give a number above 0 to a kind that doesn't resign.")
            appeal[kind] = n
    return open_kinds(rules, list(appeal)), appeal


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


class CommonRandomNumbers:
    """One game's randomness, arranged so that two rule sets share as much of it as they can.

    Dice and cards have a stream of their own. Each of a player's options gets a random rank and
    the lowest is taken, so an option that one rule set lacks changes nothing unless it is taken.
    """

    def __init__(self, seed: int, number: int) -> None:
        self._dice = Random(f"{seed} {number} dice")
        self._salts = Random(f"{seed} {number} lots")  # stored rankings depend on this text
        self.rerank()

    def rerank(self) -> None:
        self._salt = self._salts.randbytes(8)

    def rank(self, option: Any) -> bytes:
        return blake2b(self._salt + _spelling(option), digest_size=8).digest()

    def pick(self, options: Collection[T]) -> T:
        return min(options, key=self.rank) if len(options) > 1 else next(iter(options))

    def roll(self, odds: Mapping[Move, Fraction]) -> Move:
        bounds = list(accumulate(map(float, odds.values())))
        return list(odds)[bisect_right(bounds[:-1], self._dice.random())]


@lru_cache(maxsize=16_384, typed=True)
def _spelling(option: Hashable) -> bytes:
    return (option.__name__ if isinstance(option, type) else repr(option)).encode()


class StrategyPolicy:
    """The players of one game. The `sensible` sides look a move ahead.

    Those that are `searching` have choosers of their own, and the rest are random.
    """

    def __init__(
        self,
        strategy: Strategy,
        sensible: Collection[Hashable],
        searching: Mapping[Hashable, Callable[[Game[Any], Hashable, Sequence[Move]], Move]],
        random: CommonRandomNumbers,
    ) -> None:
        self._searching = searching
        self._strategy, self._sensible, self._random = strategy, sensible, random
        self._last: Hashable = None
        self._streak = 0

    def __call__(self, game: Game[Any]) -> Move | None:
        moves = game.moves(*(kind for kind in game.rules.kinds if not kind.resigns))
        return self._choose(game, moves)

    def _choose(self, game: Game[Any], moves: Sequence[Move]) -> Move | None:
        """Where several sides, or a side and chance, could move, one is picked at random."""
        random, offers = self._random, self._offers(game, moves)
        odds = chances(game.rules, game.position) if any(move.chance for move in moves) else {}
        sides = [side for side in offers if side is not None] + [_CHANCE] * bool(odds) or [*offers]
        if not sides:
            return None
        random.rerank()
        side = random.pick(sides)
        self._last, self._streak = side, self._streak + 1 if side == self._last else 0
        if side is _CHANCE:
            return random.roll(odds)
        kinds = offers[side]
        circling = self._streak > PATIENCE and self._streak % 2
        is_random = side not in self._sensible and side not in self._searching
        if is_random or circling or sum(map(len, kinds.values())) == 1:
            return random.pick(kinds[random.pick(kinds)])
        weighed = [m for kind in kinds.values() for m in sorted(kind, key=random.rank)[:WEIGHED]]
        if side in self._searching:
            return self._searching[side](game, side, weighed)
        return max(sorted(weighed, key=random.rank), key=self._valuation(game, side))

    def _offers(
        self, game: Game[Any], moves: Sequence[Move]
    ) -> dict[Hashable, dict[type[Move], list[Move]]]:
        offers: dict[Hashable, dict[type[Move], list[Move]]] = {}
        for move in moves:
            if not move.chance:
                kinds = offers.setdefault(self._strategy.decider(game, move), {})
                kinds.setdefault(type(move), []).append(move)
        return offers

    def _valuation(self, game: Game[Any], side: Hashable) -> Callable[[Move], float]:
        """Each move is made on the player's view, or its outcome would give secrets away."""
        rules, s = game.rules, game.position
        if not rules.secrets:
            return lambda move: self._worth_after(copy(game), move, side)

        @cache
        def seen_by(viewer: Hashable) -> Any:
            return blanked(rules, s, hidden_from(rules, s, viewer))

        return lambda move: self._worth_unseen(
            Game(rules, seen_by(mover(rules, s, move))), move, side
        )

    def _worth_unseen(self, seen: Game[Any], move: Move, side: Hashable) -> float:
        try:
            return self._worth_after(seen, move, side)
        except Exception as error:  # with its secrets blank, a position may break an invariant
            cause = f'Weighing "{move}" with the secrets left blank raises {error!r}.'
            fix = "Have its effect and `evaluate` allow for that, or use --players random."
            raise input_error(cause, fix, Place(seen.rules.book.folders.rules)) from error

    def _worth_after(self, game: Game[Any], move: Move, side: Hashable) -> float:
        following = game._advance(move, game.rules.after(game.position, move))
        if following.position.over:
            return inf if side in self._strategy.winners(following) else -inf
        return self._strategy.evaluate(following, side)
