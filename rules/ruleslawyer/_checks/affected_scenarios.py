"""Which scenarios an amendment can reach, going by the rules that each of them ran without it."""

import re
from functools import lru_cache

from ruleslawyer._authoring.rules import choices_of
from ruleslawyer._checked.digests import digests_of
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._scenarios.suite import signatures
from ruleslawyer._support.text import read_text

_ANY_SCENARIO = [frozenset[str]()]


def ways_in(own: RuleSet, other: RuleSet) -> list[frozenset[str]]:
    """Only a scenario that ran all the rules of one of these sets can tell the two apart."""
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
    ways = [signatures([rule]) for rule in altered]
    for rule in (r for r in other.sources.keys() - own.sources.keys() if r.role != "rule"):
        counts = [each for kind in rule.moves for each in choices_of(kind).values()]
        if rule.role != "guard" or not all(each.finite for each in counts):
            return _ANY_SCENARIO
        # One more guard matters only to a move that all the others have been asked about.
        ways += [signatures([g.rule for g in own.guards.get(kind, ())]) for kind in rule.moves]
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
