"""What an erratum or a variant really changes, and whether that is what it claims."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from typing import TYPE_CHECKING, Literal, NamedTuple

from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._checks import dead_ends
from ruleslawyer._checks.amendment_reach import reaches_the_rules
from ruleslawyer._checks.baseline import Baseline
from ruleslawyer._checks.erratum_faults import (
    changes_nothing,
    misspelt,
    own_failure,
    unlisted,
    wrong_kind,
)
from ruleslawyer._checks.left_alone import LeftAlone, left_alone
from ruleslawyer._checks.odds_change import OddsShift, shifts
from ruleslawyer._checks.redlines import Redline, drifted_numbers, redlines, stale_wording
from ruleslawyer._compare.compare import BRIEF
from ruleslawyer._compare.comparison import Comparison, Verdict
from ruleslawyer._engine.amendments import Conflict, wording_conflicts
from ruleslawyer._engine.claims import partial_scope
from ruleslawyer._engine.rulebook import Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import adding, move_rules, variants_to_add
from ruleslawyer._formats.model import Earlier, Erratum, Scenario
from ruleslawyer._play.random_games import CompilerFault
from ruleslawyer._proofs.induction import (
    MOVES_CAN_HAPPEN,
    ClaimResult,
    claim_ids,
    shares_proofs,
)
from ruleslawyer._proofs.prove import prove
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._scenarios.suite import errata_of, read_suite
from ruleslawyer._sentences.editing import Understood
from ruleslawyer._simulation.simulate import Simulation, in_random_games
from ruleslawyer._support import limits
from ruleslawyer._support.errors import Problem, refuse

if TYPE_CHECKING:
    from ruleslawyer._play.fuzz import PlayFailure

Unjudged = Literal[
    "wording only: not judged", "presentation only", "earlier rule unknown", "conflict"
]
_UNCOMPARED: dict[str, Unjudged] = {
    "presentation": "presentation only",
    "unknown": "earlier rule unknown",
}


@dataclass(frozen=True)
class ErratumResult:
    id: str
    title: str
    kind: str
    clauses: tuple[str, ...]
    verdict: Verdict | Unjudged
    earlier: Earlier | None = None  # None for a draft
    source: str = ""
    note: str = ""
    comparison: Comparison | None = None
    knock_on: tuple[str, ...] = ()  # kinds of move that change, though it isn't about them
    redlines: tuple[Redline, ...] = ()
    claims: tuple[ClaimResult, ...] = ()  # with the erratum
    flips: tuple[ScenarioResult, ...] = ()  # other scenarios that it turns, as they are with it
    own_scenarios: int = 0
    warnings: tuple[Problem, ...] = ()
    faults: tuple[Problem, ...] = ()  # the ways in which it isn't what it claims
    odds: tuple[OddsShift, ...] = ()
    scenarios: tuple[ScenarioResult, ...] = ()  # a variant's own, as evidence for its clauses
    only_ever_sampled: tuple[str, ...] = ()  # of the claims, those that today's rules sample too
    understood: tuple[
        Understood, ...
    ] = ()  # its sentences; a published one's give the earlier rule
    left_alone: tuple[LeftAlone, ...] = ()
    partial: str = ""  # all that the engine covers, if that is only part of the game
    in_play: Simulation | None = None  # how often it matters in random games, and to whom

    @property
    def passed(self) -> bool:
        return not self.faults


#: The parts of a result, in the order in which they become known.
Part = Literal["verdict", "moves", "invariants", "scenarios"]
#: Is told of each part but the last, with the result so far. Only the whole result can pass.
Listener = Callable[[Part, ErratumResult], None]
_UNFINISHED = Problem("It is still being checked.")


class _EngineResults(NamedTuple):
    flips: list[ScenarioResult]
    failures: "Sequence[PlayFailure] | None"  # None if the claims weren't tried in play
    dead_end: str
    games: Simulation | None


def unheard(part: Part, so_far: ErratumResult) -> None:
    """The listener for a caller that only wants the whole result."""


def judge_all(
    base: Baseline,
    names: Sequence[str],
    clashes: Sequence[Problem] = (),
    listener: Listener = unheard,
) -> list[ErratumResult]:
    """Each of the `clashes` becomes a fault of the later of its two errata.

    Several are judged side by side, so the `listener` only hears of one that is judged alone.
    """
    if any(base.book.erratum(name).earlier in ("stated", "inferred") for name in names):
        _ = base.claims  # today's claims are a published erratum's too, so workers inherit them
    base.prepare(for_workers=len(names) > 1)
    listener = listener if len(names) == 1 else unheard
    results = base.options.map("errata", partial(judge, base, listener=listener), names)
    paths = [base.book.erratum(name).amendment.document.path for name in names]
    for clash in clashes:
        n = paths.index(clash.place.path) if clash.place and clash.place.path in paths else -1
        results[n] = replace(results[n], faults=(*results[n].faults, clash))
    return results


def judge_variants(base: Baseline, names: Sequence[str]) -> list[ErratumResult]:
    if names:
        _ = base.claims  # so that every worker inherits them
    return base.options.map("variants", lambda name: judge(base, name, in_full=False), names)


def conflicts_between(book: Rulebook, names: Sequence[str]) -> list[Problem]:
    chosen = Selection(with_=tuple(names))
    return book.clashes(chosen) or wording_conflicts([e.amendment for e in book.amenders(chosen)])


def judge(
    base: Baseline, name: str, in_full: bool = True, listener: Listener = unheard
) -> ErratumResult:
    """Only `in_full` does it rerun the game's other scenarios, the odds and random play."""
    erratum, chosen = base.book.erratum(name), base.rules.selection
    if later := [id for id in base.book.adopted_over(erratum) if id not in chosen.without]:
        return _as_it_stood(base, name, later, in_full, listener)
    result = ErratumResult(
        erratum.id,
        erratum.title,
        erratum.kind,
        erratum.clauses,
        "conflict",
        erratum.earlier,
        erratum.source,
        erratum.note,
        partial=partial_scope(base.rules),
    )
    try:
        old, new = sides(base.rules, name)
    except Conflict as conflict:
        return replace(result, faults=conflict.problems)
    said = (old if erratum.published else new).understood.items()
    understood = tuple(each for line, each in said if line.amendment is erratum.amendment)
    result = replace(result, understood=understood)
    own = [each for each in base.scenarios if erratum.id in errata_of(each)]
    own += read_suite(new, [erratum.feature]) if erratum.feature else []
    with_it = [run_scenario(new, each) for each in own]
    unread = [r for r in with_it if r.outcome == "unreadable" and r.place.path == erratum.feature]
    refuse(Problem(r.failure.message, place=r.failure.place) for r in unread if r.failure)
    result = replace(result, own_scenarios=len(own), redlines=redlines(old, new))
    result = replace(result, scenarios=tuple(with_it) if erratum.is_variant else ())
    faults = [own_failure(each) for each in with_it if not each.passed]
    if old.setups and not new.setups:
        place = erratum.amendment.place()
        faults.append(Problem("It leaves no setup to play from.", "Offer at least one.", place))
    if erratum.earlier in _UNCOMPARED:
        return replace(result, verdict=_UNCOMPARED[erratum.earlier], faults=tuple(faults))
    drifted = [*drifted_numbers(erratum.amendment, old if erratum.published else new)]
    drifted += () if erratum.published or erratum.is_variant else stale_wording(erratum.amendment)
    result = replace(
        result,
        warnings=(*drifted, *misspelt(erratum, old), *_clashes_with_variants(erratum, new, base)),
    )
    if not reaches_the_rules(old, new):
        faults += [*unlisted(base.book, name), *changes_nothing(erratum)]
        return replace(result, verdict="wording only: not judged", faults=tuple(faults))

    result = _measured(base, erratum, result, (old, new), own, in_full, listener)
    faults += [*unlisted(base.book, name), *_false_claims(base, erratum, result, (old, new), own)]
    odds = tuple(shifts(erratum, old, new)) if in_full else ()
    return replace(result, odds=odds, faults=tuple(faults))


