"""Scenarios, played through so that they can be shown with pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reading.model import Scenario
from ruleslawyer._scenarios.running import Failure, played
from ruleslawyer._scenarios.suite import game_suite
from ruleslawyer._scenarios.tags import is_for_another_reading, readings_of
from ruleslawyer._vocabulary.pictures import Cell, Picture


@dataclass(frozen=True)
class Illustrated:
    scenario: Scenario
    rivals: dict[str, str]  # the readings that it is written for, where they aren't in force
    ran: bool = False
    failure: Failure | None = None
    pictures: tuple[Picture, ...] = ()


def illustrated(rules: RuleSet) -> Iterator[Illustrated]:
    questions = rules.book.questions
    for scenario in game_suite(rules):
        rivals = {
            slug: letter
            for slug, letter in readings_of(scenario).items()
            if letter != rules.readings.get(slug, questions[slug].default)
        }
        if not rules.book.has_engine or is_for_another_reading(scenario, rules):
            yield Illustrated(scenario, rivals)
            continue
        result, run = played(rules, scenario)
        pictures = _matched(run.pictures()) if run.game.begun else ()
        yield Illustrated(scenario, rivals, True, result.failure, pictures)


def _matched(pictures: Sequence[Picture]) -> tuple[Picture, ...]:
    """Each with the same areas, so that one that empties is seen to; and no picture twice."""
    empty = {area.label: Cell(area.label) for each in pictures for area in each.areas}
    filled = (
        replace(each, areas=tuple((empty | {area.label: area for area in each.areas}).values()))
        for each in pictures
    )
    return tuple(dict.fromkeys(filled))
