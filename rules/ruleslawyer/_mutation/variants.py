"""The variants under which a mutant is hunted, and those under which it must be harmless."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import adding, variants_in, variants_to_add
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.suite import read_suite

#: Variants are tried in twos, in threes and so on, for as long as that makes no more than this.
MOST_MIXTURES = 100


def mixtures(rules: RuleSet) -> Iterator[RuleSet]:
    """The rules with each variant alone, and then with several at once."""
    count = len(variants_to_add(rules))
    for size in range(1, count + 1):
        if size == 1 or sum(comb(count, n + 1) for n in range(size)) <= MOST_MIXTURES:
            yield from with_variants(rules, size)


def with_variants(rules: RuleSet, size: int = 1) -> list[RuleSet]:
    selections = (adding(rules, ids) for ids in combinations(variants_to_add(rules), size))
    return [RuleSet.of(rules.book, each) for each in selections if not rules.book.clashes(each)]


def own_scenarios(rules: RuleSet) -> Sequence[Scenario]:
    """Those of the variants in force."""
    paths = [path for name in variants_in(rules) if (path := rules.book.erratum(name).feature)]
    return read_suite(rules, paths) if paths else []
