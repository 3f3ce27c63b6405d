"""A mutant: the rules with one fault planted in them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import Combined
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._authoring.words import word_for
from ruleslawyer._checked.digests import RULE_SETS, dependents
from ruleslawyer._code.coverage import Branch, entrance
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules, shifted, with_variants
from ruleslawyer._formats.model import Amendment, Parameter
from ruleslawyer._mutation.operators import mutations
from ruleslawyer._support.errors import Place


@dataclass(frozen=True)
class Fault:
    kind: str
    subject: str  # the name of a rule or a parameter
    clauses: tuple[str, ...]
    place: Place
    was: str
    now: str


@dataclass(frozen=True)
class Mutant:
    fault: Fault
    number: int  # among those of its rule or parameter
    branches: frozenset[Branch]  # a scenario that takes none of these can't notice it
    change: Source | Amendment
    original: Source | None = None  # None if a parameter is shifted

    def under(self, varied: RuleSet, plain: RuleSet) -> "Mutant | None":
        """The same fault with some variants added, unless they override what it is planted in."""
        if varied is plain:
            return self
        if self.original:
            return self if self.original in _in_force(varied) else None
        name = self.fault.subject
        if any(name in each.set and each not in plain.amendments for each in varied.amendments):
            return None
        return replace(self, branches=_read_at(varied, name))

    def is_in_play(self, rules: RuleSet) -> bool:
        tainted = self.tainted(rules)
        return any(source.rule in tainted for source in in_play(rules))

    def can_be_asked(self, rules: RuleSet) -> bool:
        """Whether a step might ask for a rule that it changes, other than through a claim."""
        named = readers(rules)[self.fault.subject]
        return bool(self.original or {*named} - {s.rule for s in _describing(rules)})

    def tainted(self, rules: RuleSet) -> frozenset[Rule]:
        """The rules whose behaviour it may change."""
        if isinstance(self.change, Source):
            return dependents(rules, self.change.rule)
        return dependents(rules, *readers(rules)[self.fault.subject])

    def kinds(self, rules: RuleSet) -> list[type[Move]]:
        """The kinds of move that it may change."""
        tainted = self.tainted(rules)
        return [k for k in rules.kinds if any(s.rule in tainted for s in move_rules(rules, [k]))]

    def planted_in(self, rules: RuleSet) -> RuleSet:
        """It waives every claim, so that no invariant gets the credit for a scenario's catch."""
        if isinstance(self.change, Source):
            assert self.original
            faulty = rules.replacing(self.original, self.change, self.tainted(rules))
        else:
            faulty = rules.amended(self.change)
        faulty.waived = frozenset(rules.claims)
        return faulty


def mutant_groups(rules: RuleSet, clauses: Collection[str]) -> list[list[Mutant]]:
    """The mutants of each rule and each parameter that is tied to one of the clauses."""
    parameters = rules.book.spec.parameters.values()
    out_of_play = _describing(rules).difference(*map(in_play, [rules, *with_variants(rules)]))
    found = [list(_shifted(rules, each)) for each in parameters if each.clause in clauses]
    found += [
        list(_miswritten(rule, source))
        for rule, source in rules.sources.items()
        if source not in out_of_play
        and is_tied_to(rule, clauses)
        and not isinstance(source.rule, Combined)
    ]
    return [group for group in found if group]


def sampled(groups: Sequence[Sequence[Mutant]], size: int) -> list[list[Mutant]]:
    """A sample of the mutants, picked at random but the same each time."""
    picked = set(Random(0).sample([id(mutant) for group in groups for mutant in group], size))
    kept = ([mutant for mutant in group if id(mutant) in picked] for group in groups)
    return [group for group in kept if group]


def is_tied_to(rule: Rule, clauses: Collection[str]) -> bool:
    """A rule that names no clause is never filtered out."""
    return not rule.clauses or any(id in clauses for id in rule.clauses)


@lru_cache(maxsize=RULE_SETS)
def in_play(rules: RuleSet) -> Sequence[Source]:
    """The rules that setting up or making a move may run."""
    roots = (rule for rule in rules.sources if rule.role != "rule" and not isinstance(rule, Claim))
    return rules.reached(rules.sources[rule] for rule in roots)


def _describing(rules: RuleSet) -> set[Source]:
    """The rules that claims and phrases use."""
    named = rules.language.rule_names
    roots = (
        s for rule, s in rules.sources.items() if isinstance(rule, Claim) or rule.name in named
    )
    return {*rules.reached(roots)}


@lru_cache(maxsize=RULE_SETS)
def _in_force(rules: RuleSet) -> frozenset[Source]:
    return frozenset(rules.reached(rules.sources.values()))


def _miswritten(rule: Rule, source: Source) -> Iterator[Mutant]:
    path = source.rule.place.path
    for n, mutation in enumerate(mutations(source)):
        place = Place(path, mutation.line)
        fault = Fault(mutation.kind, rule.name, rule.clauses, place, mutation.was, mutation.now)
        yield Mutant(fault, n, frozenset([mutation.branch]), mutation.source, source)


def _shifted(rules: RuleSet, parameter: Parameter) -> Iterator[Mutant]:
    name, place = parameter.name, parameter.place
    was = f"{name} = {word_for(rules.parameters[name])}"
    for n, amendment in enumerate(shifted(rules, parameter)):
        fault = Fault("parameter shifted", name, (parameter.clause,), place, was, amendment.name)
        yield Mutant(fault, n, _read_at(rules, name), amendment)


def _read_at(rules: RuleSet, parameter: str) -> frozenset[Branch]:
    return frozenset([parameter, *map(entrance, readers(rules)[parameter])])


@lru_cache(maxsize=RULE_SETS)
def readers(rules: RuleSet) -> Mapping[str, list[Rule]]:
    """The rules that name each parameter."""
    found = defaultdict[str, list[Rule]](list)
    for source in rules.reached(rules.sources.values()):
        for placeholder in source.placeholders:
            if placeholder.table == "parameter":
                found[placeholder.name].append(source.rule)
    return found
