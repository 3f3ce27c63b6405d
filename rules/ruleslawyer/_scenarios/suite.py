"""Reads feature files for a game, refusing what would otherwise pass in silence."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from ruleslawyer._authoring.rules import Rule
from ruleslawyer._code.coverage import Tracer
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_in
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._scenarios.tags import tag_problems
from ruleslawyer._support.errors import InputError, Place, Problem, refuse

_tracer, _traced = Tracer(), lru_cache(maxsize=2)(RuleSet.traced)


def read_suite(rules: RuleSet, paths: Iterable[Path], strict: bool = False) -> list[Scenario]:
    scenarios = read_features(paths)
    refuse([*tag_problems(rules.book, scenarios, strict), *_lost_steps(rules, scenarios)])
    return scenarios


def game_suite(rules: RuleSet, strict: bool = False) -> list[Scenario]:
    """The scenarios in features/<game>/, which a game that is just begun may not have yet."""
    folder = rules.book.folders.features
    return read_suite(rules, [folder], strict) if folder.exists() else []


def readable_suite(rules: RuleSet) -> list[Scenario]:
    """For a command that only borrows their positions, and leaves judging them to `check`."""
    try:
        return game_suite(rules)
    except InputError:
        return []


def _lost_steps(rules: RuleSet, scenarios: Sequence[Scenario]) -> Iterator[Problem]:
    for scenario in scenarios:
        for line, text in scenario.prose:
            # Try it without a bullet, and without a keyword that is misspelt or lacks its space.
            bare = re.sub(r"^\W+", "", text)
            rests = [bare.partition(" ")[2], *(bare[n:] for n in range(3, 6))]
            if any(map(rules.language.is_phrase, (text, bare, *rests))):
                cause = f'"{text}" reads as a step, but Gherkin would take it for description.'
                fix = "Begin it with Given, When, Then or And."
                yield Problem(cause, fix, Place(scenario.place.path, line))


def traced(rules: RuleSet, scenario: Scenario) -> tuple[ScenarioResult, frozenset[str]]:
    """The result, and the signature of every rule that ran, unless under a rival reading."""
    _tracer.clear()
    result = run_scenario(_traced(rules, _tracer), scenario)
    return result, signatures([each.rule.replaces or each.rule for each in _tracer.ran])


def signatures(rules: Collection[Rule]) -> frozenset[str]:
    """Names for rules that can be passed between processes."""
    return frozenset(f"{rule.function.__code__.co_filename}:{rule.name}" for rule in rules)


def variant_suite(rules: RuleSet) -> Sequence[Scenario]:
    """The scenarios of the variants in force."""
    paths = [path for name in variants_in(rules) if (path := rules.book.erratum(name).feature)]
    return read_suite(rules, paths) if paths else []
