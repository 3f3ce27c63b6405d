"""Proves every claim of a rule set: true at setup, and kept by every move on every board."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import NO_TRIGGER_CLASHES
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.secrets import NO_LEAKS
from ruleslawyer._checked.digests import plays_alike
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._engine.claims import concerns, holds, how_broken, mistyped, starts_soundly
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.sample_games import first_reached
from ruleslawyer._proofs.known_proofs import discharged
from ruleslawyer._proofs.leaks import leak_findings
from ruleslawyer._proofs.obligations import ClaimStatus, Obligation, ObligationResult
from ruleslawyer._proofs.trigger_order import order_findings
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, Record, steps
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.limits import SAMPLE_TRIES
from ruleslawyer._support.parallel import RunOptions

NO_ERRORS, MOVES_CAN_HAPPEN = "no-errors", "moves-can-happen"
_BUILT_IN = {
    NO_ERRORS: "No rule raises an error, or gives a field a value outside its type.",
    MOVES_CAN_HAPPEN: "Each kind of move is legal in some position, so no proof is empty.",
    NO_LEAKS: "What a player may do depends on nothing hidden from them, unless a guard peeks.",
    NO_TRIGGER_CLASHES: "Swapping two triggers changes nothing, unless their order is stated.",
}
_WORST_FIRST = ("broken", "undecided", "sampled", "proved")


@dataclass(frozen=True)
class ClaimResult:
    id: str
    statement: str
    status: ClaimStatus
    clauses: tuple[str, ...] = ()
    note: str = ""
    obligations: int = 0
    assumes: tuple[str, ...] = ()  # the invariants that its proof may use, all of them proved
    broken_by: tuple[str, ...] = ()  # kinds of move
    example: Example | None = None
    known_false: str = ""
    waived: bool = False
    #: It means something else under these rules: by new numbers, or by new rules that it calls.
    restated: Literal["", "numbers", "rules"] = ""
    audit: Audit | None = None

    @property
    def passed(self) -> bool:
        """Whether it stands as declared. A sampled claim is left for random play to judge."""
        if self.waived:
            return True
        return self.status in (("broken", "sampled") if self.known_false else ("proved", "sampled"))


def unaudited(
    rules: RuleSet, options: RunOptions, only: Collection[str] | None
) -> list[ClaimResult]:
    """Every claim; or `only` those with these ids, and the invariants that they may rest on."""
    checked(rules).refuse_all()
    ids = set(claim_ids(rules) if only is None else only)
    ids |= {c.id for c in rules.claims.values() if c.role == "invariant" and not c.known_false}
    claims = [claim for claim in rules.claims.values() if claim.id in ids]
    at_setup = {claim: found for claim in claims if (found := _false_at_setup(rules, claim))}
    unproved = [claim for claim in claims if claim not in at_setup]
    inductive = [claim for claim in unproved if claim.role == "invariant" and not claim.known_false]
    findings, assumed = _by_induction(rules, options, inductive)
    rest = [*(c for c in unproved if c not in inductive), None]
    sampled = _sampled(rules, findings, assumed)
    findings |= discharged(rules, options, _obligations(rules, rest), assumed, sampled)

    def of(claim: Claim | None) -> list[tuple[type[Move] | None, ObligationResult]]:
        if claim in at_setup:
            return [(None, at_setup[claim])]
        return [(o.kind, found) for o, found in findings.items() if o.claim is claim]

    results = [_result(rules, claim.id, claim, of(claim), assumed) for claim in claims]
    risks = [*of(None), *_mistyped_setups(rules)]
    errors = _result(rules, NO_ERRORS, None, risks, assumed)
    is_typed = all(found.is_proof for _, found in risks)
    if NO_LEAKS in ids and rules.secrets:
        leaks = leak_findings(rules, options, assumed, is_typed)
        results.append(_result(rules, NO_LEAKS, None, leaks, assumed))
    if NO_TRIGGER_CLASHES in ids and rules.unordered:
        orders = [*order_findings(rules, options, assumed, is_typed)]
        results.append(_result(rules, NO_TRIGGER_CLASHES, None, orders, assumed))
    if not is_typed:
        status: ClaimStatus = "sampled" if errors.status == "sampled" else "undecided"
        note = f"Its proof takes each field to stay in its type, and {NO_ERRORS} isn't proved."
        results = [
            replace(r, status=status, note=note) if r.status == "proved" else r for r in results
        ]
    results.append(errors)
    if MOVES_CAN_HAPPEN in ids:
        wanted = [Obligation(None, kind, can_happen=True) for kind in rules.kinds]
        moves = [(o.kind, f) for o, f in discharged(rules, options, wanted, assumed).items()]
        results.append(_result(rules, MOVES_CAN_HAPPEN, None, moves, ()))
    return [_unless_at_fault(rules, result) for result in results]


def _unless_at_fault(rules: RuleSet, result: ClaimResult) -> ClaimResult:
    form, claim = checked(rules), rules.claims.get(result.id)
    faults = [*form.faults, *filter(None, [claim and form.claim_fault(claim)])]
    if not faults or result.status not in ("proved", "sampled"):
        return result
    return replace(result, status="undecided", note=" ".join(map(str, faults)), assumes=())


def invariants_proved(rules: RuleSet, options: RunOptions) -> list[Claim]:
    """For another proof to assume. They are unaudited, so that proof's result needs an audit."""
    return proved_invariants(rules, unaudited(rules, options, ()))


