"""Looks for a scenario that fails under a mutant."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._mutation.leash import Runaway, leash
from ruleslawyer._mutation.mutants import Mutant
from ruleslawyer._mutation.watching import Trace
from ruleslawyer._scenarios.running import Run
from ruleslawyer._vocabulary.errors import Place, RulesLawyerError

How = Literal["failed", "crashed", "hung"]
#: A scenario has hung once it has taken this long, plus so many times what it usually takes.
SPARE_SECONDS, SLOWDOWN = 1.0, 20


@dataclass(frozen=True)
class Catch:
    scenario: str
    place: Place
    how: How
    generated: bool  # True only if no scenario written from the text catches it


def hunt(rules: RuleSet, brood: Sequence[Mutant], traces: Sequence[Trace]) -> list[Catch | None]:
    """What catches each mutant of one rule, or of one parameter."""
    hunters = _hunters(rules, brood[0], traces)
    catches: list[Catch | None] = []
    for mutant in brood:
        faulty, catch = mutant.planted_in(rules), None
        for n, trace in enumerate(hunters):
            if how := _trouble(faulty, trace):
                catch = Catch(trace.scenario.name, trace.scenario.place, how, trace.generated)
                if not trace.generated:  # it is likely to catch this mutant's siblings too
                    hunters.insert(0, hunters.pop(n))
                break
        catches.append(catch)
    return catches


def _hunters(rules: RuleSet, mutant: Mutant, traces: Sequence[Trace]) -> list[Trace]:
    """The scenarios that could notice: written before generated, and the clause's own first."""
    setting_up = rules.reached(rules.sources[rule] for rule in rules.rules("setup"))
    # Steps can read a parameter or a setup without running any rule.
    anywhere = not mutant.rule or rules.sources[mutant.rule] in setting_up
    clauses = set(mutant.fault.clauses)
    return sorted(
        (each for each in traces if each.rules is rules and (anywhere or mutant.rule in each.ran)),
        key=lambda each: (
            each.generated,
            clauses.isdisjoint(each.scenario.tags),
            mutant.rule not in each.ran,
            len(each.ran),
        ),
    )


def _trouble(faulty: RuleSet, trace: Trace) -> How | None:
    run = Run(faulty)
    try:
        with leash(SPARE_SECONDS + SLOWDOWN * trace.seconds):
            for step in trace.scenario.steps:
                run.step(step)
    except Runaway:
        return "hung"
    except (RulesLawyerError, AssertionError):
        return "failed"
    except (Exception, SystemExit):
        return "crashed"
    return None
