"""Walks a game's positions: all of them if the budget allows, and otherwise a seeded sample."""

import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Generic, TypeVar

from ruleslawyer._authoring.position import Position, fields_of, frozen
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._scenarios.runner import played
from ruleslawyer._scenarios.writer import Example, Record, givens_for, steps

T = TypeVar("T")
OUR_BUG = (
    "The proof says otherwise, so this is a bug in ruleslawyer and not in your rules. "
    "Please report it."
)
_SAMPLED = 3  # of a position's moves, when there isn't the budget to play them all
_SPARE = 40  # times a position's moves must be left in the budget, for them all to be played
_LONGEST_RECORD = 12  # past this, a position is shown as Givens


@dataclass(frozen=True)
class Disagreement:
    subject: str  # a claim's id, a kind of move, or a setup
    says: str
    example: Example


@dataclass(frozen=True)
class Audit:
    positions: int = 0
    exhaustive: bool = False  # they are all that can arise
    disagreements: tuple[Disagreement, ...] = ()


@dataclass(frozen=True)
class Visit(Generic[T]):
    """A position, whatever else is kept about it, and how it came about."""

    position: Position
    notes: T
    setup: str = ""  # none, if it comes from a scenario
    moves: tuple[Move, ...] = ()

    def then(self, move: Move, position: Position, notes: T) -> "Visit[T]":
        return Visit(position, notes, self.setup, (*self.moves, move))


class Walk(Generic[T]):
    """Its work is counted and not timed, so that it goes the same way on any machine.

    The unit is one value tried for a move's field. Playing a move costs more in a large position,
    and more again with `claims` to check.
    """

    def __init__(self, rules: RuleSet, work: int, claims: int = 0) -> None:
        self.rules, self.random = rules, Random(0)
        self.found: dict[str, Disagreement] = {}
        size = max(map(_size, rules.setups.values()), default=0)
        self._work, self._move = work, 100 + size // 25 + claims * (size // 40)
        self._whole, self._positions = True, 0

    @property
    def moves_left(self) -> int:
        return self._work // self._move

    def spend(self, work: int) -> None:
        self._work -= work

    def spend_on_moves(self, moves: int) -> None:
        self.spend(moves * self._move)

    def run(
        self,
        setups: Sequence[Visit[T]],
        others: Iterator[Visit[T]],
        examine: Callable[[Visit[T]], Iterator[Visit[T]]],
        key: Callable[[T], Hashable] = lambda notes: None,
    ) -> Audit:
        """`examine` checks a position and gives those that follow. Games mostly run deep."""
        seen = set[Hashable]()

        def unseen(visits: Sequence[Visit[T]]) -> list[Visit[T]]:
            fresh = {(_key(each.position), key(each.notes)): each for each in visits}
            new = [each for identity, each in fresh.items() if identity not in seen]
            seen.update(fresh)
            return new

        waiting, starts = unseen(setups), (new for each in others for new in unseen([each]))
        while self._work > 0:
            if not waiting or self._positions % 3 == 1:
                waiting += islice(starts, 1)
            elif self.random.random() < 0.1:
                waiting.append(waiting.pop(self.random.randrange(len(waiting))))
            if not waiting:
                break
            self._positions += 1
            self.spend(self._move)
            following = [*examine(visit := waiting.pop())]
            waiting += [] if visit.position.over else unseen(following)
        return Audit(self._positions, self._whole and not waiting, tuple(self.found.values()))

    def chosen(self, moves: dict[type[Move], list[Move]], are_all: bool) -> list[Move]:
        """The moves to play here. In a sample, each kind is as likely as any other."""
        every = [move for each in moves.values() for move in each]
        if len(every) > _SAMPLED and len(every) * _SPARE > self.moves_left:
            kinds = [each for each in moves.values() if each]
            picks = map(self.random.choice, self.random.choices(kinds, k=_SAMPLED))
            every, are_all = list(dict.fromkeys(picks)), False
        self._whole &= are_all
        self.spend_on_moves(len(every))
        return self.random.sample(every, len(every))

    def disagree(self, subject: str, says: str, visit: Visit[T]) -> None:
        if subject not in self.found:
            record = Record(visit.setup, tuple(map(str, visit.moves))) if visit.setup else None
            is_short = record and len(record.moves) <= _LONGEST_RECORD
            script = None if is_short else _givens(self.rules, visit.position)
            shown = script or (
                record.steps if record else steps("given", ["a scenario's position"])
            )
            example = Example(tuple(shown), reached=record)
            self.found[subject] = Disagreement(subject, f"{says} {OUR_BUG}", example)


@contextmanager
def same_draws() -> Iterator[Callable[[], None]]:
    """Gives a way to rewind `random`, so that a rule which opts out draws alike on both sides."""
    state = random.getstate()
    try:
        yield lambda: random.seed(0)
    finally:
        random.setstate(state)


def _givens(rules: RuleSet, s: Position) -> list[Step] | None:
    try:
        return givens_for(rules, s)
    except Exception:  # the position may be beyond the game's own steps
        return None


def _size(s: Position) -> int:
    return sum(len(value) if isinstance(value, dict) else 1 for value in vars(s).values())


def _key(s: Position) -> Hashable:
    """Only tables of plain values can be trusted to hash."""
    fields = fields_of(type(s))
    values = (
        repr(value) if name not in fields or not fields[name].kind else frozen(value, fields[name])
        for name, value in vars(s).items()
        if name != "board"
    )
    return s.board, *values


def positions_of(
    rules: RuleSet, suite: Sequence[Scenario], first: Sequence[Scenario] = ()
) -> Iterator[Position]:
    """Where each scenario's Givens leave it, and where it ends. Play seldom gets to these."""
    for scenario in (*first, *Random(0).sample(suite, len(suite))):
        run = played(rules, scenario)[1]
        yield from (game.position for game in (run.start, run.game) if game and game.begun)
