"""Looks for a scenario that fails under a mutant."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ruleslawyer._engine.game import Game
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._mutation.leash import Counting, Runaway, leash
from ruleslawyer._mutation.mutants import Mutant
from ruleslawyer._mutation.watching import Trace
from ruleslawyer._reading.cache import Cache
from ruleslawyer._verdicts.fingerprint import fingerprint
from ruleslawyer._vocabulary.errors import Place, RulesLawyerError

How = Literal["failed", "crashed", "hung"]
#: What became of one mutant in each scenario, by its digest. None is a pass.
Outcomes = dict[str, How | None]
#: A scenario has hung once it has taken this much, plus so many times what it usually takes.
SPARE_SECONDS, SPARE_MOVES, SLOWDOWN = 2.0, 500, 20


@dataclass(frozen=True)
class Catch:
    scenario: str
    place: Place
    how: How
    generated: bool  # True only if no scenario written from the text catches it


class Hunt:
    """Outcomes are cached for as long as nothing but the scenarios is edited."""

    def __init__(self, rules: RuleSet, traces: Sequence[Trace], cache: Cache) -> None:
        self.rules, self.traces = rules, [each for each in traces if each.rules is rules]
        self.digest = cache.folder and fingerprint(rules, "mutate", with_features=False)
        self.cache = cache if self.digest else Cache(None)

    def catches(self, brood: Sequence[Mutant]) -> list[Catch | None]:
        """What catches each mutant of one rule, or of one parameter."""
        first = brood[0]
        key = Cache.key(str(self.digest), str(first.fault.place.path), first.fault.subject)
        known = self.cache.get(key, dict[int, Outcomes]) or {}
        size, hunters = sum(map(len, known.values())), self.hunters(*brood)
        catches = [self._catch(each, hunters, known.setdefault(each.number, {})) for each in brood]
        if sum(map(len, known.values())) > size:
            self.cache.put(key, known, dict[int, Outcomes])
        return catches

    def hunters(self, *brood: Mutant) -> list[Trace]:
        """The scenarios that run a fault: written before generated, and the clause's own first."""
        spots, clauses = {s for mutant in brood for s in mutant.spots}, {*brood[0].fault.clauses}
        return sorted(
            (each for each in self.traces if not spots.isdisjoint(each.spots)),
            key=lambda t: (t.generated, clauses.isdisjoint(t.scenario.tags), len(t.spots)),
        )

    def _catch(self, mutant: Mutant, hunters: list[Trace], outcomes: Outcomes) -> Catch | None:
        own = [each for each in hunters if not mutant.spots.isdisjoint(each.spots)]
        faulty = None
        for trace in sorted(own, key=lambda each: (each.generated, not outcomes.get(each.digest))):
            if trace.digest not in outcomes:
                faulty = faulty or mutant.planted_in(self.rules)
                outcomes[trace.digest] = _trouble(faulty, trace)
            if how := outcomes[trace.digest]:
                hunters.remove(trace)
                hunters.insert(0, trace)  # it is likely to catch this mutant's siblings too
                return Catch(trace.scenario.name, trace.scenario.place, how, trace.generated)
        return None


def _trouble(faulty: Counting, trace: Trace) -> How | None:
    game, language = Game[Any](faulty), trace.rules.language
    faulty.made, faulty.most = 0, SPARE_MOVES + SLOWDOWN * trace.moves
    try:
        with leash(SPARE_SECONDS + SLOWDOWN * trace.seconds):
            for step in trace.scenario.steps:
                language.perform(game, step)
    except Runaway:
        return "hung"
    except (RulesLawyerError, AssertionError):
        return "failed"
    except (Exception, SystemExit):
        return "crashed"
    return None
