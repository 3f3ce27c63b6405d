"""What makes no difference to the plain game may still make one under an optional rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ruleslawyer._checked.digests import digests_of, plays_alike
from ruleslawyer._compare.compare import Budget, compare
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._compare.premises import premises_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import adding, move_rules, several_of, variants_in
from ruleslawyer._proofs.induction import shares_proofs
from ruleslawyer._support.limits import BRIEF_AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions


def under_variants(
    plain: Comparison,
    old: RuleSet,
    new: RuleSet,
    today: RuleSet,
    variants: Sequence[str],
    budget: Budget,
    options: RunOptions,
) -> Comparison:
    """The `plain` comparison, less any good news that one with a variant contradicts."""
    other, has_no_effect = new if old is today else old, plain.verdict == "no effect, proved"
    is_shown = budget.searches and has_no_effect  # else a variant's witness goes unused
    budget = replace(budget, audit=BRIEF_AUDIT_WORK, searches=is_shown)
    for ids in () if variants_in(old) or variants_in(new) else _choices(today, other, variants):
        if not plain.untouched:
            break
        if any(rules.book.clashes(adding(rules, ids)) for rules in (old, new)):
            continue
        ours, variant = RuleSet.of(today.book, adding(today, ids)), " --with ".join(ids)
        if not has_no_effect and _only_sets_up(ours, today, other):
            continue
        theirs = RuleSet.uncached(other.book, adding(other, ids))
        moves_alike = plays_alike(ours, theirs) or (
            plays_alike(other, theirs) and shares_proofs(today, ours)
        )
        if moves_alike and (ours.setups == theirs.setups or not has_no_effect):
            continue
        was, now = (ours, theirs) if old is today else (theirs, ours)
        found = compare(was, now, budget, premises_of(ours, options), options)
        found = replace(found, variant=variant)
        if (has_no_effect and found.verdict != plain.verdict) or found.is_refuted:
            return found
        lost = [kind for kind in plain.untouched if kind not in found.untouched]
        plain = replace(
            plain,
            untouched=tuple(kind for kind in plain.untouched if kind not in lost),
            with_variants={**plain.with_variants, **dict.fromkeys(lost, variant)},
        )
    return plain


def _choices(today: RuleSet, other: RuleSet, variants: Sequence[str]) -> Iterator[Sequence[str]]:
    """Each variant, and then mixtures of those that alter a move."""
    yield from ([id] for id in variants)
    selections = {id: adding(today, [id]) for id in variants}
    playable = {
        id: RuleSet.of(today.book, s) for id, s in selections.items() if not today.book.clashes(s)
    }
    yield from several_of(
        [id for id, ours in playable.items() if not _only_sets_up(ours, today, other)]
    )


def _only_sets_up(varied: RuleSet, today: RuleSet, other: RuleSet) -> bool:
    """Whether the variant leaves the moves of both alone. This spares building `other` with it."""
    own = [each for each in varied.amendments if each not in today.amendments]
    if any(each.alters_rules for each in own) or not shares_proofs(today, varied):
        return False
    return all(_read_by_moves(other).isdisjoint((*each.set, *each.components)) for each in own)


@lru_cache(maxsize=2)
def _read_by_moves(rules: RuleSet) -> set[str]:
    return {each.name for each in digests_of(rules).within(move_rules(rules, rules.kinds))}
