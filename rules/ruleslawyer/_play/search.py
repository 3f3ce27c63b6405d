"""Random games that are steered towards what has been seen least, or towards some kinds of move.

Every other game is blind. The rest begin as an earlier one did, up to a move that took a rare
branch of the rules, and then lean for a while to the kinds that are wanted or are seldom played.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from ruleslawyer._authoring.rules import Move
from ruleslawyer._compiled.engine import Trapped
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.policies import Habits, exploring_habits
from ruleslawyer._play.random_games import Stage, Start
from ruleslawyer._support import limits

_LEANING = 1_000  # times its usual appeal, for a kind that is wanted or has never been played


@dataclass(frozen=True)
class Found:
    """One game of a search. Unless it `is_compiled` throughout, its `moves` aren't made yet."""

    game: Game[Any]
    moves: Sequence[Move]
    is_compiled: bool
    seed: int  # unless it was steered, a search with this seed plays it first
    is_steered: bool


def search(
    rules: RuleSet,
    start: Start,
    seed: int,
    review: Callable[[Game[Any]], object],
    wanted: Collection[type[Move]] = (),
) -> Iterator[Found]:
    """`review` must run `start.reviewed`. The `rules` may have other setups than the start's."""
    random, seen = Random(f"{seed} search"), _Seen()
    longest = limits.PARTIAL_MOVES if rules.book.spec.partial else limits.LONGEST_GAME
    for n in count():
        own = random.randrange(10**9) if n else seed
        habits = exploring_habits(start.rules, Random(own))
        is_steered = bool(n % 2 and start.engine)
        stages, opening = [Stage(habits, longest)], seen.opening(random) if is_steered else ()
        if is_steered:
            until = min(longest, len(opening) + limits.STEERED_MOVES)
            stages.insert(0, Stage(seen.leaning(habits, wanted), until))
        game = Game[Any](rules, start.position)
        moves, is_compiled = start.compiled_part(game, own % 2**31, stages, opening)
        if is_compiled and start.engine:
            try:
                review(game)
                seen.add(game.record, start.engine.first_steps())
            except Trapped:
                game, is_compiled = Game[Any](rules, start.position), False
        yield Found(game, moves, is_compiled, own, is_steered)


class _Seen:
    """In how many games each branch has run and each kind has been played."""

    def __init__(self) -> None:
        self._branches, self._kinds, self._games = Counter[int](), Counter[type[Move]](), 0
        self._routes: dict[int, tuple[Sequence[Move], int]] = {}

    def add(self, record: Sequence[Move], first_steps: Sequence[int]) -> None:
        routes = {branch: (record, step) for branch, step in enumerate(first_steps) if step}
        self._routes |= routes
        self._branches.update(routes.keys())
        self._kinds.update({*map(type, record)})
        self._games += 1

    def opening(self, random: Random) -> Sequence[Move]:
        if not self._branches:
            return ()
        (branch,) = random.choices([*self._branches], [n**-2 for n in self._branches.values()])
        record, step = self._routes[branch]
        # Stopping just short of the move gives the kinds that were legal beside it their chance.
        return record[: step - random.randrange(2)]

    def leaning(self, habits: Habits, wanted: Collection[type[Move]]) -> Habits:
        def factor(kind: type[Move]) -> float:
            played = 0 if kind in wanted else self._kinds[kind]
            return min(_LEANING, (self._games / played) ** 2) if played else _LEANING

        return habits._replace(appeal={k: n * factor(k) for k, n in habits.appeal.items()})
