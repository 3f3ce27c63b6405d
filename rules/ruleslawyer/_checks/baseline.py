"""A rule set with what is known about it, which errata and readings are measured against."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from ruleslawyer._audit.second_import import imported_afresh
from ruleslawyer._checks.amendment_reach import traced, ways_in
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
from ruleslawyer._scenarios.suite import errata_of, is_for_another_reading, readings_of, rules_for
from ruleslawyer._support.limits import BRIEF_AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions


class Baseline:
    def __init__(
        self, rules: RuleSet, options: RunOptions, suite: Sequence[Scenario], budget: Budget = FULL
    ) -> None:
        """The `budget` is for each amendment."""
        self.budget = budget
        self.rules, self.book, self.options, self.suite = rules, rules.book, options, suite
        self.scenarios = [each for each in suite if not is_for_another_reading(each, rules)]

    @cached_property
    def claims(self) -> list[ClaimResult]:
        return prove(self.rules, self.options, suite=self.scenarios)

    @cached_property
    def premises(self) -> Premises:
        return Premises(self.rules, proved_invariants(self.rules, self.results(())), self.options)

    def results(self, ids: Collection[str]) -> list[ClaimResult]:
        """For at least these claims, without proving all the others if that isn't done yet."""
        if "claims" in vars(self):
            return self.claims
        return prove(self.rules, self.options, ids, self.scenarios, BRIEF_AUDIT_WORK)

    @cached_property
    def traces(self) -> list[tuple[ScenarioResult, frozenset[str]]]:
        """Each scenario's result, and the rules that it ran."""
        return self.options.map("scenarios", lambda each: traced(self.rules, each), self.scenarios)

    def prepare(self) -> None:
        """Work out now what every worker will need, so that they inherit it."""
        _ = self.traces, self.premises.typed, imported_afresh(self.rules)
        _ = [*games_within(self.rules, BRIEF.moves)]

    def compare(self, old: RuleSet, new: RuleSet, budget: Budget) -> Comparison:
        slugs = {slug for slug, _ in old.readings.items() ^ new.readings.items()}
        was, now = ({*each.selection.with_, *each.selection.without} for each in (old, new))
        errata = {self.book.erratum(name).id for name in was ^ now}
        about = [s for s in self.suite if slugs & {*readings_of(s)} or errata & {*errata_of(s)}]
        about.sort(key=lambda scenario: len(scenario.steps))
        plain = compare(old, new, budget, self.premises, self.options, about, self.scenarios)
        variants = variants_to_add(self.rules)
        return under_variants(plain, old, new, self.rules, variants, budget, self.options)

    def rerun(self, other: RuleSet) -> Iterator[tuple[Scenario, ScenarioResult, ScenarioResult]]:
        """Each scenario that may go differently, with its results here and under `other`.

        Those written for a rival reading are left out.
        """
        ways = ways_in(self.rules, other)
        touched = [
            (scenario, result)
            for scenario, (result, ran) in zip(self.scenarios, self.traces, strict=True)
            if any(way <= ran for way in ways) and rules_for(scenario, self.rules) is self.rules
        ]
        again = self.options.map(
            "scenarios again", lambda each: run_scenario(other, each[0]), touched
        )
        return ((*each, there) for each, there in zip(touched, again, strict=True))
