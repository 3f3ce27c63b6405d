"""A rule set with what is known about it, which errata and readings are measured against."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice

from ruleslawyer._audit.second_import import imported_afresh
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._checks.affected_scenarios import ways_in
from ruleslawyer._compare.audit import audited
from ruleslawyer._compare.compare import GAMES_BRIEFLY, LARGE_GAME, Comparison, compare
from ruleslawyer._compare.variants import under_variants
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_to_add
from ruleslawyer._formats.model import Scenario
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._proofs.induction import ClaimResult, keeps_its_types, proved_invariants
from ruleslawyer._proofs.prove import prove
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._scenarios.suite import traced
from ruleslawyer._scenarios.tags import errata_of, is_for_another_reading, readings_of, rules_for
from ruleslawyer._support.limits import AUDIT_WORK, BRIEF_AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions


class Baseline:
    def __init__(
        self, rules: RuleSet, options: RunOptions, suite: Sequence[Scenario], work: int = AUDIT_WORK
    ) -> None:
        """`work` is the budget for auditing each amendment."""
        self.work = work
        self.rules, self.book, self.options, self.suite = rules, rules.book, options, suite
        self.scenarios = [each for each in suite if not is_for_another_reading(each, rules)]

    @cached_property
    def claims(self) -> list[ClaimResult]:
        return prove(self.rules, self.options, suite=self.scenarios)

    @cached_property
    def proved(self) -> list[Claim]:
        """The invariants that a comparison may assume."""
        return proved_invariants(self.rules, self.results(()))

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
        _ = self.traces, [*islice(playouts(self.rules), GAMES_BRIEFLY)], imported_afresh(self.rules)
        keeps_its_types(self.rules, self.options, tuple(self.proved))

    def compare(self, old: RuleSet, new: RuleSet, briefly: bool = False) -> Comparison:
        """`briefly`, a large game's rule sets are compared only as far as a first difference."""
        briefly = briefly and len(self.rules.kinds) > LARGE_GAME
        slugs = {slug for slug, _ in old.readings.items() ^ new.readings.items()}
        was, now = ({*each.selection.with_, *each.selection.without} for each in (old, new))
        errata = {self.book.erratum(name).id for name in was ^ now}
        about = [s for s in self.suite if slugs & {*readings_of(s)} or errata & {*errata_of(s)}]
        about.sort(key=lambda scenario: len(scenario.steps))
        plain = compare(old, new, self.rules, self.proved, self.options, about, briefly)
        plain = audited(plain, old, new, self.rules, self.proved, self.scenarios, about, self.work)
        variants = variants_to_add(self.rules)
        return under_variants(plain, old, new, self.rules, variants, self.options, briefly)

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
