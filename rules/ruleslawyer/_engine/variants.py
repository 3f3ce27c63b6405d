"""A game's optional rules: which are in force, and which may be added."""

from collections.abc import Iterable
from dataclasses import replace

from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.source import Source
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet


def variants_in(rules: RuleSet) -> list[str]:
    """The variants in force, as `--with` names them."""
    return [name for name in rules.selection.with_ if rules.book.erratum(name).is_variant]


def variants_to_add(rules: RuleSet) -> list[str]:
    """The game's variants, less any that `--without` names; none if `--with` has chosen some."""
    left_out = [rules.book.erratum(name) for name in rules.selection.without]
    wanted = [id for id, variant in rules.book.variants.items() if variant not in left_out]
    return [] if variants_in(rules) else wanted


def adding(rules: RuleSet, variants: Iterable[str]) -> Selection:
    return replace(rules.selection, with_=(*rules.selection.with_, *variants))


def without_variants(rules: RuleSet) -> RuleSet:
    if not (chosen := variants_in(rules)):
        return rules
    others = tuple(name for name in rules.selection.with_ if name not in chosen)
    return RuleSet.of(rules.book, replace(rules.selection, with_=others))


def move_rules(rules: RuleSet, kinds: Iterable[type[Move]]) -> list[Source]:
    """Every guard, effect and weight of these kinds of move."""
    tables = (rules.guards, rules.effects, rules.weights)
    return list(dict.fromkeys(s for kind in kinds for table in tables for s in table[kind]))
