"""Runs the scenarios on the sound rules, noting which rules each one really uses."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ruleslawyer._engine.game import Game
from ruleslawyer._engine.generator import Generator
from ruleslawyer._engine.ruleset import Function, RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._mutation.mutants import Unchecked
from ruleslawyer._reading.model import Scenario
from ruleslawyer._scenarios.running import run_scenario
from ruleslawyer._scenarios.tags import GENERATED, rules_for
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move, Rule


@dataclass(frozen=True)
class Trace:
    scenario: Scenario
    rules: RuleSet  # a rival reading's, if the scenario was written for one
    ran: frozenset[Rule]
    sole_reasons: frozenset[Rule]  # guards that refused a move which every other guard allowed
    seconds: float

    @property
    def generated(self) -> bool:
        return GENERATED in self.scenario.tags


def traces(rules: RuleSet, scenarios: Sequence[Scenario]) -> Iterator[Trace]:
    watched: dict[RuleSet, _Watched] = {}
    for scenario in scenarios:
        own = rules_for(scenario, rules)
        if own not in watched:
            watched[own] = _Watched(own)
        watch, began = watched[own], time.process_time()
        watch.ran, watch.sole_reasons = set(), set()
        run_scenario(watch, scenario)
        seconds = time.process_time() - began
        yield Trace(scenario, own, frozenset(watch.ran), frozenset(watch.sole_reasons), seconds)


class _Watched(Unchecked):
    def __init__(self, rules: RuleSet) -> None:
        self.ran: set[Rule] = set()
        self.sole_reasons: set[Rule] = set()
        self._listings: dict[tuple[type[Move], ...], Generator] = {}
        super().__init__(rules.book, rules.selection, rules.amenders)
        self._setting_up: dict[str, set[Rule]] = {}
        for name, rule in zip(self.setups, self.rules("setup"), strict=True):
            self.ran = self._setting_up[name] = set()
            self.function(rule)()

    def bind(self, source: Source) -> Function:
        function, rule = super().bind(source), source.rule.replaces or source.rule

        def noted(*arguments: Any, **keywords: Any) -> Any:
            self.ran.add(rule)
            return function(*arguments, **keywords)

        return noted

    def moves(self, s: Position, kinds: Iterable[type[Move]] = ()) -> list[Move]:
        """Never by the faster listing, which spells rules out instead of calling them."""
        if (wanted := tuple(kinds) or self.kinds) not in self._listings:
            self._listings[wanted] = Generator(self, wanted)
        return self._listings[wanted].calling(s)

    def start(self, setup: str | None = None) -> Game[Any]:
        """A setup is worked out only once, but every scenario that begins with it relies on it."""
        game = super().start(setup)
        self.ran |= self._setting_up[setup.lower() if setup else next(iter(self.setups))]
        return game

    def forbidding(self, s: Position, move: Move) -> list[Source]:
        guards = super().forbidding(s, move)
        if len(guards) == 1:
            self.sole_reasons.add(guards[0].rule.replaces or guards[0].rule)
        return guards
