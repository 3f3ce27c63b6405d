"""What a comparison may assume about the positions that a rule set can reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.induction import invariants_proved, keeps_its_types
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Premises:
    rules: RuleSet
    proved: Sequence[Claim]  # its invariants
    options: RunOptions  # that they were proved with

    @property
    def terms(self) -> list[t.Term]:
        return [logic_of(self.rules).holds(claim) for claim in self.proved]

    @cached_property
    def size(self) -> int:
        return size_of(self.terms)

    @cached_property
    def typed(self) -> bool:
        """Whether every field is proved to stay in its type."""
        return keeps_its_types(self.rules, self.options, tuple(self.proved))


def premises_of(rules: RuleSet, options: RunOptions) -> Premises:
    return Premises(rules, invariants_proved(rules, options), options)


def size_of(terms: Sequence[t.Term]) -> int:
    return sum(1 for _ in t.walk(terms, set(), inside=True))
