"""Finds and shortens a game that leads from a setup to a difference."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from math import prod

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.move_generator import open_kinds
from ruleslawyer._compare.difference import Difference, same_position
from ruleslawyer._compare.lockstep import Lockstep, reached_in
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import play
from ruleslawyer._play.policies import Following
from ruleslawyer._play.random_games import CompilerFault, random_games
from ruleslawyer._play.sample_games import Playout
from ruleslawyer._play.search import search
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import without_runs
from ruleslawyer._scenarios.writer import Record
from ruleslawyer._solver.preferences import repeats
from ruleslawyer._support import limits

Moves = Sequence[Move]
_UNCHECKED = 5  # moves that are known to be legal cost as much as one that isn't


def searched(lockstep: Lockstep, today: RuleSet) -> Iterator[Difference]:
    """The first in each of some compiled games that are steered towards the watched kinds."""
    games, work = random_games(lockstep.old, lockstep.new), limits.ROUTE_WORK
    starts = {n: games.start(today, s) for n, s in today.setups.items() if lockstep.starts_alike(n)}
    searches = [
        (setup, search(today, start, 0, start.review, [*lockstep.watched]))
        for setup, start in starts.items()
        if start.engine
    ]
    for setup, own in islice(cycle(searches), limits.ROUTE_GAMES):
        if work <= 0 or not lockstep.watched:
            return
        game = Playout(setup, (*(found := next(own)).moves,))
        work -= len(game.moves) * len(lockstep.kinds)
        if found.is_compiled:
            for length, first in islice(lockstep.followed(games, setup, game.moves), 1):
                _confirm(today, setup, game.moves[:length])
                yield reached_in(first, game, length)


def _confirm(rules: RuleSet, setup: str, moves: Moves) -> None:
    s = rules.setups[setup].copy()
    for move in moves:
        if rules.forbidding(s, move):
            raise CompilerFault(f'whether "{move}" is legal')
        _in_place(rules, s, move)


def shrunk_route(lockstep: Lockstep, today: RuleSet, found: Difference) -> Record | None:
    """A short game that ends in the same kind and sort of difference as one seen in play."""
    if not found.reached or not (run := attempt(today, found.start)):
        return found.reached
    lockstep.watched = [type(found.move)]
    route = _Route(lockstep, today, found, Playout(found.reached.setup, run.game.record))
    budget = max(limits.ROUTE_MOVES, limits.ROUTE_MOVES_PER_KIND * len(today.kinds))
    try:
        route.shorten(budget)
        route.simplify(budget // 2)
        return route.replayed() or found.reached
    except Exception:  # a rule that raises on some other line of play is for no-errors to report
        return found.reached


class _Route:
    """The best moves so far that lead to the difference, and are legal under both rule sets."""

    def __init__(
        self, lockstep: Lockstep, today: RuleSet, found: Difference, game: Playout
    ) -> None:
        self.lockstep, self.today, self.found, self.budget = lockstep, today, found, 0
        self.setup, self.moves = game.setup, game.moves
        self.open_kinds = open_kinds(today, _simplest_first(today, game))

    def shorten(self, budget: int) -> None:
        self.budget, before = budget, None
        self._without([])
        while self.budget > 0 and self.moves != before:
            without_runs(before := self.moves, self._without)

    def simplify(self, budget: int) -> None:
        """Swaps a move that names one thing twice for a plainer one with the same outcome."""
        self.budget, rules, s = budget, self.today, self.today.setups[self.setup].copy()
        for n, move in enumerate(moves := self.moves):
            if self.budget <= 0 or len(self.moves) < len(moves):
                return
            if repeats(move) and not move.chance:
                others = sorted(rules.moves(s), key=repeats)[: self.budget]
                others = [m for m in others if repeats(m) < repeats(move) and not m.chance]
                self.budget -= len(others)
                end = rules.after(s, move)
                if plainer := next((m for m in others if rules.after(s, m) == end), None):
                    self._follow(n, [plainer, *moves[n + 1 :]], len(moves))
            _in_place(rules, s, move)

    def replayed(self) -> Record | None:
        """Its record, if the steps run under both rule sets and the difference is then there."""
        lockstep, game, length = self.lockstep, Playout(self.setup, self.moves), len(self.moves)
        runs = (attempt(r, game.record(length).steps) for r in (lockstep.old, lockstep.new))
        was, now = (run and run.game.position for run in runs)
        if not (was and now and same_position(was, now, lockstep.hidden)):
            return None
        there = lockstep.differences(was, now, lockstep.watched, self.found.move)
        last = min((e.move for e in there if e.sort == self.found.sort), key=repeats, default=None)
        return game.record(length, last) if last else None

    def _without(self, rest: Moves) -> Moves | None:
        """A shorter route, if what is left of this one leads to any."""
        if self.budget <= 0:
            return None
        kept = next((n for n, move in enumerate(rest) if move is not self.moves[n]), len(rest))
        return self.moves if self._follow(kept, rest[kept:], len(self.moves) - 1) else None

    def _follow(self, kept: int, wanted: Moves, longest: int) -> bool:
        """Plays on from the first `kept` moves, and takes that route if it meets the difference."""
        self.budget -= 1 + kept // _UNCHECKED
        played, sides = [*self.moves[:kept]], (self.lockstep.old, self.lockstep.new)
        was, now = ends = [rules.setups[self.setup].copy() for rules in sides]
        for move in played:
            for rules, s in zip(sides, ends, strict=True):
                _in_place(rules, s, move)
        game = Game(self.today, ends[sides.index(self.today)].copy())
        turns = play(
            game, Following(wanted, self.open_kinds, partial(min, key=repeats)), self._after
        )

        def moves() -> Iterator[Move]:
            for turn in islice(turns, max(0, longest - kept)):
                if turn.made:
                    played.append(turn.made)
                    yield turn.made

        for length, found in self.lockstep.along(was, now, moves()):
            if found.sort == self.found.sort:
                self.moves, self.found = tuple(played[: kept + length]), found
                return True
        return False

    def _after(self, s: Position, move: Move) -> Position:
        self.budget -= 1
        return _in_place(self.today, s, move)


def _simplest_first(rules: RuleSet, game: Playout) -> list[type[Move]]:
    """Kinds with little to choose, such as a pass, and of those the commonest in this game."""
    board, made = rules.setups[game.setup].board, Counter(map(type, game.moves))

    def rank(kind: type[Move]) -> tuple[int, int]:
        sizes = (len(each.values(board)) or limits.PIECES for each in choices_of(kind).values())
        return prod(sizes), -made[kind]

    return sorted((kind for kind in rules.kinds if not kind.resigns), key=rank)


def _in_place(rules: RuleSet, s: Position, move: Move) -> Position:
    """Copying a large position would take longer than the move."""
    rules.apply(rules.effects[type(move)][0], move, s)
    return s
