"""The proofs made so far. The same claim about the same move has the same proof in any rule set."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest
from ruleslawyer._checked.front_end import checked
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.obligations import Obligation, ObligationResult, can_happen, discharge
from ruleslawyer._support.parallel import RunOptions

#: What the claim and the move were made of; the same for the invariants, if it needed them.
_Proof = tuple[object, object | None, ObligationResult]


def discharged(
    rules: RuleSet,
    options: RunOptions,
    wanted: Sequence[Obligation],
    assumed: Sequence[Claim],
    sampled: Sequence[Claim] = (),
) -> dict[Obligation, ObligationResult]:
    def settle(obligation: Obligation) -> ObligationResult:
        return discharge(rules, options, obligation, assumed, sampled)

    stage = "invariants" if all(o.claim in assumed for o in wanted) else "other claims"
    return _findings(rules, options, stage, discharge, settle, wanted, assumed)


def possible(
    rules: RuleSet, options: RunOptions, assumed: Sequence[Claim]
) -> dict[Obligation, ObligationResult]:
    """Whether each kind of move can happen."""

    def settle(obligation: Obligation) -> ObligationResult:
        assert obligation.kind
        return can_happen(rules, options, obligation.kind, assumed)

    wanted = [Obligation(None, kind) for kind in rules.kinds]
    return _findings(rules, options, "moves", can_happen, settle, wanted, assumed)


def _findings(
    rules: RuleSet,
    options: RunOptions,
    stage: str,
    purpose: object,
    settle: Callable[[Obligation], ObligationResult],
    wanted: Sequence[Obligation],
    assumed: Sequence[Claim],
) -> dict[Obligation, ObligationResult]:
    ledger, premises = _ledger(options, purpose), [digest(rules, claim) for claim in assumed]
    unsafe = {*checked(rules).unsafe}
    subjects = {o: [unsafe, *(p and digest(rules, p) for p in (o.claim, o.kind))] for o in wanted}
    findings = {
        o: found
        for o in wanted
        for subject, needed, found in ledger[o]
        if subject == subjects[o] and needed in (None, premises)
    }
    # A kind's obligations stay together, so that its rules are translated once.
    by_kind = defaultdict[type[Move] | None, list[Obligation]](list)
    for obligation in (o for o in wanted if o not in findings):
        by_kind[obligation.kind].append(obligation)
    groups = list(by_kind.values())
    results = options.map(stage, lambda group: [*map(settle, group)], groups)
    for group, found_for_group in zip(groups, results, strict=True):
        for o, found in zip(group, found_for_group, strict=True):
            findings[o] = found
            if found.status == "proved" or found.in_type:
                ledger[o].append((subjects[o], premises if found.used_invariants else None, found))
    return {obligation: findings[obligation] for obligation in wanted}


@lru_cache(maxsize=4)
def _ledger(options: RunOptions, purpose: object) -> defaultdict[Obligation, list[_Proof]]:
    return defaultdict(list)
