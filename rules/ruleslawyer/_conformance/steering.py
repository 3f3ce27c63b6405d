"""Searches our own games for lines that are worth playing on an engine.

Each target is another rule set, and is hit where that would differ from ours.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._conformance.cases import LineOfPlay, positions_on
from ruleslawyer._conformance.coverage import SHOWS_WITHIN
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import Policy, play
from ruleslawyer._play.policies import RandomPolicy, after_opening, lopsided
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._play.search import search
from ruleslawyer._support import limits
from ruleslawyer._support.game_code import despite_game_errors

#: Moves played on after a target is hit. Each is tried in turn, as a difference in a field that
#: the engine doesn't report may not show until the end of the game.
_TAILS = (4, SHOWS_WITHIN + 10, limits.SAMPLE_MOVES)
_HITS = 2  # on one target
_LOPSIDED_MOVES = 300
_Moves = Sequence[Move]


class Steering:
    def __init__(self, rules: RuleSet, setups: Sequence[str], seed: int, loads: bool) -> None:
        self._rules, self._setups, self._seed, self._loads = rules, setups, seed, loads
        self._random = Random(f"{seed} steering")

    def towards(
        self, targets: Sequence[RuleSet], is_open: Callable[[RuleSet], bool], games: int, work: int
    ) -> Iterator[tuple[RuleSet, LineOfPlay]]:
        """Lines to each target while it `is_open`. Work is the moves that targets follow."""
        compiled, hits = RandomGames(self._rules, *targets), Counter[RuleSet]()
        locksteps = {other: Lockstep(self._rules, other, others=0) for other in targets}
        for setup, moves, _ in islice(self._games(compiled), games):
            waiting = [each for each in targets if hits[each] < _HITS and is_open(each)]
            if not waiting or work <= 0:
                return
            engine = compiled.start(self._rules, self._rules.setups[setup]).engine
            slow = {rules for rules, _, _ in engine.program.callbacks} if engine else targets
            for other in filter(is_open, waiting):
                work -= len(moves) * (limits.CPYTHON_COST if other in slow else 1)
                if (opening := self._hit(locksteps[other], compiled, setup, moves)) is not None:
                    hits[other] += 1
                    for line in self._lines(setup, opening):
                        yield other, line
                        if not is_open(other):
                            break

    def to_new_branches(self, games: int, work: int) -> Iterator[LineOfPlay]:
        """Each game that takes a branch of the compiled rules that none before it has."""
        taken = set[tuple[object, int]]()
        for setup, moves, firsts in islice(self._games(RandomGames(self._rules)), games):
            if (work := work - len(moves)) < 0:
                return
            board = (start := self._rules.setups[setup]).board
            new = {
                (board, n): step
                for n, step in enumerate(firsts)
                if step and (board, n) not in taken
            }
            if new and max(new.values()) <= len(moves):
                taken |= new.keys()
                yield self._line(start, moves[: max(new.values())], _TAILS[1])

    def _games(self, compiled: RandomGames) -> Iterator[tuple[str, _Moves, Sequence[int]]]:
        """Each with its setup, and the move at which it first took each branch, if that's known."""
        rules = self._rules
        starts = {name: compiled.start(rules, rules.setups[name]) for name in self._setups}
        searches = [(n, search(rules, s, self._seed, s.review)) for n, s in starts.items()]
        for n, (setup, own) in enumerate(cycle(searches)):
            found, engine = next(own), starts[setup].engine
            if found.is_compiled and engine:
                yield setup, found.moves[: limits.SAMPLE_MOVES], engine.first_steps()
            else:
                policy = after_opening(found.moves, RandomPolicy(rules, self._random))
                yield setup, _played(rules.start(setup), policy, limits.SAMPLE_MOVES), ()
            for end in (0, -1) if n < len(searches) else ():
                policy = lopsided(rules, self._random, end)
                yield setup, _played(rules.start(setup), policy, _LOPSIDED_MOVES), ()

    def _hit(
        self, lockstep: Lockstep, games: RandomGames, setup: str, moves: _Moves
    ) -> _Moves | None:
        with despite_game_errors():  # the target's code may fail where its own rules never go
            if not lockstep.starts_alike(setup) or not lockstep.touched:
                return moves
            for length, found in lockstep.followed(games, setup, moves):
                is_ours = type(found.move) in self._rules.kinds
                return [*moves[:length], *[found.move] * is_ours]
        return None

    def _lines(self, setup: str, opening: _Moves) -> Iterator[LineOfPlay]:
        """Ways to play the last move of an opening, the shortest first."""
        start = self._rules.setups[setup]
        if self._loads and opening:
            *_, before = positions_on(self._rules, LineOfPlay(start, (*opening[:-1],)))
            yield self._line(as_sent(before), opening[-1:], _TAILS[0])
        for tail in _TAILS:
            yield (line := self._line(start, opening, tail))
            if len(line.moves) < len(opening) + tail:
                return

    def _line(self, start: Position, opening: _Moves, tail: int) -> LineOfPlay:
        rules = self._rules
        *_, s = positions_on(rules, LineOfPlay(start, (*opening,)))
        more = _played(Game(rules, s), RandomPolicy(rules, self._random), tail)
        return LineOfPlay(as_sent(start), (*opening, *more))


def _played(game: Game[Any], policy: Policy, most: int) -> _Moves:
    return [turn.made for turn in islice(play(game, policy), most) if turn.made]