@lru_cache(maxsize=4)
def keeps_its_types(rules: RuleSet, options: RunOptions, assumed: tuple[Claim, ...]) -> bool:
    """Whether the positions that the solver considers include all that can arise."""
    if checked(rules).faults or any(_mistyped_setups(rules)):
        return False
    findings = discharged(rules, options, _obligations(rules, [None]), assumed)
    return all(found.is_proof for found in findings.values())


def are_true_at_setup(rules: RuleSet, claims: Sequence[Claim]) -> bool:
    """The base of an induction."""
    if checked(rules).faults or not rules.setups or any(_mistyped_setups(rules)):
        return False
    return not any(_false_at_setup(rules, claim) for claim in claims)


def are_kept(rules: RuleSet, options: RunOptions, claims: Sequence[Claim], no_errors: bool) -> bool:
    """The step of an induction, for all of the claims together, and perhaps for `no-errors`."""
    assumed = [claim for claim in claims if claim.role == "invariant"]
    if not all(_translates(rules, claim) for claim in assumed):
        return False
    findings = discharged(rules, options, _obligations(rules, [*claims, None]), assumed)
    return all(
        found.status == "proved" if o.claim or no_errors else found.is_proof
        for o, found in findings.items()
    )


def steps_of_induction(
    rules: RuleSet, options: RunOptions, claims: Sequence[Claim]
) -> dict[Obligation, ObligationResult]:
    """For each of the claims and for `no-errors`, assuming only those that are proved."""
    invariants = [claim for claim in claims if claim.role == "invariant"]
    findings, assumed = _by_induction(rules, options, invariants)
    rest = _obligations(rules, [*(claim for claim in claims if claim not in invariants), None])
    return findings | discharged(rules, options, rest, assumed)


def shares_proofs(one: RuleSet, other: RuleSet) -> bool:
    """A proof is about moves, so it serves for any setups that satisfy what it proves."""
    if not plays_alike(one, other) or checked(one).unsafe.keys() != checked(other).unsafe.keys():
        return False
    return all(map(_starts_induction, (one, other)))


@lru_cache(maxsize=32)
def _starts_induction(rules: RuleSet) -> bool:
    claims = [claim for claim in rules.claims.values() if not claim.known_false]
    risks = (_may_raise(rules, claim, s) for claim in claims for s in rules.setups.values())
    return not checked(rules).faults and starts_soundly(rules) and not any(risks)


def is_error_free(
    rules: RuleSet, options: RunOptions, kind: type[Move], assumed: Sequence[Claim]
) -> bool:
    """Whether this kind of move is proved to raise no error, but in a guard that opts out."""
    (found,) = discharged(rules, options, [Obligation(None, kind)], assumed).values()
    return found.is_proof


def claim_ids(rules: RuleSet) -> list[str]:
    needs = {NO_LEAKS: rules.secrets, NO_TRIGGER_CLASHES: rules.unordered}
    return [*rules.claims, *(id for id in _BUILT_IN if needs.get(id, True))]


def proved_invariants(rules: RuleSet, results: Sequence[ClaimResult]) -> list[Claim]:
    proved = {result.id for result in results if result.status == "proved"}
    claims = rules.claims.values()
    return [claim for claim in claims if claim.role == "invariant" and claim.id in proved]


