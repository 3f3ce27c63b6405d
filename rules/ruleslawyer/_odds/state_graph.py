"""Plays out every line of a question on the engine, merging equal positions."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.odds import Odds
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._support.errors import RulesLawyerError
from ruleslawyer._support.game_code import lengthy
from ruleslawyer._support.graphs import reachable


class Unanswered(RulesLawyerError):
    """A question that has no exact answer under these rules, or none within the bound."""


@dataclass(frozen=True)
class End:
    tallies: tuple[tuple[str, Hashable], ...] | None  # None if play goes on for ever


NEVER = End(None)


class Edge(NamedTuple):
    to: int | End
    counted: int  # how far the question's count rises on the way


Edges = dict[Edge, Fraction]


@dataclass(frozen=True)
class Graph:
    first: Edge
    states: list[Edges]


class Explorer:
    """Builds the graph of a question's states, or raises `Unanswered`."""

    def __init__(self, rules: RuleSet, question: Odds, limit: int) -> None:
        self.rules, self.question, self.limit = rules, question, limit
        self.numbers: dict[Hashable, int] = {}
        self.waiting = deque[tuple[int, Position]]()
        # To test a question's merging, a second, different position of each state is played too.
        self.merges = bool(question.counts) or type(question).key is not Odds.key
        self.unpaired: dict[int, Position] = {}  # the states with only one position so far

    def graph(self) -> Graph:
        first = self._edge(self.question.start(self.rules).position, 0)
        states: list[Edges] = []
        while self.waiting:
            number, s = self.waiting.popleft()
            edges = defaultdict[Edge, Fraction](Fraction)
            for following, p in self._following(s):
                edges[self._edge(following, self._count(s))] += p
            if number == len(states):
                states.append(edges)
            elif edges != states[number]:
                raise self._unanswered(
                    "merges positions that play differently under these rules. "
                    "Its `key` must keep, and its `counts` must not name, anything that matters."
                )
        for number in _endless(states):
            states[number] = {Edge(NEVER, 0): Fraction(1)}
        return Graph(first, states)

    @lengthy
    def _leap(self, game: Game[Any]) -> list[tuple[Position, Fraction]] | None:
        return None if (landings := self.question.leap(game)) is None else [*landings]

    def _following(self, s: Position) -> Iterator[tuple[Position, Fraction]]:
        game = Game(self.rules, s)
        if (landings := self._leap(game)) is not None:
            if sum(p for _, p in landings) != 1:
                raise self._unanswered("has a `leap` whose chances don't add up to 1.")
            yield from landings
        elif (chosen := self.question.choose(game)) is not None:
            game.play(chosen)
            yield game.position, Fraction(1)
        else:
            for move, p in (chances(self.rules, s) or {self._only_move(s): Fraction(1)}).items():
                yield self.rules.after(s, move), p

    def _only_move(self, s: Position) -> Move:
        moves = [move for move in self.rules.moves(s) if not (move.resigns or move.chance)]
        if not moves:
            raise self._unanswered("is not finished, yet no move can be made.")
        if len(moves) > 1:
            raise self._unanswered(
                f'leaves a choice open, as between "{moves[0]}" and "{moves[1]}". '
                "Its `choose` must return one."
            )
        return moves[0]

    def _edge(self, s: Position, count: int) -> Edge:
        if (counted := self._count(s) - count) < 0:
            raise self._unanswered(f"counts {self.question.counts}, but that can fall.")
        game = Game(self.rules, s)
        if s.over or self.question.finished(game):
            return Edge(End(tuple(self.question.tally(game).items())), counted)
        return Edge(self._number(s), counted)

    def _number(self, s: Position) -> int:
        uncounted = s
        if self.question.counts:
            setattr(uncounted := s.copy(), self.question.counts, 0)
        fresh = len(self.numbers)
        number = self.numbers.setdefault(self.question.key(uncounted), fresh)
        if number == self.limit:
            raise self._unanswered(
                f"reached the bound of {self.limit:,} states, so it has no answer. "
                "Ask something smaller, merge more with its `key`, or raise --states."
            )
        if number == fresh:
            self.waiting.append((number, s))
            if self.merges:
                self.unpaired[number] = s
        elif number in self.unpaired and self.unpaired[number] != s:
            del self.unpaired[number]
            self.waiting.append((number, s))
        return number

    def _count(self, s: Position) -> int:
        return int(getattr(s, self.question.counts)) if self.question.counts else 0

    def _unanswered(self, why: str) -> Unanswered:
        return Unanswered(f"The question {self.question.name} {why}")


def _endless(states: list[Edges]) -> set[int]:
    """The states from which no line of play finishes."""
    sources = defaultdict[int | None, list[int]](list)
    for number, edges in enumerate(states):
        for edge in edges:
            sources[None if isinstance(edge.to, End) else edge.to].append(number)
    return set(range(len(states))).difference(reachable(sources[None], sources.__getitem__))
