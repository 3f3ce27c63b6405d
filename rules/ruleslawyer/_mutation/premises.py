"""What a proof about a mutant may assume, and which proofs still stand under a variant."""

from collections.abc import Iterable
from dataclasses import replace

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest
from ruleslawyer._compare.premises import Premises, premises_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.induction import shares_proofs
from ruleslawyer._support.limits import SOLVER_SECONDS
from ruleslawyer._support.parallel import RunOptions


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