def _as_it_stood(
    base: Baseline, name: str, later: Sequence[str], in_full: bool, listener: Listener
) -> ErratumResult:
    chosen = base.rules.selection
    then = RuleSet.of(base.book, replace(chosen, without=(*chosen.without, *later)))
    earlier = Baseline(then, base.options, (), base.budget)
    if base.book.has_engine:
        earlier.prepare(for_workers=False)
    result = judge(earlier, name, in_full, listener)
    cause = f"What it changed has been changed again, by {listed(later)}."
    warning = Problem(cause, "It is judged as the rules stood before that.")
    return replace(result, warnings=(warning, *result.warnings))


def _measured(
    base: Baseline,
    erratum: Erratum,
    result: ErratumResult,
    both: tuple[RuleSet, RuleSet],
    own: Sequence[Scenario],
    in_full: bool,
    listener: Listener,
) -> ErratumResult:
    """With the comparison, the claims, and what the scenarios and random play show."""
    old, new = both

    def tell(part: Part, so_far: ErratumResult) -> None:
        listener(part, replace(so_far, faults=(_UNFINISHED,)))

    def on_witness(so_far: Comparison) -> None:
        tell("verdict", replace(result, verdict=so_far.verdict, comparison=so_far))

    budget = base.budget if in_full else replace(BRIEF, audit=base.budget.audit)
    is_played = in_full and new is not base.rules
    play = partial(_faults_in_play, base, new)

    def on_the_engine() -> _EngineResults:
        flips = _flips(base, old, new, own) if in_full else []
        failures = play() if is_played and new.setups and _opts_out(new) else None
        is_sought = is_played and failures is None
        most = (
            limits.VERDICT_GAMES
            if budget.searches
            else limits.DRAFT_GAMES * len(new.setups) * is_sought
        )
        games = _random_games(old, new, most) if most and not result.partial else None
        stuck = dead_ends.in_play(old, new, games) if games and is_sought else ""
        return _EngineResults(flips, failures, stuck, games if budget.searches else None)

    @cache
    def proving() -> Callable[[], list[ClaimResult]]:
        """It starts late, so as to inherit the proofs that the comparison has made."""
        if new is base.rules:
            return lambda: base.claims
        proofs = base.options.meanwhile(lambda: _claims_with(base, new), spreads=True)
        return workers.enter_context(proofs)

    with ExitStack() as workers:
        # Scenarios and random play need no proof, so they go on while the solver works.
        engine_results = workers.enter_context(base.options.meanwhile(on_the_engine))
        comparison = base.compare(old, new, budget, on_witness, proving)
        result = _compared(result, comparison, old, new)
        tell("moves", result)
        claims = proving()()
        sampled = base.sampled({claim.id for claim in claims if claim.status == "sampled"})
        if is_played and any(claim.status == "sampled" for claim in claims):
            seen = engine_results().failures
            claims = _after_play(claims, play() if seen is None else seen)
        result = replace(result, claims=tuple(claims), only_ever_sampled=sampled)
        tell("invariants", result)
        flips, _, stuck, games = engine_results()
    if comparison.verdict == "changes play" and not comparison.where:
        result = replace(result, in_play=games)
    if is_played and not stuck and not result.partial:
        turned = {flip.place for flip in flips}
        flipped = [each for each in base.scenarios if each.place in turned]
        stuck = dead_ends.in_examples(old, new, comparison.witness, flipped)
    if stuck:
        cause = f"With it, the game can come to a stop: there is no legal move {stuck}."
        fix = "Say what happens then, or make an exception to the clause that stands in the way."
        result = replace(
            result, warnings=(*result.warnings, Problem(cause, fix, erratum.amendment.place()))
        )
    return replace(result, flips=tuple(flips))


