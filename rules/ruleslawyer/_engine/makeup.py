"""What a move or a rule is made of. If that is equal in two rule sets, so is its meaning."""

from collections.abc import Sequence
from functools import lru_cache

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.rules import Move


def makeup(rules: RuleSet, part: type[Move] | Claim | Source) -> object:
    """All the code and constants that it depends on, or None if these rules lack it."""
    if isinstance(part, Source):
        return made_of(rules, [part])
    if isinstance(part, Claim):
        return made_of(rules, [rules.sources[part]]) if part in rules.sources else None
    if part not in rules.guards:
        return None
    return [made_of(rules, each[part]) for each in (rules.guards, rules.effects, rules.weights)]


def made_of(rules: RuleSet, roots: Sequence[Source]) -> object:
    return [_made_of(rules, root) for root in roots]


def constants_of(rules: RuleSet, source: Source) -> list[object]:
    """The parameters and components that a rule names."""
    values = [rules.value_of(placeholder) for placeholder in source.placeholders]
    # Two tables are equal whatever their order, but a rule may loop over one.
    return values + [rules.written[p.name] for p in source.placeholders if p.table == "component"]


@lru_cache(maxsize=4096)
def _made_of(rules: RuleSet, root: Source) -> object:
    return [(source, constants_of(rules, source)) for source in rules.reached([root])]
