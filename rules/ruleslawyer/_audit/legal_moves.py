"""Finds a rule set's legal moves by trying the values of their fields against the guards."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ruleslawyer._audit.walk import Walk
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import BoundRule, RuleSet

#: The values that are tried for a count. If the last of the run is legal, some may be missed.
_RUN = range(13)
_COUNTS = (*_RUN, 20, 50, 999)
_TRIES = 600  # values, for one kind of move in one position
_Guards = list[tuple[Source, BoundRule]]


@dataclass
class TriedMoves:
    """Some kinds' legal moves in one position."""

    moves: dict[type[Move], list[Move]] = field(default_factory=dict)
    incomplete: set[type[Move]] = field(default_factory=set)  # too many values to try them all
    errors: dict[type[Move], Exception] = field(default_factory=dict)


class MoveFinder:
    def __init__(self, rules: RuleSet, walk: Walk[Any]) -> None:
        self.rules, self._walk, self._random = rules, walk, walk.random
        self._stages = {kind: _stages(rules, kind) for kind in rules.kinds}

    def options(self, s: Position) -> TriedMoves:
        found, self._answers = TriedMoves(), dict[Any, bool]()
        for kind in self.rules.kinds:
            self._tries, self._skipped = _TRIES, False
            try:
                is_open = self._pass(s, self._stages[kind][0][1], {})
                found.moves[kind] = (
                    [kind(**x) for x in self._choices(s, kind, {})] if is_open else []
                )
            except Exception as error:  # a rule may raise anything
                found.moves[kind], found.errors[kind] = [], error
            if self._skipped:
                found.incomplete.add(kind)
            self._walk.spend(1 + _TRIES - self._tries)
        return found

    def allows(self, s: Position, move: Move) -> bool:
        """Every guard is asked, as the engine asks them."""
        answers = [self.rules.apply(guard, move, s) for guard in self.rules.guards[type(move)]]
        return all(answers)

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

    def odds(self, s: Position, options: TriedMoves) -> dict[Move, Fraction]:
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
        """The ways to fill in the other fields, given that the guards so far allow these."""
        stages = self._stages[kind]
        if not (name := stages[len(chosen)][0]):
            yield chosen
            return
        values, is_count = _values(kind, name, s), not choices_of(kind)[name].finite
        guards, trial = stages[len(chosen) + 1][1], {**chosen}
        for value in self._random.sample(values, min(len(values), 2 * _TRIES)):
            if self._tries <= 0:
                self._skipped = True
                return
            self._tries, trial[name] = self._tries - 1, value
            for whole in self._choices(s, kind, {**trial}) if self._pass(s, guards, trial) else ():
                self._skipped |= is_count and (value or 0) >= _RUN[-1]
                yield whole

    def _pass(self, s: Position, guards: _Guards, chosen: dict[str, Any]) -> bool:
        for guard, test in guards:
            question = guard, *map(chosen.__getitem__, guard.choices)
            if (answer := self._answers.get(question)) is None:
                answer = self._answers[question] = bool(test(s, *question[1:]))
            if not answer:
                return False
        return True


def _stages(rules: RuleSet, kind: type[Move]) -> list[tuple[str, _Guards]]:
    """Each field in turn, with the guards that can be asked before it is chosen; then the rest."""
    stages: list[tuple[str, list[Any]]] = [(name, []) for name in (*choices_of(kind), "")]
    places = {name: n + 1 for n, name in enumerate(choices_of(kind))}
    for guard in rules.guards[kind]:
        needs = max((places[name] for name in guard.choices), default=0)
        stages[needs][1].append((guard, rules.bind(guard)))
    return stages


def _values(kind: type[Move], name: str, s: Position) -> Any:
    choice = choices_of(kind)[name]
    return choice.values(s.board) if choice.finite else (None,) * choice.optional + _COUNTS
