"""Scenarios, played through so that they can be shown with pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ruleslawyer._authoring.pictures import Cell, Picture
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Erratum, Scenario
from ruleslawyer._scenarios.runner import Failure, Run, played
from ruleslawyer._scenarios.suite import is_for_another_reading, readings_of, rivals_named
from ruleslawyer._support.errors import IllegalMove


@dataclass(frozen=True)
class IllustratedScenario:
    scenario: Scenario
    rivals: dict[str, str]  # the readings that it is written for, where they aren't in force
    ran: bool = False
    failure: Failure | None = None
    pictures: tuple[Picture, ...] = ()
    run: Run | None = None
    variant: Erratum | None = None  # the optional rule that it is played with

    @property
    def passed(self) -> bool:
        return self.ran and not self.failure

    def letter(self, slug: str) -> str:
        return readings_of(self.scenario)[slug]

    @cached_property
    def replay(self) -> list[Game[Any]]:
        """The game after the Givens and after each move. Empty if moves alone don't lead there."""
        if not (self.run and self.run.start):
            return []
        start, end = self.run.start, self.run.game
        games = [Game(start.rules, start.position)]
        for move in end.record[len(start.record) :]:
            games.append(games[-1].copy())
            try:
                games[-1].play(move)
            except IllegalMove:
                return []
        return games if games[-1].position == end.position else []

    @property
    def setup(self) -> str:
        """The setup that it is played from, if nothing else is arranged by hand."""
        if not self.replay:
            return ""
        start = self.replay[0]
        return next((name for name, s in start.rules.setups.items() if s == start.position), "")


def illustrate(rules: RuleSet, scenario: Scenario) -> IllustratedScenario:
    rivals = rivals_named(scenario, rules)
    if not rules.book.has_engine or is_for_another_reading(scenario, rules):
        return IllustratedScenario(scenario, rivals)
    result, run = played(rules, scenario)
    pictures = with_same_areas(run.pictures()) if run.game.begun else ()
    return IllustratedScenario(scenario, rivals, True, result.failure, pictures, run)


def with_same_areas(pictures: Sequence[Picture]) -> tuple[Picture, ...]:
    """The distinct pictures, each given every area, so that an emptied area is still drawn."""
    empty = {area.label: Cell(area.label) for each in pictures for area in each.areas}
    filled = (
        replace(each, areas=tuple((empty | {area.label: area for area in each.areas}).values()))
        for each in pictures
    )
    return tuple(dict.fromkeys(filled))
