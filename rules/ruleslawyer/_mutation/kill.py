"""Looks for a scenario that fails under a mutant."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from ruleslawyer._checks.cache_key import fingerprint
from ruleslawyer._code.coverage import Branch
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._mutation.mutants import Mutant
from ruleslawyer._mutation.scenario_coverage import Trace
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.errors import InputError, Place, RulesLawyerError, input_error
from ruleslawyer._support.time_limit import TimeLimitExceeded, time_limit

How = Literal["failed", "crashed", "hung"]
#: What became of one mutant in each scenario, by its digest. None is a pass.
Outcomes = dict[str, How | None]
#: A scenario has hung after its usual time or moves, times SLOWDOWN, plus what is spare.
SPARE_SECONDS, SPARE_MOVES, SLOWDOWN = 2.0, 500, 20
CONFIRMING_SECONDS = 30.0


@dataclass(frozen=True)
class Catch:
    scenario: str
    place: Place
    how: How
    generated: bool  # True only if no scenario written from the text catches it


class ScenarioRuns:
    """Runs scenarios on mutants. Outcomes are cached until more than a scenario is edited."""

    def __init__(
        self, rules: RuleSet, suites: Mapping[RuleSet, Sequence[Trace]], cache: Cache
    ) -> None:
        """`suites` has the scenarios of these rules, and of the same with each variant."""
        self.rules = rules
        self.suites = {own: [t for t in suite if t.rules is own] for own, suite in suites.items()}
        self.digest = cache.folder and fingerprint(rules, "mutate", with_features=False)
        self.cache = cache if self.digest else Cache(None)

    def catches(self, group: Sequence[Mutant]) -> list[Catch | None]:
        """What catches each mutant of one rule, or of one parameter."""
        first, catchers = group[0], set[Trace]()
        place = first.original.rule.place if first.original else first.fault.place
        key = Cache.key(str(self.digest), str(place.path), str(place.line), first.fault.subject)
        known = self.cache.get(key, dict[int, Outcomes]) or {}
        size, traces = sum(map(len, known.values())), self.covering(*group)
        catches = [self._catch(m, traces, known.setdefault(m.number, {}), catchers) for m in group]
        for trace in catchers:
            _confirm(trace, first)
        if sum(map(len, known.values())) > size:
            self.cache.put(key, known, dict[int, Outcomes])
        return catches

    def covering(self, *group: Mutant) -> list[Trace]:
        """The scenarios that run a fault: written before generated, and the clause's own first."""
        found, clauses = list[Trace](), {*group[0].fault.clauses}
        for rules, suite in self.suites.items():
            branches = frozenset[Branch]().union(*(self._branches(m, rules) for m in group))
            found += (each for each in suite if not branches.isdisjoint(each.branches))
        return sorted(
            found, key=lambda t: (t.generated, clauses.isdisjoint(t.scenario.tags), len(t.branches))
        )

    def _branches(self, mutant: Mutant, rules: RuleSet) -> frozenset[Branch]:
        return own.branches if (own := mutant.under(rules, self.rules)) else frozenset()

    def _catch(
        self, mutant: Mutant, traces: list[Trace], outcomes: Outcomes, catchers: set[Trace]
    ) -> Catch | None:
        branches = {rules: self._branches(mutant, rules) for rules in self.suites}
        own = [each for each in traces if not branches[each.rules].isdisjoint(each.branches)]
        planted_in = cache(mutant.planted_in)
        for trace in sorted(own, key=lambda each: (each.generated, not outcomes.get(each.digest))):
            if is_new := trace.digest not in outcomes:
                try:
                    faulty = planted_in(trace.rules)
                except InputError:  # a variant's components refuse the value, so it is never played
                    continue
                outcomes[trace.digest] = _trouble(faulty, trace)
            if how := outcomes[trace.digest]:
                catchers.update([trace] * is_new)
                traces.remove(trace)
                traces.insert(0, trace)  # it is likely to catch this mutant's siblings too
                return Catch(trace.scenario.name, trace.scenario.place, how, trace.generated)
        return None


def _trouble(faulty: RuleSet, trace: Trace) -> How | None:
    faulty.moves_made, faulty.move_limit = 0, SPARE_MOVES + SLOWDOWN * trace.moves
    return _played(faulty, trace, SPARE_SECONDS + SLOWDOWN * trace.seconds)


def _confirm(trace: Trace, mutant: Mutant) -> None:
    """A scenario that now fails with no fault planted would catch every mutant from here on."""
    if _played(trace.rules, trace, CONFIRMING_SECONDS + SLOWDOWN * trace.seconds):
        cause = (
            f'"{trace.scenario.name}" passed at first, but fails with no fault planted after the '
            f"mutants of {mutant.fault.subject} have run. So its catches can't be trusted."
        )
        fix = "Look for a step or a rule that is random, or may alter a constant or a component."
        raise input_error(cause, fix, trace.scenario.place)


def _played(rules: RuleSet, trace: Trace, seconds: float) -> How | None:
    game, language = Game[Any](rules), trace.rules.language
    try:
        with time_limit(seconds):
            for step in trace.scenario.steps:
                language.perform(game, step)
    except TimeLimitExceeded:
        return "hung"
    except (RulesLawyerError, AssertionError):
        return "failed"
    except (Exception, SystemExit):
        return "crashed"
    return None
