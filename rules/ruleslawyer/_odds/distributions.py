"""Turns a question's graph of states into distributions."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.odds import Odds
from ruleslawyer._engine.rulebook import TODAY
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._odds.markov import TransitionRow, add, settle
from ruleslawyer._odds.questions import flags_of, questions_of, statement_of
from ruleslawyer._odds.state_graph import NEVER, Edge, End, Explorer, Graph
from ruleslawyer._support.limits import ODDS_ROWS, ODDS_STATES

#: A count is listed until what remains is too small for six decimals, or for `ODDS_ROWS` rows.
TAIL = Fraction(1, 2_000_000)


@dataclass(frozen=True)
class Chance:
    value: str
    probability: Fraction


@dataclass(frozen=True)
class Distribution:
    name: str
    chances: tuple[Chance, ...]
    mean: Fraction | None = None


@dataclass(frozen=True)
class Answer:
    rules: str  # the flags that choose the rule set; none for today's rules
    states: int
    tallies: tuple[Distribution, ...]
    never_finishes: Fraction


@dataclass(frozen=True)
class OddsResult:
    """With amended rules there are two answers, today's first, and they have the same tallies."""

    game: str
    question: str
    options: str
    statement: str
    stand_ins: dict[str, str]
    answers: tuple[Answer, ...]


def default_odds(rules: RuleSet) -> list[OddsResult]:
    """The answer to each of a game's questions, with its default options."""
    return [odds(rules, kind()) for kind in questions_of(rules).values()]


def odds(rules: RuleSet, question: Odds, limit: int = ODDS_STATES) -> OddsResult:
    rule_sets = [rules] if rules.selection == TODAY else [RuleSet.of(rules.book), rules]
    graphs = [Explorer(rule_set, question, limit).graph() for rule_set in rule_sets]
    found = [_Distributions(graph, question.counts) for graph in graphs]
    last = max(each.count_until(TAIL) for each in found)
    values = defaultdict[str, set[Any]](set)
    for each in found:
        each.count_until(Fraction(0), last)
        for name, chances in each.tallies.items():
            values[name].update(chances)
    used = {name for rule_set in rule_sets for name in question.components(rule_set)}
    return OddsResult(
        rules.book.name,
        question.name,
        flags_of(question),
        statement_of(type(question)),
        {name: note for name, note in rules.book.spec.stand_ins.items() if name in used},
        tuple(
            each.answer(str(rule_set.selection), values, last)
            for rule_set, each in zip(rule_sets, found, strict=True)
        ),
    )


class _Distributions:
    """The distributions under one rule set. The count's is worked out only as far as is asked."""

    def __init__(self, graph: Graph, counts: str) -> None:
        self.graph, self.counts = graph, counts
        self.tallies: dict[str, TransitionRow] = {counts: {}} if counts else {}
        chain = self._chain(lambda edge: edge.to)
        for row, edges in zip(chain.values(), graph.states, strict=True):
            # The expected rise of the count flows to a sink of its own, as probability does.
            if rise := sum((p * edge.counted for edge, p in edges.items()), Fraction()):
                row["rise"] = rise
        ends = settle({graph.first.to: Fraction(1)}, chain)
        self.mean = graph.first.counted + ends.pop("rise", Fraction())
        self.never = ends.pop(NEVER, Fraction())
        for end, p in ends.items():
            for name, value in (isinstance(end, End) and end.tallies) or ():
                add(self.tallies.setdefault(name, {}), value, p)
        self.tail = 1 - self.never if counts else Fraction()
        self.count = graph.first.counted - 1
        self.arriving = defaultdict[int, TransitionRow](
            dict, {self.count + 1: {graph.first.to: Fraction(1)}}
        )

    def count_until(self, tail: Fraction, last: int | None = None) -> int:
        """Work out the chance of finishing at each further count, and return the last."""
        last = self.count + ODDS_ROWS if last is None else last
        chain = self._chain(lambda edge: edge if edge.counted else edge.to) if self.tail else {}
        while self.tail > tail and self.count < last:
            self.count += 1
            for sink, p in settle(self.arriving.pop(self.count, {}), chain).items():
                if isinstance(sink, Edge):
                    add(self.arriving[self.count + sink.counted], sink.to, p)
                elif sink != NEVER:
                    add(self.tallies[self.counts], self.count, p)
                    self.tail -= p
        return self.count

    def answer(self, flags: str, values: Mapping[str, set[Any]], last: int) -> Answer:
        tallies = []
        for name, seen in values.items():
            row = self.tallies.get(name, {})
            every = (True, False) if {type(v) for v in seen} == {bool} else sorted(seen, key=_order)
            chances = [Chance(_written(value), row.get(value, Fraction())) for value in every]
            if name == self.counts:
                mean = None if self.never else self.mean
                chances += [Chance(f"over {last}", self.tail)] if self.tail else []
            elif {type(v) for v in seen} == {int} and sum(row.values()) == 1:
                mean = sum((value * row.get(value, 0) for value in seen), Fraction())
            else:
                mean = None
            tallies.append(Distribution(name, tuple(chances), mean))
        return Answer(flags, len(self.graph.states), tuple(tallies), self.never)

    def _chain(self, target: Callable[[Edge], Hashable]) -> dict[int, TransitionRow]:
        chain: dict[int, TransitionRow] = {number: {} for number in range(len(self.graph.states))}
        for number, edges in enumerate(self.graph.states):
            for edge, p in edges.items():
                add(chain[number], target(edge), p)
        return chain


def _order(value: object) -> tuple[int, Any]:
    if isinstance(value, Enum):
        return 1, list(type(value)).index(value)
    if isinstance(value, tuple):
        return 2, [_order(part) for part in value]
    return (0, value) if isinstance(value, int) else (3, str(value))


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_written, value))
    return ("yes" if value else "no") if isinstance(value, bool) else word_for(value)
