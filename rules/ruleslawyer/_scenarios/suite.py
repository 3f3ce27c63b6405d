"""A game's scenarios and their tags, refusing what would otherwise pass in silence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ruleslawyer._engine.rulebook import TODAY, Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_in
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.model import Scenario
from ruleslawyer._support.errors import InputError, Place, Problem, refuse, unknown

ERRATUM, GENERATED = "erratum.", "generated"
_CLAUSE = re.compile(r"[A-Z][\w-]*\.[\w-]+")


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


def variant_suite(rules: RuleSet) -> Sequence[Scenario]:
    """The scenarios of the variants in force."""
    paths = [path for name in variants_in(rules) if (path := rules.book.erratum(name).feature)]
    return read_suite(rules, paths) if paths else []


def clauses_of(scenario: Scenario) -> list[str]:
    return [tag for tag in scenario.tags if _CLAUSE.fullmatch(tag)]


def readings_of(scenario: Scenario) -> dict[str, str]:
    return dict(tag.split("=", 1) for tag in scenario.tags if "=" in tag)


def errata_of(scenario: Scenario) -> list[str]:
    return [tag.removeprefix(ERRATUM) for tag in scenario.tags if tag.startswith(ERRATUM)]


def rules_for(scenario: Scenario, rules: RuleSet) -> RuleSet:
    """A scenario runs under the readings that it names, unless the rule set chooses otherwise."""
    selection = _with_its_readings(rules.selection, scenario, rules)
    if selection is rules.selection or is_ruled_out(scenario, rules):
        return rules
    return RuleSet.of(rules.book, selection)


def is_for_another_reading(scenario: Scenario, rules: RuleSet) -> bool:
    others = (rules.readings.get(slug, to) != to for slug, to in readings_of(scenario).items())
    return any(others) or is_ruled_out(scenario, rules)


def is_ruled_out(scenario: Scenario, rules: RuleSet) -> bool:
    """Whether its readings amend what these rules have amended already, so that it can't be run."""
    settled = {s: to for a in rules.amendments if a.is_adopted for s, to in a.readings.items()}
    if any(settled.get(slug, to) != to for slug, to in readings_of(scenario).items()):
        return True
    selection = _with_its_readings(rules.selection, scenario, rules)
    if not rules.amendments or selection is rules.selection or not rules.book.clashes(selection):
        return False
    is_its_own_fault = rules.book.clashes(_with_its_readings(TODAY, scenario, rules))
    return not is_its_own_fault or any(each.is_adopted for each in rules.amendments)


def _with_its_readings(selection: Selection, scenario: Scenario, rules: RuleSet) -> Selection:
    for slug, letter in rivals_named(scenario, rules).items():
        if slug not in rules.readings:
            selection = selection.reading(slug, letter)
    return selection


def tag_problems(
    book: Rulebook, scenarios: Iterable[Scenario], strict: bool = False
) -> Iterator[Problem]:
    """Tags that name nothing. Unless `strict`, one like `@draft` that names no rule is let be."""
    clauses = book.clause_ids()
    chapters = {id.split(".")[0].casefold() for id in clauses}
    for scenario in scenarios:
        for tag in scenario.tags:
            place = Place(scenario.place.path, scenario.tag_lines.get(tag, scenario.place.line))
            slug, is_reading, letter = tag.partition("=")
            if is_reading and slug not in book.questions:
                yield unknown("open question", slug, book.questions, place)
            elif is_reading and letter not in book.questions[slug].readings:
                yield unknown(f"{slug} reading", letter, book.questions[slug].readings, place)
            elif is_reading and readings_of(scenario)[slug] != letter:
                yield Problem(f"This names two readings of {slug}.", "Keep one tag.", place)
            elif tag.startswith(ERRATUM) and tag.removeprefix(ERRATUM) not in book.errata:
                yield unknown("erratum", tag.removeprefix(ERRATUM), book.errata, place)
            elif is_reading or tag.startswith(ERRATUM) or tag in clauses or tag == GENERATED:
                continue
            elif strict or _CLAUSE.fullmatch(tag) or tag.casefold().rpartition(".")[0] in chapters:
                yield unknown("clause", tag, clauses, place)


def rivals_named(scenario: Scenario, rules: RuleSet) -> dict[str, str]:
    """The readings that it is written for, where they aren't in force."""
    return {slug: to for slug, to in readings_of(scenario).items() if to != rules.reading_of(slug)}
