"""The keys under which a rule set files what it makes of overrides. They are the same in each."""

from functools import cache

from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._support.memo import by_class


@cache
def general(rule: Rule) -> Rule:
    """The rule without its overrides."""
    return Rule(rule.function, "rule", rule.clauses, (), rule.provable)


@cache
def beaten_by(override: Override) -> Rule:
    """Its general rule, with just the overrides that it beats."""
    rule = override.targets[0]
    return Rule(rule.function, "rule", (), (), rule.provable)


@by_class
def in_move(rule: Rule, kind: type[Move]) -> Rule:
    """A guard or an effect, with the overrides that only this kind of move has."""
    return Rule(rule.function, rule.role, rule.clauses, (kind,), rule.provable)
