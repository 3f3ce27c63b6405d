"""A rule set with what is known about it, which errata and readings are measured against."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from ruleslawyer._audit.second_import import imported_afresh
from ruleslawyer._checks.amendment_reach import traced, ways_in
from ruleslawyer._checks.cache_key import Inputs, remembered
from ruleslawyer._compare.compare import BRIEF, FULL, Budget, compare
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._compare.lockstep import games_within
from ruleslawyer._compare.premises import Premises
from ruleslawyer._compare.variants import under_variants
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_to_add
from ruleslawyer._formats.model import Scenario
from ruleslawyer._proofs.induction import ClaimResult, proved_invariants
from ruleslawyer._proofs.prove import prove
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._scenarios.suite import (
    errata_of,
    game_suite,
    is_for_another_reading,
    readings_of,
    rivals_named,
    tag_problems,
)
from ruleslawyer._solver.z3_backend import last_timeout
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.errors import refuse
from ruleslawyer._support.limits import BRIEF_AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class _Traces:
    results: list[ScenarioResult]
    ran_in: dict[str, set[int]]  # for each rule, the numbers of the scenarios that ran it


def suite_of(rules: RuleSet, cache: Cache) -> list[Scenario]:
    """As `game_suite`, without parsing the same files in every run."""
    inputs = Inputs.of_rules(rules, with_features=True)
    suite = remembered(cache, rules, inputs, "suite", list[Scenario], lambda: game_suite(rules))
    refuse(tag_problems(rules.book, suite))  # an erratum that a tag names may have gone
    return suite


class Baseline:
    def __init__(
        self, rules: RuleSet, options: RunOptions, suite: Sequence[Scenario], budget: Budget = FULL
    ) -> None:
        """The `budget` is for each amendment."""
        self.budget = budget
        self.rules, self.book, self.options, self.suite = rules, rules.book, options, suite
        self.scenarios = [each for each in suite if not is_for_another_reading(each, rules)]
        self._plain = [each for each in self.scenarios if not rivals_named(each, rules)]

    @cached_property
    def claims(self) -> list[ClaimResult]:
        return prove(self.rules, self.options, suite=self.scenarios)

    @cached_property
    def premises(self) -> Premises:
        rules, timeout = self.rules, last_timeout()

        def ids() -> list[str]:
            return [claim.id for claim in proved_invariants(rules, self.results(()))]

        def is_sound(_: list[str]) -> bool:
            return last_timeout() == timeout and not rules.altered()

        if "claims" in vars(self):
            proved = ids()
        else:
            inputs = Inputs.of_rules(rules, with_features=True)
            purpose = f"invariants, audited from {len(self.scenarios)} scenarios"
            proved = remembered(
                self.options.cache, rules, inputs, purpose, list[str], ids, is_sound
            )
        return Premises(rules, [rules.claims[id] for id in proved], self.options)

    def results(self, ids: Collection[str]) -> list[ClaimResult]:
        """For at least these claims, without proving all the others if that isn't done yet."""
        if "claims" in vars(self):
            return self.claims
        return prove(self.rules, self.options, ids, self.scenarios, BRIEF_AUDIT_WORK)

    def sampled(self, ids: Collection[str]) -> tuple[str, ...]:
        """Those of these claims that are left to random play."""
        found = self.results(ids) if ids else []
        return tuple(each.id for each in found if each.id in ids and each.status == "sampled")

    @cached_property
    def _traces(self) -> _Traces:
        def run() -> _Traces:
            found = self.options.map("scenarios", partial(traced, self.rules), self._plain)
            ran_in = defaultdict[str, set[int]](set)
            for n, (_, ran) in enumerate(found):
                for rule in ran:
                    ran_in[rule].add(n)
            return _Traces([result for result, _ in found], dict(ran_in))

        def is_sound(traces: _Traces) -> bool:
            return all(each.passed for each in traces.results) and not self.rules.altered()

        inputs, purpose = Inputs.of_rules(self.rules), f"traces of {self._plain}"
        cache = self.options.cache
        return remembered(cache, self.rules, inputs, purpose, _Traces, run, is_sound)

    def scenario_results(self) -> list[ScenarioResult]:
        rivals = [each for each in self.scenarios if rivals_named(each, self.rules)]
        run = partial(run_scenario, self.rules)
        plain = iter(self._traces.results)
        others = iter(self.options.map("scenarios of rival readings", run, rivals))
        return [next(others if rivals_named(s, self.rules) else plain) for s in self.scenarios]

    def prepare(self, for_workers: bool = True) -> None:
        """Work out now what every amendment needs.

        Today's rules are played first, so that a digest shows any constant that play alters.
        """
        _ = self._traces, self.premises
        _ = [*games_within(self.rules, BRIEF.moves, self.options.cache)]
        if for_workers:
            _ = self.premises.typed
            imported_afresh(self.rules)

    def compare(
        self,
        old: RuleSet,
        new: RuleSet,
        budget: Budget,
        on_witness: Callable[[Comparison], None] = lambda so_far: None,
        before_audit: Callable[[], object] = lambda: None,
    ) -> Comparison:
        slugs = {slug for slug, _ in old.readings.items() ^ new.readings.items()}
        was, now = ({*each.selection.with_, *each.selection.without} for each in (old, new))
        errata = {self.book.erratum(name).id for name in was ^ now}
        about = [s for s in self.suite if slugs & {*readings_of(s)} or errata & {*errata_of(s)}]
        about.sort(key=lambda scenario: len(scenario.steps))
        plain = compare(
            old,
            new,
            budget,
            self.premises,
            self.options,
            about,
            self.scenarios,
            on_witness=on_witness,
            before_audit=before_audit,
        )
        variants = variants_to_add(self.rules)
        return under_variants(plain, old, new, self.rules, variants, budget, self.options)

    def rerun(self, other: RuleSet) -> Iterator[tuple[Scenario, ScenarioResult, ScenarioResult]]:
        """Each scenario that may go differently, with its results here and under `other`.

        Those written for a rival reading are left out.
        """
        traces, every = self._traces, set(range(len(self._plain)))
        ways = ([traces.ran_in.get(rule, ()) for rule in way] for way in ways_in(self.rules, other))
        reached = sorted({n for way in ways for n in every.intersection(*way)})
        touched = [(self._plain[n], traces.results[n]) for n in reached]
        again = self.options.map(
            "scenarios again", lambda each: run_scenario(other, each[0]), touched
        )
        return ((*each, there) for each, there in zip(touched, again, strict=True))
