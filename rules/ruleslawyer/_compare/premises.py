"""What a comparison may assume about the positions that a rule set can reach."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.induction import invariants_proved, keeps_its_types, shares_proofs
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.limits import SOLVER_SECONDS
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
    def typed(self) -> bool:
        """Whether every field is proved to stay in its type."""
        return keeps_its_types(self.rules, self.options, tuple(self.proved))


def premises_of(rules: RuleSet, options: RunOptions) -> Premises:
    return Premises(rules, invariants_proved(rules, options), options)


class VariantPremises:
    """The premises of some rules, and of the same with variants. Each is proved when needed."""

    def __init__(self, rules: RuleSet, options: RunOptions) -> None:
        self.rules, self._known = rules, dict[RuleSet, Premises]()
        # Every later proof rests on these, so a short timeout isn't allowed to lose them.
        self._options = replace(options, seconds=max(options.seconds, SOLVER_SECONDS))

    def of(self, rules: RuleSet) -> Premises:
        """Those of another rule set, if that has the same proofs."""
        if rules not in self._known:
            shared = (found for other, found in self._known.items() if shares_proofs(other, rules))
            self._known[rules] = next(shared, None) or premises_of(rules, self._options)
            _ = self._known[rules].typed  # now, rather than within a mutant's time limit
        return self._known[rules]

    def to_prove(self, rules: RuleSet, kinds: Iterable[type[Move]]) -> list[type[Move]]:
        """Those for which a proof without variants is no proof under these rules."""
        if rules is self.rules or not (kinds := list(kinds)):
            return list(kinds)
        plain, own = self.of(self.rules), self.of(rules)
        if own is plain:
            return []
        kept = own.typed and {*plain.proved} <= {*own.proved}
        if not kept or any(self._is_altered(rules, claim) for claim in plain.proved):
            return kinds
        return [kind for kind in kinds if self._is_altered(rules, kind)]

    def _is_altered(self, rules: RuleSet, part: type[Move] | Claim) -> bool:
        return digest(rules, part) != digest(self.rules, part)
