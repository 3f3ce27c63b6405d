"""A claim that calls an amended rule no longer says what it was written to say."""

from dataclasses import replace

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import NoClashes
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.digests import digest, digests_of
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._code.general_rules import general
from ruleslawyer._code.source import Source
from ruleslawyer._engine.claims import concerns
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.induction import ClaimResult, proved_invariants
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.prove import satisfiable
from ruleslawyer._solver.transition import logic_of, truth
from ruleslawyer._support.parallel import RunOptions


def with_restatements(
    rules: RuleSet, options: RunOptions, results: list[ClaimResult]
) -> list[ClaimResult]:
    if not rules.selection.with_ and not rules.selection.readings:
        return results
    restatements = _Restatements(rules, options, proved_invariants(rules, results))
    return [restatements.marked(result) for result in results]


class _Restatements:
    def __init__(self, rules: RuleSet, options: RunOptions, proved: list[Claim]) -> None:
        self.rules, self.options, self.proved = rules, options, proved
        self.today = RuleSet.of(rules.book)  # for which the claims were written
        chosen = (name for name in rules.selection.with_ if name not in rules.book.spec.rule_sets)
        #: Only a draft or a variant can waive a claim: not a reading, nor an erratum taken out.
        self.can_waive = any(not rules.book.erratum(name).published for name in chosen)

    def marked(self, result: ClaimResult) -> ClaimResult:
        claim = self.today.claims.get(result.id)
        if isinstance(claim, NoClashes):  # it is about whichever overrides are in force
            return result
        if not claim or digest(self.today, claim) == digest(self.rules, claim):
            return result
        if (version := self.rules.sources[claim].rule) is not claim:
            return _restated(result, f"{version.place.path.name} restates it")
        was, now = (digests_of(r).within([r.sources[claim]]) for r in (self.today, self.rules))
        changed = [
            source.rule
            for each, (source, code) in was.items()
            if each.what == "rule"
            and (each not in now or now[each][1] != code or self._is_replaced(source))
        ]
        if result.status not in ("proved", "sampled") or claim.known_false:
            return result
        is_empty = self._is_empty(self.rules, claim) and not self._is_empty(self.today, claim)
        if not changed and not is_empty:
            return replace(result, restated="numbers")
        if result.status == "proved" and self._still_holds(claim):
            return result
        how = f"it reads with {listed(rule.name for rule in changed)} amended"
        result = _restated(result, "amended so that nothing could break it" if is_empty else how)
        if self.can_waive and (is_empty or any(rule.role == "guard" for rule in changed)):
            note = "What it said at first isn't proved. Waive it, if that is meant."
            return replace(result, status="undecided", note=note)
        return result

    def _is_replaced(self, source: Source) -> bool:
        """Its replacement may call it, so that its own code is still among what the claim runs."""
        return any(
            self.rules.sources.get(key, source).rule is not self.today.sources.get(key, source).rule
            for key in (source.rule, general(source.rule))
        )

    def _is_empty(self, rules: RuleSet, claim: Claim) -> bool:
        """Whether it would be true of any position whatever."""
        logic = logic_of(rules)
        try:
            if claim.role != "promise":
                return satisfiable(self.options, [t.not_(logic.holds(claim))]) == "unsat"
            kinds = [kind for kind in rules.kinds if concerns(claim, kind)]
            return all(logic.move(kind).keeps(claim) is t.TRUE for kind in kinds)
        except NotProvable:
            return False

    def _still_holds(self, claim: Claim) -> bool:
        """Whether it is proved as it was first written, too."""
        logic, today = logic_of(self.rules), logic_of(self.today)
        try:
            if claim.role == "promise":
                moves = [logic.move(kind) for kind in self.rules.kinds if concerns(claim, kind)]
                violations = [[m.legal, t.not_(truth(m.tested(claim, today)))] for m in moves]
            else:
                violations = [[t.not_(today.holds(claim))]]
        except NotProvable:
            return False
        premises = [logic.holds(each) for each in self.proved]
        return all(satisfiable(self.options, each, premises) == "unsat" for each in violations)


def _restated(result: ClaimResult, how: str) -> ClaimResult:
    statement = f"(As {how}, and not as first written.) {result.statement}"
    return replace(result, statement=statement, restated="rules")
