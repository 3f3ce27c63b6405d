"""Runs the scenarios on the sound rules, recording which parts of them each one really uses."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TypeVar

from ruleslawyer._code.coverage import Branch, Tracer
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.suite import GENERATED, is_for_another_reading, rivals_named, rules_for
from ruleslawyer._support.cache import Cache

V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class Trace:
    scenario: Scenario
    rules: RuleSet  # with a variant or a rival reading, if the scenario was written for one
    passed: bool
    branches: frozenset[Branch]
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


def traces(rules: RuleSet, suite: Iterable[Scenario], clauses: Collection[str]) -> Iterator[Trace]:
    """A rival reading's scenario catches nothing, so it is run only to check a clause's tag."""
    tracer = Tracer(by_branch=True)
    traced_copy = cache(lambda own: _traced(own, tracer))
    for scenario in suite:
        is_wanted = any(tag in clauses for tag in scenario.tags) or not rivals_named(
            scenario, rules
        )
        if is_for_another_reading(scenario, rules) or not is_wanted:
            continue
        own = rules_for(scenario, rules)
        traced = traced_copy(own)
        tracer.clear()
        traced.moves_made, began = 0, time.process_time()
        # Mutants don't check the Givens against the invariants, so that check isn't traced.
        passed = Run(traced, givens_checked_by=own).play(scenario).passed
        seen = frozenset(tracer.branches), frozenset(tracer.sole_reasons), traced.moves_made
        yield Trace(scenario, own, passed, *seen, time.process_time() - began)


def _traced(rules: RuleSet, tracer: Tracer) -> RuleSet:
    """A step can read a parameter or a setup without running a rule, so those are traced too."""
    traced, behind_setups = rules.traced(tracer), {}
    for name, rule in rules.setup_rules.items():
        tracer.clear()
        traced.function(rule)()
        behind_setups[name] = set(tracer.branches)
    traced.clauses = rules.clauses  # working these out would read every parameter
    traced.setups = _TracedTable(rules.setups, behind_setups, tracer)
    traced.parameters = _TracedTable(rules.parameters, {n: {n} for n in rules.parameters}, tracer)
    return traced


@dataclass(frozen=True, eq=False)
class _TracedTable(Mapping[str, V]):
    """Reading an entry counts as taking the branches behind it. Listing the keys reads them all."""

    entries: Mapping[str, V]
    behind: Mapping[str, Collection[Branch]]
    tracer: Tracer

    def __getitem__(self, name: str) -> V:
        self.tracer.branches.update(self.behind.get(name, ()))
        return self.entries[name]

    def __iter__(self) -> Iterator[str]:
        self.tracer.branches.update(*self.behind.values())
        return iter(self.entries)

    def __len__(self) -> int:
        return sum(1 for _ in self)
