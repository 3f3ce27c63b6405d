"""Whole random games: compiled where they can be, and held to CPython in a sample of positions."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.setups import is_plain_board
from ruleslawyer._compiled.engine import CompiledEngine, Stop, Trapped, compiled
from ruleslawyer._compiled.memory import Area
from ruleslawyer._compiled.values import NotCompiled
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.loop import Turn, play_out
from ruleslawyer._play.policies import Habits, RandomPolicy, after_opening
from ruleslawyer._support import limits
from ruleslawyer._support.errors import RulesLawyerError


class CompilerFault(RulesLawyerError):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"The compiled rules and CPython disagree on {what}, which is a bug in ruleslawyer. "
            "Set RULESLAWYER_NO_COMPILE=1 to play on CPython alone."
        )


class Stage(NamedTuple):
    """Random play with some habits, until the game has so many moves."""

    habits: Habits
    until: int


@dataclass
class _Running:
    """An engine, and how far it has been held to CPython."""

    engine: CompiledEngine
    unchecked: dict[RuleSet, set[int]] = field(default_factory=dict)  # branches of its rules
    games: Counter[RuleSet] = field(default_factory=Counter)

    def is_sampled(self, rules: RuleSet) -> bool:
        """Whether the last game under these rules was the first, second, fourth, eighth…"""
        return self.games[rules].bit_count() == 1


class Start:
    """A position that games are played from, under one rule set."""

    def __init__(self, rules: RuleSet, s: Position, running: _Running | None) -> None:
        self.rules, self.position, self._running = rules, s, running
        try:
            self.encoded = running.engine.encoded(s) if running else b""
        except NotCompiled:
            self._running = None

    @property
    def engine(self) -> CompiledEngine | None:
        return self._running.engine if self._running else None

    def play(
        self, game: Game[Any], seed: int, habits: Habits, opening: Sequence[Move] = ()
    ) -> bool:
        """Plays a new game to its end, and returns whether compiled code did all of that."""
        stages = [Stage(habits, limits.LONGEST_GAME)]
        moves, is_whole = self.compiled_part(game, seed, stages, opening)
        if not is_whole:
            play_out(game, after_opening(moves, RandomPolicy(self.rules, Random(seed), habits)))
        elif self._running and self._running.is_sampled(self.rules):
            with suppress(Trapped):  # in a guard that the listing had no need to test
                self.review(game)
        return is_whole

    def compiled_part(
        self, game: Game[Any], seed: int, stages: Sequence[Stage], opening: Sequence[Move] = ()
    ) -> tuple[Sequence[Move], bool]:
        """The moves that compiled code chooses, and whether that is all. If so, they are made."""
        if not self._running:
            return opening, False
        engine = self._running.engine
        try:
            engine.load(self.rules, self.encoded, opening)
            for habits, until in stages:
                engine.play(seed, habits.appeal, until, habits.explores)
        except Trapped:
            return engine.record(), False
        except NotCompiled:
            return opening, False
        game.record = engine.record()
        if game.record:
            game.previous, game.position = engine.position(Area.BEFORE), engine.position()
        if not game.position.over:
            self._compare_moves(Area.NOW, self.rules.kinds)
        self._running.games[self.rules] += 1
        return game.record, True

    def review(self, game: Game[Any]) -> None:
        deque(self.reviewed(game), maxlen=0)

    def reviewed(
        self, game: Game[Any], next_stop: Callable[[int], int] = lambda step: limits.LONGEST_GAME
    ) -> Iterator[tuple[Stop, Turn]]:
        """Replays a compiled game, and gives each turn at which the replay stops.

        A move is held to CPython if it takes a branch of the rules that none has taken before. So
        are all the legal moves, at a few points in games 1, 2, 4, 8 and so on.
        """
        assert self._running
        engine, record = self._running.engine, game.record
        every = range(len(engine.program.branches))
        unchecked = self._running.unchecked.setdefault(self.rules, {*every})
        is_sampled = self._running.is_sampled(self.rules)
        gap = 1 + len(record) // limits.COMPARED_POSITIONS if is_sampled else limits.LONGEST_GAME
        engine.load(self.rules, self.encoded, record)
        engine.rewind(unchecked)
        while (step := engine.step) < len(record):
            stop = engine.replay(min(len(record), next_stop(step), step + gap - step % gap))
            move, is_due = record[engine.step - 1], engine.step % gap == 0
            turn = Turn(engine.position(Area.BEFORE), move, engine.position())
            if is_due or stop & Stop.AWAITED:
                self._compare_moves(Area.BEFORE, self.rules.kinds if is_due else [type(move)])
                self._compare_outcome(turn)
            yield stop | Stop.SAMPLED if is_due else stop, turn
        first = engine.first_steps()
        unchecked -= {branch for branch in unchecked if first[branch]}

    def turns_at(self, game: Game[Any], steps: Collection[int]) -> Iterator[Turn]:
        """The turns of a compiled game that come after so many moves."""
        for engine in self._stopped_at(game, (step + 1 for step in sorted(steps))):
            move = game.record[engine.step - 1]
            yield Turn(engine.position(Area.BEFORE), move, engine.position())

    def words_at(self, game: Game[Any], steps: range) -> Iterator[Sequence[int]]:
        """Likewise, its positions as they lie in memory."""
        return (engine.words() for engine in self._stopped_at(game, steps))

    def _stopped_at(self, game: Game[Any], steps: Iterable[int]) -> Iterator[CompiledEngine]:
        assert self.engine
        self.engine.load(self.rules, self.encoded, game.record)
        for step in steps:
            self.engine.go_to(step)
            yield self.engine

    def words_after(
        self, opening: Sequence[Move], moves: int, seed: int, habits: Habits
    ) -> Sequence[int] | None:
        """The position after so many random moves, if compiled play gets there and can go on."""
        if engine := self.engine:
            with suppress(Trapped, NotCompiled):
                engine.load(self.rules, self.encoded, opening)
                engine.play(seed, habits.appeal, until := len(opening) + moves)
                words = engine.words()
                is_over = words[engine.layout.spans["over"].start // 4]
                return None if is_over or engine.length < until else words
        return None

    def _compare_moves(self, area: Area, kinds: Sequence[type[Move]]) -> None:
        assert self.engine
        own = [kind for kind in kinds if kind not in self.engine.program.called_back]
        try:
            found, s = self.engine.moves(own, area), self.engine.position(area)
            moves = self.rules.moves(s, own) if own else []
            ways = weights(self.rules, s, moves)
        except Exception:  # each lists in its own order, so one may meet an error and the other not
            return
        ours, theirs = Counter[Any](found), Counter[Any]((m, ways.get(m, 0)) for m in moves)
        for move, _ in (ours - theirs) + (theirs - ours):
            raise CompilerFault(f'whether "{move}" is legal, or how likely')

    def _compare_outcome(self, turn: Turn) -> None:
        assert self.engine and turn.made
        if type(turn.made) not in self.engine.program.called_back:
            after, fields = self.rules.after(turn.before, turn.made), self.engine.layout.fields
            for name in (name for name in fields if fields[name].kind):
                if getattr(after, name) != getattr(turn.after, name):
                    raise CompilerFault(f'what "{turn.made}" does to {name}')


class RandomGames:
    """Compiles some rule sets together, once for each board. It tests the first one's `claims`."""

    def __init__(self, *rule_sets: RuleSet, claims: Sequence[Claim] = ()) -> None:
        self._rule_sets, self._claims = rule_sets, claims
        self._running: dict[Board, _Running | None] = {}
        self._starts: dict[tuple[RuleSet, int], Start] = {}

    def start(self, rules: RuleSet, s: Position) -> Start:
        """For a setup, whose encoding is worth keeping."""
        if (rules, id(s)) not in self._starts:
            self._starts[rules, id(s)] = self.start_once(rules, s)
        return self._starts[rules, id(s)]

    def start_once(self, rules: RuleSet, s: Position) -> Start:
        return Start(rules, s, self._running_on(s.board))

    def _running_on(self, board: Board) -> _Running | None:
        if not is_plain_board(board):
            return None
        if board not in self._running:
            engine = compiled(self._rule_sets, board, self._claims)
            self._running[board] = _Running(engine) if engine else None
        return self._running[board]


random_games = lru_cache(maxsize=4)(RandomGames)
