"""Makes a mutant's rule set, sharing with the sound one all that its fault can't reach."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property, lru_cache
from math import inf
from typing import Any

from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import RULE_SETS, dependents
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import BoundRule, P, RuleSet
from ruleslawyer._formats.model import Clause
from ruleslawyer._support.time_limit import TimeLimitExceeded


class Counting(RuleSet):
    """Most runaways play on for ever, which a count of their moves shows long before a clock."""

    made = 0
    most = inf

    def after(self, s: P, move: Move) -> P:
        self.made += 1
        if self.made > self.most:
            raise TimeLimitExceeded
        return super().after(s, move)


class Unchecked(Counting):
    """A rule set that takes any Givens, so that no invariant gets a scenario's credit."""

    @cached_property
    def waived(self) -> frozenset[str]:
        return frozenset(self.claims)


class Planted(Unchecked):
    """The sound rules, with one of them miswritten."""

    def __init__(self, sound: RuleSet, old: Source, new: Source) -> None:
        self._sound, self._tainted = sound, dependents(sound, old.rule)
        self._old, self._new = old, new
        for name, value in _unused(sound).items():
            setattr(self, name, copy(value) if isinstance(value, dict) else value)
        rule = old.rule.replaces or old.rule
        self.sources[rule] = self._swapped(self.sources[rule])
        for attached in (self.guards, self.effects, self.weights):
            for kind in attached.keys() & rule.moves:
                attached[kind] = list(map(self._swapped, attached[kind]))

    def meaning(self, source: Source, name: str) -> Any:
        """A variant's version of a rule may call the one that it replaces."""
        return self._swapped(super().meaning(source, name))

    def _swapped(self, value: Any) -> Any:
        return self._new if value is self._old else value

    def bind(self, source: Source) -> BoundRule:
        return super().bind(source) if source.rule in self._tainted else self._sound.bind(source)

    @cached_property
    def clauses(self) -> Mapping[str, Clause]:
        return self._sound.clauses


@lru_cache(maxsize=RULE_SETS)
def _unused(rules: RuleSet) -> Mapping[str, Any]:
    """The attributes of a rule set that has not yet run, or remembered, anything."""
    return vars(RuleSet(rules.book, rules.selection, rules.amenders, rules.sources))
