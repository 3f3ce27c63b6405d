"""What makes no difference to the plain game may still make one under an optional rule."""

from collections.abc import Iterable
from dataclasses import replace

from ruleslawyer._checked.digests import plays_alike
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import adding, variants_in
from ruleslawyer._engine.workers import Effort
from ruleslawyer._proofs.proving import invariants_proved, shares_proofs
from ruleslawyer._reading.limits import BRIEF_AUDIT_WORK
from ruleslawyer._verdicts.auditing import audited
from ruleslawyer._verdicts.comparing import Comparison, compare


def under_variants(
    plain: Comparison,
    old: RuleSet,
    new: RuleSet,
    today: RuleSet,
    variants: Iterable[str],
    effort: Effort,
    briefly: bool = False,
) -> Comparison:
    """The `plain` comparison, unless it finds no effect and one with a variant says otherwise."""
    if plain.verdict != "no effect, proved" or variants_in(old) or variants_in(new):
        return plain
    other = new if old is today else old
    for variant in variants:
        if any(side.book.clashes(adding(side, [variant])) for side in (old, new)):
            continue
        ours = today.book.rules(adding(today, [variant]))
        theirs = other.book.new_rules(adding(other, [variant]))
        moves_alike = plays_alike(ours, theirs) or (
            plays_alike(other, theirs) and shares_proofs(today, ours)
        )
        if moves_alike and ours.setups == theirs.setups:
            continue
        was, now = (ours, theirs) if old is today else (theirs, ours)
        proved = invariants_proved(ours, effort)
        found = compare(was, now, ours, proved, effort, briefly=briefly)
        found = audited(found, was, now, ours, proved, work=BRIEF_AUDIT_WORK)
        if found.verdict != plain.verdict:
            return replace(found, variant=variant)
    return plain
