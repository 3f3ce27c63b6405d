"""The proofs made so far. The same claim about the same move has the same proof in any rule set."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest
from ruleslawyer._checked.front_end import checked
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.obligations import Obligation, ObligationResult, discharge
from ruleslawyer._support.parallel import RunOptions


class _Proof(NamedTuple):
    subject: object  # digests of the claim and the move
    premises: object | None  # digests of the invariants, if it used them
    result: ObligationResult


def discharged(
    rules: RuleSet,
    options: RunOptions,
    wanted: Sequence[Obligation],
    assumed: Sequence[Claim],
    sampled: Sequence[Claim] = (),
) -> dict[Obligation, ObligationResult]:
    """Each obligation's result, proving only those that have no proof yet."""
    known, premises = _known(options), [digest(rules, claim) for claim in assumed]
    unsafe = {*checked(rules).unsafe}
    subjects = {o: [unsafe, *(p and digest(rules, p) for p in (o.claim, o.kind))] for o in wanted}
    results = {
        o: proof.result
        for o in wanted
        for proof in known[o]
        if proof.subject == subjects[o] and proof.premises in (None, premises)
    }
    # A kind's obligations stay together, so that its rules are translated once.
    by_kind = defaultdict[type[Move] | None, list[Obligation]](list)
    for obligation in (o for o in wanted if o not in results):
        by_kind[obligation.kind].append(obligation)

    def settle(group: list[Obligation]) -> list[ObligationResult]:
        return [discharge(rules, options, each, assumed, sampled) for each in group]

    groups = list(by_kind.values())
    settled = options.map(_stage(wanted, assumed), settle, groups)
    for o, result in zip(chain(*groups), chain(*settled), strict=True):
        results[o] = result
        if result.is_proof:
            used = premises if result.used_invariants else None
            known[o].append(_Proof(subjects[o], used, result))
    return {obligation: results[obligation] for obligation in wanted}


def _stage(wanted: Sequence[Obligation], assumed: Sequence[Claim]) -> str:
    if all(o.claim in assumed for o in wanted):
        return "invariants"
    return "moves" if all(o.can_happen for o in wanted) else "other claims"


@lru_cache(maxsize=2)
def _known(options: RunOptions) -> defaultdict[Obligation, list[_Proof]]:
    return defaultdict(list)
