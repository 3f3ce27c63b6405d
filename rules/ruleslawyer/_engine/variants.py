"""The rule sets that lie one step from another: with a variant, a reading or another number."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb

from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import word_for
from ruleslawyer._code.source import Source
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Amendment, Document, Parameter, Question
from ruleslawyer._support import limits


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


def rival_readings(rules: RuleSet, question: Question) -> Iterator[tuple[str, RuleSet]]:
    """Each other reading that can be combined with these rules, by its letter."""
    for letter in question.readings:
        selection = rules.selection.reading(question.slug, letter)
        if letter != rules.reading_of(question.slug) and not rules.book.clashes(selection):
            yield letter, RuleSet.of(rules.book, selection)


def shifted(rules: RuleSet, parameter: Parameter) -> Iterator[Amendment]:
    """Amendments that move a number by one, or turn a switch. Each is named for what it sets."""
    value = rules.parameters[parameter.name]
    nearby = [n for n in (value + 1, value - 1) if parameter.minimum <= n <= parameter.maximum]
    for other in [not value] if isinstance(value, bool) else nearby:
        name, setting = f"{parameter.name} = {word_for(other)}", {parameter.name: other}
        # A value that the components refuse could never be played.
        if not (rules.components and any(rules.components.faults({**rules.parameters, **setting}))):
            yield Amendment(name, Document(parameter.place.path, {}), set=setting)


def with_variants(rules: RuleSet) -> list[RuleSet]:
    return [*_playable(rules, ([id] for id in variants_to_add(rules)))]


def mixtures(rules: RuleSet) -> Iterator[RuleSet]:
    """The rules with each variant alone, and then with several at once."""
    yield from with_variants(rules)
    yield from _playable(rules, several_of(variants_to_add(rules)))


def several_of(variants: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Every two, every three and so on, while they stay within the limit."""
    for size in range(2, len(variants) + 1):
        if sum(comb(len(variants), n + 1) for n in range(size)) <= limits.MIXTURES:
            yield from combinations(variants, size)


def _playable(rules: RuleSet, choices: Iterable[Sequence[str]]) -> Iterator[RuleSet]:
    selections = (adding(rules, ids) for ids in choices)
    return (RuleSet.of(rules.book, each) for each in selections if not rules.book.clashes(each))
