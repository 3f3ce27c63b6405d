"""Runs the scenarios on the sound rules, noting which parts of them each one really uses."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.branches import Branch, noting
from ruleslawyer._code.source import Source
from ruleslawyer._engine.game import Game
from ruleslawyer._engine.ruleset import BoundRule, RuleSet
from ruleslawyer._formats.model import ParameterValue, Scenario
from ruleslawyer._mutation.planting import Counting
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.tags import GENERATED, is_for_another_reading, readings_of, rules_for
from ruleslawyer._support.cache import Cache


@dataclass(frozen=True, eq=False)
class Trace:
    scenario: Scenario
    rules: RuleSet  # with a variant or a rival reading, if the scenario was written for one
    passed: bool
    spots: frozenset[Branch]
    sole_reasons: frozenset[Source]  # guards that refused a move which every other guard allowed
    moves: int  # made or tried out
    seconds: float

    @cached_property
    def generated(self) -> bool:
        return GENERATED in self.scenario.tags

    @cached_property
    def digest(self) -> str:
        """It stays the same if the scenario is moved, renamed or retagged."""
        steps = [(s.keyword, s.text, s.table, s.doc_string) for s in self.scenario.steps]
        return Cache.key(str(self.rules.selection), repr(steps))[:20]


class Watcher:
    def __init__(self, clauses: Collection[str]) -> None:
        spots, self.clauses = set[Branch](), clauses
        noted = cache(lambda source: noting(source, spots.add))
        self._watched = cache(lambda rules: _Watched(rules, spots, noted))

    def traces(self, rules: RuleSet, scenarios: Iterable[Scenario]) -> Iterator[Trace]:
        """A rival reading's scenario catches nothing, so it is run only to check a clause's tag."""
        for scenario in scenarios:
            is_wanted = any(tag in self.clauses for tag in scenario.tags)
            if is_for_another_reading(scenario, rules) or (
                _is_a_rivals(scenario, rules) and not is_wanted
            ):
                continue
            watch, began = self._watched(own := rules_for(scenario, rules)), time.process_time()
            passed = watch.run(scenario)
            seen = frozenset(watch.spots), frozenset(watch.sole_reasons), watch.made
            yield Trace(scenario, own, passed, *seen, time.process_time() - began)


def _is_a_rivals(scenario: Scenario, rules: RuleSet) -> bool:
    questions, named = rules.book.questions, readings_of(scenario).items()
    return any(to != rules.readings.get(slug, questions[slug].default) for slug, to in named)


class _Watched(Counting):
    def __init__(
        self, rules: RuleSet, spots: set[Branch], noted: Callable[[Source], Source]
    ) -> None:
        super().__init__(rules.book, rules.selection, rules.amenders, rules.sources)
        self.spots, self.sole_reasons = spots, set[Source]()
        self._plain, self._noted, self.clauses = rules, noted, rules.clauses
        self._setting_up: dict[str, set[Branch]] = {}
        for name, rule in rules.setup_rules.items():
            spots.clear()
            self.function(rule)()
            self._setting_up[name] = set(spots)
        self.parameters = _Parameters(rules.parameters, spots.add)

    def run(self, scenario: Scenario) -> bool:
        self.spots.clear()
        self.sole_reasons.clear()
        self.made, run = 0, Run(self)
        try:
            for step in scenario.steps:
                if step.keyword != "given":
                    self._unnoticed(run.finish_givens)
                run.step(step)
        except (Exception, SystemExit):
            return False
        return True

    def _unnoticed(self, action: Callable[[], Any]) -> Any:
        spots = set(self.spots)
        result = action()
        self.spots &= spots
        return result

    def bind(self, source: Source) -> BoundRule:
        return super().bind(self._noted(source))

    def moves(self, s: Position, kinds: Iterable[type[Move]] = ()) -> list[Move]:
        """Never by the faster listing, which spells rules out instead of calling them."""
        return self.generator(kinds).calling(s)

    @property
    def setups(self) -> Mapping[str, Position]:
        self.spots.update(*self._setting_up.values())
        return self._plain.setups

    def start(self, setup: str | None = None) -> Game[Any]:
        """A setup is worked out only once, but every scenario that begins with it relies on it."""
        game = Game(self, self._plain.start(setup).position)
        self.spots.update(
            *([self._setting_up[setup.lower()]] if setup else self._setting_up.values())
        )
        return game

    def forbidding(self, s: Position, move: Move) -> list[Source]:
        guards = super().forbidding(s, move)
        if len(guards) == 1:
            self.sole_reasons.add(guards[0])
        return guards


class _Parameters(Mapping[str, ParameterValue]):
    """Notes those that a step reads without running any rule."""

    def __init__(
        self, values: Mapping[str, ParameterValue], note: Callable[[Branch], None]
    ) -> None:
        self._values, self._note = values, note

    def __getitem__(self, name: str) -> ParameterValue:
        self._note(name)
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