def _by_induction(
    rules: RuleSet, options: RunOptions, invariants: Sequence[Claim]
) -> tuple[dict[Obligation, ObligationResult], list[Claim]]:
    """The findings, and the invariants that are proved using only one another."""
    assumed = [claim for claim in invariants if _translates(rules, claim)]
    wanted, findings = _obligations(rules, invariants), dict[Obligation, ObligationResult]()
    while wanted:
        findings |= discharged(rules, options, wanted, assumed, _sampled(rules, findings, assumed))
        unproved = {o.claim for o, found in findings.items() if found.status != "proved"}
        unproved &= set(assumed)
        # A proof that may have used an unproved invariant is done again without it.
        assumed = [claim for claim in assumed if claim not in unproved]
        dependent = (o for o, f in findings.items() if f.status == "proved" and f.used_invariants)
        wanted = list(dependent) if unproved else []
    return findings, assumed


def _sampled(
    rules: RuleSet, findings: Mapping[Obligation, ObligationResult], assumed: Sequence[Claim]
) -> list[Claim]:
    """The invariants that have no proof only because some rule opts out."""
    failed = {o.claim for o, found in findings.items() if found.status in ("broken", "undecided")}
    claims = dict.fromkeys(o.claim for o in findings if o.claim not in (*failed, *assumed))
    return [claim for claim in claims if claim and _translates(rules, claim)]


def _obligations(rules: RuleSet, claims: Sequence[Claim | None]) -> list[Obligation]:
    facts = [claim for claim in claims if claim and claim.role == "fact"]
    return [Obligation(claim, None) for claim in facts] + [
        Obligation(claim, kind)
        for kind in rules.kinds
        for claim in claims
        if claim not in facts and (not claim or concerns(claim, kind))
    ]


def _result(
    rules: RuleSet,
    id: str,
    claim: Claim | None,
    findings: Sequence[tuple[type[Move] | None, ObligationResult]],
    assumed: Sequence[Claim],
) -> ClaimResult:
    ranked = sorted((f for _, f in findings), key=lambda f: (_WORST_FIRST.index(f.status), f.size))
    worst = ranked[0] if ranked else ObligationResult("undecided", "It concerns no move.")
    kinds = [kind for kind, found in findings if kind and found.status == "broken"]
    example = worst.example
    if example and claim and kinds:
        example = replace(example, reached=_reached(rules, claim, kinds))
    uses_invariants = worst.status == "proved" and any(found.used_invariants for found in ranked)
    return ClaimResult(
        id,
        claim.statement if claim else _BUILT_IN[id],
        worst.status,
        claim.clauses if claim else (),
        worst.note,
        len(findings),
        tuple(other.id for other in assumed if uses_invariants and other is not claim),
        tuple(kind.__name__ for kind in kinds),
        example,
        claim.known_false if claim else "",
        id in rules.waived,
    )


def _translates(rules: RuleSet, claim: Claim) -> bool:
    try:
        logic_of(rules).holds(claim)
    except NotProvable:
        return False
    return True


def _false_at_setup(rules: RuleSet, claim: Claim) -> ObligationResult | None:
    for name, s in rules.setups.items():
        if mistyped(s):
            continue  # no-errors reports it, and every proof rests on no-errors
        if not holds(rules, claim, s):
            record = Record(name, ())
            script = record.steps + steps("then", [f"the invariant {claim.id} is broken"])
            run = attempt(rules, script)
            example = Example(tuple(script), tuple(run.pictures() if run else ()), reached=record)
            note = f"It is false at setup. {how_broken(rules, claim, s)}".strip()
            return ObligationResult("broken", note, example=example)
        if _may_raise(rules, claim, s):
            note = f"In the {name} setup it would raise an error, if it ran each loop to the end."
            return ObligationResult("undecided", note)
    return None


def _may_raise(rules: RuleSet, claim: Claim, s: Position) -> bool:
    """Whether its formula may raise here. That runs every loop to the end, as Python may not."""
    is_formula = claim.role == "invariant" and _translates(rules, claim)
    return is_formula and logic_of(rules).may_raise(claim, s)


def _mistyped_setups(rules: RuleSet) -> Iterator[tuple[None, ObligationResult]]:
    for name, s in rules.setups.items():
        place = rules.sources[rules.setup_rules[name]].rule.place
        for fault in mistyped(s):
            yield None, ObligationResult("broken", f"{place}: The {name} setup {fault}.")


def _reached(rules: RuleSet, claim: Claim, kinds: Sequence[type[Move]]) -> Record | None:
    def breaking(s: Position) -> Move | None:
        moves = rules.moves(s, kinds)
        some = moves[:: 1 + len(moves) // SAMPLE_TRIES]
        return next((m for m in some if not holds(rules, claim, rules.after(s, m), s, m)), None)

    return first_reached(rules, breaking)