def _false_claims(
    base: Baseline,
    erratum: Erratum,
    result: ErratumResult,
    both: tuple[RuleSet, RuleSet],
    own: Sequence[Scenario],
) -> Iterator[Problem]:
    """The ways in which what was measured isn't what the erratum says of itself."""
    (old, new), flips = both, result.flips
    assert result.comparison
    yield from wrong_kind(erratum, result.comparison)
    yield from [*_broken(erratum, result.claims, base)] or _broken_with_variants(erratum, new, base)
    # A clarification is meant to leave its scenarios as they were.
    if own and erratum.kind == "change" and all(run_scenario(old, each).passed for each in own):
        cause = "Its scenarios all pass without it, so they don't show what it changes."
        yield Problem(cause, "Add one that does: --save-witness writes it.", own[0].place)
    if flips and result.verdict == "no effect, proved":
        cause = f'No move in play is changed, but "{flips[0].name}" gets another result.'
        yield Problem(cause, "Check what it alters, and that scenario.", flips[0].place)


def _compared(
    result: ErratumResult, comparison: Comparison, old: RuleSet, new: RuleSet
) -> ErratumResult:
    meant = {kind.__name__ for rules in (old, new) for kind in _about(rules, result.clauses)}
    knock_on = tuple(change.move for change in comparison.changes if change.move not in meant)
    alone = (
        left_alone(old, new, result.clauses) if comparison.changes and not result.earlier else ()
    )
    return replace(
        result,
        verdict=comparison.verdict,
        comparison=comparison,
        knock_on=knock_on,
        left_alone=alone,
    )


def _about(rules: RuleSet, clauses: Sequence[str]) -> Iterator[type[Move]]:
    """The kinds of move in these clauses' chapters, or with a rule that is tied to one of them."""
    chapters = {clause.split(".")[0] for clause in clauses}
    for kind in rules.kinds:
        tied = {clause for source in move_rules(rules, [kind]) for clause in source.rule.clauses}
        if kind.clause.split(".")[0] in chapters or not tied.isdisjoint(clauses):
            yield kind


def _flips(
    base: Baseline, old: RuleSet, new: RuleSet, own: Sequence[Scenario]
) -> list[ScenarioResult]:
    return [
        here if new is base.rules else there
        for scenario, here, there in base.rerun(old if new is base.rules else new)
        if here.passed != there.passed and scenario not in own
    ]


