"""A claim is called proved only once the audit has failed to refute it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from ruleslawyer._audit.claims import audit_claims
from ruleslawyer._audit.walk import positions_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Amendment, Document, Scenario
from ruleslawyer._proofs.induction import (
    MOVES_CAN_HAPPEN,
    NO_ERRORS,
    ClaimResult,
    claim_ids,
    unaudited,
)
from ruleslawyer._proofs.restated_claims import with_restatements
from ruleslawyer._scenarios.suite import readable_suite
from ruleslawyer._support.errors import refuse, unknown
from ruleslawyer._support.limits import AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions


def prove(
    rules: RuleSet,
    options: RunOptions,
    only: Collection[str] | None = None,
    suite: Sequence[Scenario] = (),
    work: int = AUDIT_WORK,
) -> list[ClaimResult]:
    """Every claim; or `only` those with these ids, and the invariants that they may rest on."""
    results = _audited(rules, unaudited(rules, options, only), suite, work)
    return with_restatements(rules, options, results)


def prove_named(rules: RuleSet, options: RunOptions, only: Collection[str]) -> list[ClaimResult]:
    """Just the claims with these ids, or every claim if none is named."""
    ids = claim_ids(rules)
    refuse(unknown("invariant", id, ids) for id in only if id not in ids)
    results = prove(rules, options, only or None, readable_suite(rules))
    return [claim for claim in results if claim.id in (only or ids)]


def with_claims(rules: RuleSet, conditions: Sequence[str]) -> RuleSet:
    """The same rules, with invariants that a user has typed."""
    whole = re.compile(r"(?i)\s*(?:it is (?:always|never)|after\b.*\b(?:always|never))")
    said = (each if whole.match(each) else f"It is always true that {each}" for each in conditions)
    flag = Document(Path("--that"), {})
    return rules.amended(Amendment("--that", flag, rules={"YOUR.claim": tuple(said)}))


def _audited(
    rules: RuleSet, results: list[ClaimResult], suite: Sequence[Scenario], work: int
) -> list[ClaimResult]:
    # That a move can happen has been seen on the engine already.
    ids = {each.id for each in results if each.status == "proved"} - {MOVES_CAN_HAPPEN}
    if not ids:
        return results
    claims = [claim for claim in rules.claims.values() if claim.id in ids]
    no_errors = NO_ERRORS if NO_ERRORS in ids else ""
    built_in = ids - rules.claims.keys()
    audit = audit_claims(rules, claims, no_errors, positions_of(rules, suite), work, built_in)
    refuted = {each.subject: each for each in audit.disagreements}

    def judged(result: ClaimResult) -> ClaimResult:
        result = replace(result, audit=audit)
        if found := refuted.get(result.id):
            return replace(result, status="undecided", note=found.says, example=found.example)
        for id in (id for id in (NO_ERRORS, *result.assumes) if id in refuted):
            note = f"Its proof may rest on {id}, which the audit has refuted."
            return replace(result, status="undecided", note=note)
        return result

    return [judged(each) if each.id in ids else each for each in results]
