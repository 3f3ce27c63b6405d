"""Makes a mutant's rule set, sharing with the sound one all that its fault can't reach."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from functools import cached_property, lru_cache
from typing import Any

from ruleslawyer._engine.ruleset import Function, RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._mutation.leash import Counting
from ruleslawyer._reading.model import Clause
from ruleslawyer._vocabulary.rules import Rule


class Unchecked(Counting):
    """A rule set that takes any Givens, so that no invariant gets a scenario's credit."""

    @cached_property
    def waived(self) -> frozenset[str]:
        return frozenset(self.claims)


class Planted(Unchecked):
    """The sound rules, with one of them miswritten."""

    def __init__(self, sound: RuleSet, rule: Rule, source: Source) -> None:
        self._sound, self._tainted = sound, relying_on(sound, source.rule)
        for name, value in _unused(sound).items():
            setattr(self, name, copy(value) if isinstance(value, dict) else value)
        old, self.sources[rule] = self.sources[rule], source
        for attached in (self.guards, self.effects, self.weights):
            for kind in attached.keys() & rule.moves:
                attached[kind] = [source if each is old else each for each in attached[kind]]

    def bind(self, source: Source) -> Function:
        return super().bind(source) if source.rule in self._tainted else self._sound.bind(source)

    @cached_property
    def clauses(self) -> Mapping[str, Clause]:
        return self._sound.clauses


@lru_cache(maxsize=4)
def _unused(rules: RuleSet) -> Mapping[str, Any]:
    """The attributes of a rule set that has not yet run, or remembered, anything."""
    return vars(RuleSet(rules.book, rules.selection, rules.amenders, rules.sources))


@lru_cache(maxsize=16)
def relying_on(rules: RuleSet, *called: Rule) -> frozenset[Rule]:
    """These rules, and each one that may come to call them."""
    found = list(called)
    for each in found:
        found += _callers(rules)[each].difference(found)
    return frozenset(found)


@lru_cache(maxsize=4)
def _callers(rules: RuleSet) -> Mapping[Rule, set[Rule]]:
    callers = defaultdict[Rule, set[Rule]](set)
    for source in rules.reached(rules.sources.values()):
        for name in source.calls:
            callers[rules.meaning(source, name).rule].add(source.rule)
    return callers
