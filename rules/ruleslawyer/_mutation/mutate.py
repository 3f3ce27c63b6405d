"""Measures a suite of scenarios by the planted faults that it catches."""

import gc
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from ruleslawyer._compare.premises import VariantPremises
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import with_variants, without_variants
from ruleslawyer._formats.model import Scenario
from ruleslawyer._mutation.kill import ScenarioRuns
from ruleslawyer._mutation.mutants import Mutant, mutant_groups, sampled
from ruleslawyer._mutation.scenario_coverage import Trace, traces
from ruleslawyer._mutation.survivors import Depth, MutantResult, Survivors
from ruleslawyer._mutation.warnings import (
    IdleGuard,
    IdleTag,
    idle_guard,
    idle_tags,
    never_alone,
    unexamined,
)
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._scenarios.suite import variant_suite
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Score:
    written: int = 0  # caught by a scenario written from the text
    generated: int = 0  # caught only by a generated one
    survived: int = 0
    undecided: int = 0
    equivalent: int = 0

    @property
    def caught(self) -> int:
        return self.written + self.generated

    @property
    def out_of(self) -> int:
        """Only a proof takes a mutant out of the reckoning."""
        return self.caught + self.survived + self.undecided


@dataclass(frozen=True)
class MutationResult:
    game: str
    min_score: float
    failures: tuple[ScenarioResult, ...] = ()  # under the sound rules; then nothing is measured
    possible: int = 0  # mutants, of which only a sample may have been tried
    score: Score = Score()
    by_clause: Mapping[str, Score] = field(default_factory=dict)
    mutants: tuple[MutantResult, ...] = ()
    idle_tags: tuple[IdleTag, ...] = ()
    idle_guards: tuple[IdleGuard, ...] = ()
    depth: Depth = "full"

    @property
    def passed(self) -> bool:
        return not self.failures and 100 * self.score.caught >= self.min_score * self.score.out_of


def mutate(
    rules: RuleSet,
    suite: Sequence[Scenario],
    clauses: Collection[str],
    min_score: float,
    options: RunOptions,
    sample: int | None = None,
    depth: Depth = "full",
) -> MutationResult:
    groups = mutant_groups(rules, clauses)
    if not groups:
        cause = "No rule or parameter of these clauses can take a fault."
        raise input_error(cause, "Name other clauses, or none for the whole game.")
    possible = sum(map(len, groups))
    groups = sampled(groups, sample) if sample and sample < possible else groups
    suites = _watched(rules, suite, clauses)
    seen = list(chain(*suites.values()))
    if failures := tuple(run_scenario(t.rules, t.scenario) for t in seen if not t.passed):
        return MutationResult(rules.book.name, min_score, failures)

    gc.freeze()  # a sweep of all these syntax trees could be mistaken for a hang
    runs = ScenarioRuns(rules, suites, options.cache)
    catches = options.map("rules", runs.catches, groups)
    outcomes = [list(zip(*pair, strict=True)) for pair in zip(groups, catches, strict=True)]
    survivors = [left for group in outcomes if (left := [m for m, catch in group if not catch])]
    guards = never_alone(rules, chain(*runs.suites.values()), clauses)
    premises = VariantPremises(rules, options)
    settled = iter(_settled(runs, survivors, premises, options, depth))
    if depth == "full" and guards:
        premises.of(rules)  # so that every worker inherits them
        idle = options.map("guards", lambda guard: idle_guard(premises, guard, options), guards)
    else:
        idle = [unexamined(rules, guard) for guard in guards]
    results = [
        MutantResult(mutant.fault, "caught", catch) if catch else next(settled)
        for mutant, catch in chain(*outcomes)
    ]
    own = {id: list[MutantResult]() for id in rules.clauses if id in clauses}
    for result in results:
        for id in own.keys() & result.fault.clauses:
            own[id].append(result)
    return MutationResult(
        rules.book.name,
        min_score,
        possible=possible,
        score=_score(results),
        by_clause={id: _score(each) for id, each in own.items() if each},
        mutants=tuple(results),
        idle_tags=tuple(idle_tags(seen, clauses)),
        idle_guards=tuple(idle),
        depth=depth,
    )


def _watched(
    rules: RuleSet, suite: Sequence[Scenario], clauses: Collection[str]
) -> dict[RuleSet, list[Trace]]:
    """The game's scenarios, less any that a variant in force turns; and each variant's own."""
    plain = without_variants(rules)
    suites = {
        rules: [
            each
            for each in traces(rules, suite, clauses)
            if each.passed or plain is rules or not run_scenario(plain, each.scenario).passed
        ]
    }
    for varied in (rules, *with_variants(rules)):
        suites.setdefault(varied, []).extend(traces(varied, variant_suite(varied), clauses))
    return suites


def _settled(
    runs: ScenarioRuns,
    survivors: Sequence[Sequence[Mutant]],
    premises: VariantPremises,
    options: RunOptions,
    depth: Depth,
) -> list[MutantResult]:
    if depth == "quick" or not survivors:
        return [MutantResult(mutant.fault, "undecided") for mutant in chain(*survivors)]
    premises.of(runs.rules)  # so that every worker inherits them

    def settle(group: Sequence[Mutant]) -> list[MutantResult]:
        return list(map(Survivors(runs, premises, options, depth).settle, group))

    return list(chain(*options.map("rules with survivors", settle, survivors)))


def _score(results: Iterable[MutantResult]) -> Score:
    columns = (
        ("generated" if each.catch.generated else "written") if each.catch else each.status
        for each in results
    )
    return Score(**Counter(columns))