def sides(rules: RuleSet, name: str) -> tuple[RuleSet, RuleSet]:
    """The rule set without an erratum, and with it. One of them is `rules` itself."""
    book, chosen = rules.book, rules.selection
    erratum = book.erratum(name)
    with_, without = (
        tuple(each for each in names if book.erratum(each) is not erratum)
        for names in (chosen.with_, chosen.without)
    )
    applied = without == chosen.without if erratum.published else with_ != chosen.with_
    if applied:
        return RuleSet.of(book, replace(chosen, with_=with_, without=(*without, name))), rules
    return rules, RuleSet.chosen(book, replace(chosen, with_=(*with_, name), without=without))


def _claims_with(base: Baseline, new: RuleSet) -> list[ClaimResult]:
    known_false = {claim.id for claim in new.claims.values() if claim.known_false}
    wanted = set(claim_ids(new)) - known_false
    if shares_proofs(base.rules, new):
        return [claim for claim in base.claims if claim.id in wanted]
    return prove(new, base.options, wanted, base.scenarios, base.budget.audit)


def _opts_out(rules: RuleSet) -> bool:
    """Whether it can be told before proving anything that some claim will be left to play."""
    roots = [*move_rules(rules, rules.kinds), *(rules.sources[c] for c in rules.claims.values())]
    return not all(source.rule.provable for source in rules.reached(roots))


def _faults_in_play(base: Baseline, new: RuleSet) -> "Sequence[PlayFailure]":
    # Hypothesis is slow to import, and few verdicts need it.
    from ruleslawyer._play.fuzz import fuzz

    if not new.setups and base.rules.setups:
        return ()
    return fuzz(new, base.options, limits.DRAFT_GAMES, with_variants=False).faults


def _random_games(old: RuleSet, new: RuleSet, most: int) -> Simulation | None:
    try:
        return in_random_games(old, new, most)
    except CompilerFault:
        raise
    except Exception:  # a rule that raises is reported by `no-errors`
        return None


def _after_play(claims: list[ClaimResult], failures: "Sequence[PlayFailure]") -> list[ClaimResult]:
    faults = {fault.claim or "no-errors": fault for fault in failures}
    return [
        replace(claim, status="broken", note=fault.message, example=fault.example)
        if claim.status == "sampled" and (fault := faults.get(claim.id))
        else claim
        for claim in claims
    ]


def _broken(erratum: Erratum, claims: Sequence[ClaimResult], base: Baseline) -> Iterator[Problem]:
    failing = {claim.id for claim in claims if not claim.passed} - {
        c.id for c in base.premises.proved
    }
    was_failing = {c.id for c in base.results(failing) if not c.passed} if failing else set()
    gave_one_up = any(claim.waived and claim.status != "proved" for claim in claims)
    for claim in claims:
        # Banning a move outright is a change like any other, and so is losing a proof along
        # with the waived invariant that it rested on. Both are reported, but neither is a fault.
        excused = claim.id == MOVES_CAN_HAPPEN or (gave_one_up and claim.status == "undecided")
        if not (claim.passed or claim.known_false or claim.id in was_failing or excused):
            how = "restates" if claim.restated == "rules" else "leaves undecided"
            how = "breaks" if claim.status == "broken" else how
            fix = f'If that is meant, add "{claim.id}" to waives.'
            place = erratum.amendment.document.place("waives")
            yield Problem(f"It {how} {claim.id}: {claim.statement}", fix, place)


def _broken_with_variants(erratum: Erratum, new: RuleSet, base: Baseline) -> Iterator[Problem]:
    def faults(id: str) -> list[Problem]:
        if base.book.clashes(chosen := adding(new, [id])):
            return []
        if shares_proofs(new, varied := RuleSet.uncached(base.book, chosen)):
            return []
        there = Baseline(RuleSet.of(base.book, adding(base.rules, [id])), base.options, ())
        claims = _claims_with(there, varied)
        if any(claim.status == "sampled" for claim in claims):
            claims = _after_play(claims, _faults_in_play(there, varied))
        broken = _broken(erratum, claims, there)
        return [replace(each, cause=f"With the variant {id}: {each.cause}") for each in broken]

    return chain(*base.options.map("variants", faults, _variants_beside(erratum, new, base)))


def _clashes_with_variants(erratum: Erratum, new: RuleSet, base: Baseline) -> Iterator[Problem]:
    for id in _variants_beside(erratum, new, base):
        if base.book.clashes(adding(new, [id])):
            cause = f"It conflicts with the variant {id}, so its verdict doesn't cover that."
            yield Problem(cause, "Amend the variant as well.", erratum.amendment.place())


def _variants_beside(erratum: Erratum, new: RuleSet, base: Baseline) -> list[str]:
    """Only for a draft: what is already part of the rules is judged along with each variant."""
    is_draft = new is not base.rules and not erratum.is_variant
    variants = variants_to_add(base.rules) if is_draft else []
    return [id for id in variants if not base.book.clashes(adding(base.rules, [id]))]
