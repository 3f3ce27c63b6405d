"""The proofs made so far. The same claim about the same move has the same proof in any rule set."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digest_scope import digest_scope
from ruleslawyer._checked.digests import digest, digests_of
from ruleslawyer._checked.front_end import checked
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.obligations import Obligation, ObligationResult, discharge, with_opt_outs
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.parallel import RunOptions

_PREMISES_KEPT = 32  # for each kind of move, as each draft may bring invariants of its own
#: By the digests of the invariants that they used: what is proved, and whether only `in_type`.
_Proofs = dict[tuple[str, ...], dict[str, bool]]


def discharged(
    rules: RuleSet,
    options: RunOptions,
    wanted: Sequence[Obligation],
    assumed: Sequence[Claim],
    sampled: Sequence[Claim] = (),
) -> dict[Obligation, ObligationResult]:
    """Each obligation's result, proving only those that have no proof yet."""
    return by_method(
        rules, options, wanted, assumed, lambda o: discharge(rules, options, o, assumed, sampled)
    )


def by_method(
    rules: RuleSet,
    options: RunOptions,
    wanted: Sequence[Obligation],
    assumed: Sequence[Claim],
    method: Callable[[Obligation], ObligationResult],
) -> dict[Obligation, ObligationResult]:
    """The same, for any way of proving them that assumes no more than these invariants."""
    premises = tuple(digest(rules, claim) for claim in assumed)
    known = {kind: _Known(rules, options, kind, premises) for kind in {o.kind for o in wanted}}
    results = {o: found for o in wanted if (found := known[o.kind].result(o))}
    # A kind's obligations stay together, so that its rules are translated once.
    by_kind = defaultdict[type[Move] | None, list[Obligation]](list)
    for obligation in (o for o in wanted if o not in results):
        by_kind[obligation.kind].append(obligation)

    def settle(group: list[Obligation]) -> list[ObligationResult]:
        return [method(each) for each in group]

    settled = options.map(_stage(wanted, assumed), settle, list(by_kind.values()))
    for (kind, group), own in zip(by_kind.items(), settled, strict=True):
        results.update(zip(group, own, strict=True))
        known[kind].add([(o, results[o]) for o in group if results[o].is_proof])
    return {obligation: results[obligation] for obligation in wanted}


def _stage(wanted: Sequence[Obligation], assumed: Sequence[Claim]) -> str:
    if all(o.no_leaks for o in wanted):
        return "secrets"
    if all(o.claim in assumed for o in wanted):
        return "invariants"
    return "moves" if all(o.can_happen for o in wanted) else "other claims"


@dataclass(frozen=True)
class _Filed:
    proofs: list[tuple[tuple[str, ...], dict[str, bool]]]


class _Known:
    """The proofs about one kind of move, in memory and, if digests can be trusted, on disk."""

    def __init__(
        self,
        rules: RuleSet,
        options: RunOptions,
        kind: type[Move] | None,
        premises: tuple[str, ...],
    ) -> None:
        self._rules, self._premises, scope = rules, premises, digest_scope(rules)
        self._cache = options.cache if scope else Cache(None)
        unsafe = sorted(map(repr, checked(rules).unsafe))
        self._key = Cache.key("proofs", scope or "", digest(rules, kind) if kind else "", *unsafe)
        memory, name = _in_memory(options), (rules.book.position_class, self._key)
        if name not in memory:
            filed = self._cache.get(self._key, _Filed)
            memory[name] = dict(filed.proofs if filed else ())
        self._proofs = memory[name]
        # A proof still stands when more is assumed. Those that assume least come first.
        self._usable = sorted(filter({*premises}.issuperset, self._proofs), key=len)

    def result(self, obligation: Obligation) -> ObligationResult | None:
        subject = self._subject(obligation)
        for used in self._usable:
            if (only_in_type := self._proofs[used].get(subject)) is not None:
                proof = ObligationResult("proved", used_invariants=bool(used))
                return with_opt_outs(self._rules, obligation.kind, proof) if only_in_type else proof
        return None

    def add(self, proofs: Iterable[tuple[Obligation, ObligationResult]]) -> None:
        for obligation, result in (proofs := list(proofs)):
            used = self._premises if result.used_invariants else ()
            self._proofs.setdefault(used, {})[self._subject(obligation)] = result.in_type
        if proofs:
            latest = [each for each in self._proofs.items() if each[0]][-_PREMISES_KEPT:]
            self._cache.put(self._key, _Filed([((), self._proofs.get((), {})), *latest]), _Filed)

    def _subject(self, obligation: Obligation) -> str:
        if obligation.no_leaks:
            digests, kind = digests_of(self._rules), obligation.kind
            return Cache.key("no leaks", digests.known_to_mover(kind) if kind else digests.sight)
        if obligation.can_happen:  # its position satisfies these invariants, but maybe no others
            return Cache.key("can happen", *self._premises)
        return digest(self._rules, obligation.claim) if obligation.claim else "no errors"


@lru_cache(maxsize=2)
def _in_memory(options: RunOptions) -> dict[object, _Proofs]:
    return {}
