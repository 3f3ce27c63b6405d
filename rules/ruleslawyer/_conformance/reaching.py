"""Puts a scenario's lines end to end, and finds a game that leads from a setup to its position."""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from itertools import count

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._conformance.cases import LineOfPlay, positions_on
from ruleslawyer._conformance.protocol import as_sent, seen_fields
from ruleslawyer._engine.chance import weights
from ruleslawyer._engine.ruleset import RuleSet

#: Moves that may be tried in the search for one position, and for all of a game's scenarios.
MOST_TRIED, MOST_TRIED_IN_ALL = 2_000, 40_000


def joined(
    rules: RuleSet, lines: Sequence[LineOfPlay], first: Sequence[LineOfPlay]
) -> list[LineOfPlay]:
    """Each line that starts on one of the `first`, or on one joined to them, goes on from there."""
    ways, found = [*first], list[LineOfPlay]()
    for line in lines:
        if way := _way_to(rules, line.start, ways):
            ways.append(line := LineOfPlay(way.start, (*way.moves, *line.moves)))
            found = [each for each in found if not _begins(line, each)]
        found.append(line)
    return found


def _way_to(rules: RuleSet, s: Position, ways: Sequence[LineOfPlay]) -> LineOfPlay | None:
    for way in reversed(ways):
        for n, each in reversed([*enumerate(positions_on(rules, way))]):
            if as_sent(each) == s:
                return LineOfPlay(way.start, way.moves[:n])
    return None


def _begins(line: LineOfPlay, opening: LineOfPlay) -> bool:
    return line.start == opening.start and line.moves[: len(opening.moves)] == opening.moves


class Router:
    """A best-first search. Most positions that Givens arrange can't arise, so it soon gives up."""

    def __init__(self, rules: RuleSet, setups: Collection[Position]) -> None:
        self._rules, self._setups, self._budget = rules, setups, MOST_TRIED_IN_ALL

    def from_setups(self, lines: Sequence[LineOfPlay]) -> list[LineOfPlay] | None:
        """The same play, with every line starting at a setup."""
        ways = [LineOfPlay(s) for s in self._setups]
        while True:
            whole = joined(self._rules, lines, ways)
            if not (loose := [line for line in whole if line.start not in self._setups]):
                return whole
            if not (way := self._route(loose[0].start)):
                return None
            ways.append(way)

    def _route(self, goal: Position) -> LineOfPlay | None:
        rules, order, seen = self._rules, count(), set[object]()
        queue: list[tuple[float, int, Position, Position, tuple[Move, ...]]] = []
        for start in (s for s in self._setups if s.board == goal.board):
            heappush(queue, (_distance(start, goal), -next(order), start, start, ()))
        floor = max(0, self._budget - MOST_TRIED)
        while queue and self._budget > floor:
            distance, _, start, s, made = heappop(queue)
            if not distance:
                return LineOfPlay(start, made)
            for move in weights(rules, s, rules.moves(s)):
                self._budget -= 1
                if (key := (after := rules.after(s, move)).key()) not in seen:
                    seen.add(key)
                    entry = _distance(after, goal), -next(order), start, after, (*made, move)
                    heappush(queue, entry)
        return None


def _distance(s: Position, goal: Position) -> float:
    """Single values, such as whose turn it is, come and go, and so count for less than tables."""
    total = 0.0
    for field in seen_fields(type(s)):
        ours, wanted = getattr(s, field.name), getattr(goal, field.name)
        if ours != wanted and field.dict_keys:
            total += sum(
                _gap(ours[key], value) for key, value in wanted.items() if ours[key] != value
            )
        elif ours != wanted:
            total += _gap(ours, wanted) / (1 if field.collection else 10)
    return total


def _gap(ours: object, wanted: object) -> int:
    if type(ours) is int and type(wanted) is int:
        return abs(ours - wanted)
    if isinstance(ours, set | list) and isinstance(wanted, set | list):
        return len({*ours} ^ {*wanted}) or 1
    return 1 if not ours else 3  # what is in the way has to be got rid of
