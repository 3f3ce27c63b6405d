"""What an amendment can reach: the engine at all, and which of the scenarios."""

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from ruleslawyer._authoring.rules import Rule, choices_of
from ruleslawyer._checked.digests import digests_of
from ruleslawyer._checks.branch_edits import data_differs
from ruleslawyer._code.coverage import Tracer
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._support.text import read_text

_ANY_SCENARIO = [frozenset[str]()]
_tracer, _traced = Tracer(), lru_cache(maxsize=2)(RuleSet.traced)


def reaches_the_rules(old: RuleSet, new: RuleSet) -> bool:
    """Whether they differ in code, a repeal, data, or a number that some rule reads."""
    if _code(old) != _code(new) or any(data_differs(old, new, c) for c in new.component_data):
        return True
    changed = {name for name, value in new.parameters.items() if old.parameters[name] != value}
    return bool(changed and changed & _read(new))


def _code(rules: RuleSet) -> Counter[object]:
    parts = ((each.code, *each.lifts, *each.rules.items()) for each in rules.amendments)
    return Counter(part for own in parts for part in own if part)


def _read(rules: RuleSet) -> set[str]:
    """The parameters that these rules name, or that they would with a variant."""
    book = rules.book
    sources = [*book.code.sources, *rules.sources.values()]
    sources += [s for each in book.variants.values() for s in book.code_of(each.amendment).sources]
    return {each.name for source in sources for each in source.placeholders}


def ways_in(own: RuleSet, other: RuleSet) -> list[frozenset[str]]:
    """Only a scenario that ran all the rules of one of these sets can tell the two apart."""
    if own.overrides or other.overrides:  # they add rules that no scenario has run
        return _ANY_SCENARIO
    if own.amendments or (own.kinds, own.marks) != (other.kinds, other.marks):
        return _ANY_SCENARIO
    if (own.waived, own.setups) != (other.waived, other.setups) or _steps_may_differ(own, other):
        return _ANY_SCENARIO
    was, now = digests_of(own), digests_of(other)
    altered = {
        rule
        for rule, source in own.sources.items()
        if was.ingredients(source) != now.ingredients(other.sources[rule])
    }
    if any(s.rule in altered for s in own.reached(own.sources[r] for r in own.rules("blank"))):
        return _ANY_SCENARIO
    ways = [_signatures([rule]) for rule in altered]
    for kind in own.kinds:
        kept = [*other.guards[kind], *other.effects[kind]]
        gone = (
            s for s in (*own.guards[kind], *own.effects[kind]) if other.sources[s.rule] not in kept
        )
        ways += [_signatures([source.rule]) for source in gone]
    added = other.sources.keys() - own.sources.keys()
    for rule in (r for r in added if r.role not in ("rule", "effect")):
        counts = [each for kind in rule.moves for each in choices_of(kind).values()]
        if rule.role != "guard" or not all(each.finite for each in counts):
            return _ANY_SCENARIO
        # One more guard matters only to a move that all the others have been asked about.
        ways += [_signatures([g.rule for g in own.guards.get(kind, ())]) for kind in rule.moves]
    return ways


def _steps_may_differ(own: RuleSet, other: RuleSet) -> bool:
    """Steps can read a rule set's numbers and data without running any rule."""
    read = _attributes(own.book)
    numbers = own.parameters != other.parameters and read & {"parameters", "clauses"}
    data = repr(own.component_data) != repr(other.component_data) and read & {
        "components",
        "component_data",
    }
    return bool(numbers or data)


@lru_cache(maxsize=4)
def _attributes(book: Rulebook) -> set[str]:
    texts = map(read_text, book.folders.rules.rglob("*.py"))
    return {name for text in texts for name in re.findall(r"""[."'](\w+)""", text)}


def traced(rules: RuleSet, scenario: Scenario) -> tuple[ScenarioResult, frozenset[str]]:
    """The result, and the signature of every rule that ran, unless under a rival reading."""
    _tracer.clear()
    result = run_scenario(_traced(rules, _tracer), scenario)
    return result, _signatures([each.rule.replaces or each.rule for each in _tracer.ran])


def _signatures(rules: Collection[Rule]) -> frozenset[str]:
    """Names for rules that can be passed between processes."""
    return frozenset(f"{rule.function.__code__.co_filename}:{rule.name}" for rule in rules)
