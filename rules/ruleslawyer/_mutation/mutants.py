"""A mutant: the rules with one fault planted in them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from ruleslawyer._engine.amending import Amender
from ruleslawyer._engine.code import Code
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._mutation.slips import slips
from ruleslawyer._reading.model import Amendment, Document, Parameter
from ruleslawyer._vocabulary.errors import InputError, Place
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.rules import Rule


class Unchecked(RuleSet):
    """A rule set that takes any Givens, so that no invariant gets a scenario's credit."""

    @cached_property
    def waived(self) -> frozenset[str]:
        return frozenset(self.claims)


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
    rule: Rule | None = None  # None if a parameter is shifted
    rewritten: Mapping[Rule, Source] = field(default_factory=dict)
    amenders: Sequence[Amender] = ()

    def planted_in(self, rules: RuleSet) -> RuleSet:
        amenders = [*rules.amenders, *self.amenders]
        return Unchecked(rules.book, rules.selection, amenders, self.rewritten)


def broods(rules: RuleSet, clauses: Collection[str]) -> list[list[Mutant]]:
    """The mutants of each rule and each parameter that is tied to one of the clauses."""
    parameters = rules.book.spec.parameters.values()
    claims = [source for rule, source in rules.sources.items() if isinstance(rule, Claim)]
    only_for_claims = set(rules.reached(claims)) - set(in_play(rules))
    found = [list(_shifted(rules, each)) for each in parameters if each.clause in clauses]
    found += [
        list(_miswritten(rule, source))
        for rule, source in rules.sources.items()
        if source not in only_for_claims and is_tied_to(rule, clauses)
    ]
    return [brood for brood in found if brood]


def sampled(families: Sequence[Sequence[Mutant]], size: int) -> list[list[Mutant]]:
    """So many of the mutants, picked at random but the same each time."""
    picked = set(Random(0).sample([id(mutant) for brood in families for mutant in brood], size))
    kept = ([mutant for mutant in brood if id(mutant) in picked] for brood in families)
    return [brood for brood in kept if brood]


def is_tied_to(rule: Rule, clauses: Collection[str]) -> bool:
    """A rule that names no clause is never filtered out."""
    return not rule.clauses or any(id in clauses for id in rule.clauses)


def in_play(rules: RuleSet) -> list[Source]:
    """The rules that setting up or making a move may run."""
    roots = (rule for rule in rules.sources if rule.role != "rule" and not isinstance(rule, Claim))
    return rules.reached(rules.sources[rule] for rule in roots)


def _miswritten(rule: Rule, source: Source) -> Iterator[Mutant]:
    for slip in slips(source):
        place = Place(source.rule.place.path, slip.line)
        fault = Fault(slip.kind, rule.name, rule.clauses, place, slip.was, slip.now)
        yield Mutant(fault, rule, {rule: slip.source})


def _shifted(rules: RuleSet, parameter: Parameter) -> Iterator[Mutant]:
    name, place, value = parameter.name, parameter.place, rules.parameters[parameter.name]
    nearby = [n for n in (value + 1, value - 1) if parameter.minimum <= n <= parameter.maximum]
    for other in [not value] if isinstance(value, bool) else nearby:
        was, now = (f"{name} = {str(each).lower()}" for each in (value, other))
        amendment = Amendment(now, Document(place.path, {}), set={name: other})
        fault = Fault("parameter shifted", name, (parameter.clause,), place, was, now)
        mutant = Mutant(fault, amenders=[Amender(amendment, Code())])
        with suppress(InputError):  # a value that the components refuse could never be played
            mutant.planted_in(rules)
            yield mutant
