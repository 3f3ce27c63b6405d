"""Finds a rule set's legal moves by trying the values of their fields against the guards."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move, choices_of

#: The values that are tried for a count. If the last of the run is legal, some may be missed.
_RUN = range(13)
_COUNTS = (*_RUN, 20, 50, 999)
_TRIES = 600  # values, for one kind of move in one position


@dataclass
class Options:
    """Some kinds' legal moves in one position."""

    moves: dict[type[Move], list[Move]] = field(default_factory=dict)
    incomplete: set[type[Move]] = field(default_factory=set)  # too many values to try them all
    errors: dict[type[Move], Exception] = field(default_factory=dict)


class Trier:
    def __init__(self, rules: RuleSet, random: Random) -> None:
        self.rules, self._random = rules, random
        self._stages = {kind: _stages(kind, rules.guards[kind]) for kind in rules.kinds}

    def options(self, s: Position) -> Options:
        found, self._answers = Options(), dict[Any, bool]()
        for kind in self.rules.kinds:
            self._tries, self._skipped = _TRIES, False
            try:
                found.moves[kind] = [kind(**each) for each in self._choices(s, kind, {})]
            except Exception as error:  # a rule may raise anything
                found.moves[kind], found.errors[kind] = [], error
            if self._skipped:
                found.incomplete.add(kind)
        return found

    def allows(self, s: Position, move: Move) -> bool:
        """Every guard is asked, as the engine asks them."""
        return all([self.rules.apply(guard, move, s) for guard in self.rules.guards[type(move)]])  # noqa: C419

    def any_move(self, s: Position) -> Move | None:
        """One that is most likely illegal, since a guard mustn't raise on that either."""
        kind = self._random.choice(self.rules.kinds)
        values = {name: _values(kind, name, s) for name in choices_of(kind)}
        if not all(values.values()):
            return None
        return kind(**{name: self._random.choice(each) for name, each in values.items()})

    def after(self, s: Position, move: Move) -> Position:
        following = s.copy()
        self.rules.apply(self.rules.effects[type(move)][0], move, following)
        return following

    def odds(self, s: Position, options: Options) -> dict[Move, Fraction]:
        ways = {}
        for move in (m for kind, moves in options.moves.items() if kind.chance for m in moves):
            ways[move] = Fraction(1)
            for weight in self.rules.weights[type(move)]:
                ways[move] *= self.rules.apply(weight, move, s)
        total = sum(ways.values())
        return {move: n / total for move, n in ways.items() if n and total}

    def _choices(
        self, s: Position, kind: type[Move], chosen: dict[str, Any]
    ) -> Iterator[dict[str, Any]]:
        name, guards = self._stages[kind][len(chosen)]
        if not all(self._passes(s, guard, chosen) for guard in guards):
            return
        if not name:
            yield chosen
            return
        values = _values(kind, name, s)
        for value in self._random.sample(values, len(values)):
            if (tries := self._tries) <= 0:
                self._skipped = True
                return
            self._tries = tries - 1
            for whole in self._choices(s, kind, chosen | {name: value}):
                self._skipped |= values is _COUNTS and value >= _RUN[-1]
                yield whole

    def _passes(self, s: Position, guard: Source, chosen: dict[str, Any]) -> bool:
        question = guard, *[chosen[name] for name in guard.choices]
        if (answer := self._answers.get(question)) is None:
            answer = self._answers[question] = bool(self.rules.bind(guard)(s, *question[1:]))
        return answer


def _stages(kind: type[Move], guards: list[Source]) -> list[tuple[str, list[Source]]]:
    """Each field in turn, with the guards that can be asked before it is chosen; then the rest."""
    names = [*choices_of(kind), ""]
    needs = {g: max((names.index(name) + 1 for name in g.choices), default=0) for g in guards}
    return [(name, [g for g in guards if needs[g] == n]) for n, name in enumerate(names)]


def _values(kind: type[Move], name: str, s: Position) -> Any:
    choice = choices_of(kind)[name]
    return choice.values(s.board) if choice.finite else _COUNTS
