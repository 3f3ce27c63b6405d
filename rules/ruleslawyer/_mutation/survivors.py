"""Settles a mutant that no scenario catches: it is proved harmless, or given a scenario."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._engine.amending import Conflict
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._mutation.hunting import Catch
from ruleslawyer._mutation.leash import Runaway, leash
from ruleslawyer._mutation.mutants import Fault, Mutant, in_play
from ruleslawyer._scenarios.running import attempt
from ruleslawyer._scenarios.writing import Example
from ruleslawyer._verdicts.comparing import compare
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.words import listed

Status = Literal["caught", "equivalent", "survived", "undecided"]
#: Settling one mutant may take as long as this many of the solver's queries.
QUERIES = 3


@dataclass(frozen=True)
class MutantResult:
    fault: Fault
    status: Status
    catch: Catch | None = None
    example: Example | None = None  # it passes under the sound rules, and fails under the mutant
    tags: tuple[str, ...] = ()  # for the example
    note: str = ""


def settle(rules: RuleSet, mutant: Mutant, proved: Sequence[Claim], effort: Effort) -> MutantResult:
    fault = mutant.fault
    if mutant.rule and rules.sources[mutant.rule] not in in_play(rules):
        note = "No move or setup uses this rule, so only a scenario that asks it can tell."
        return MutantResult(fault, "undecided", note=note)
    try:
        with leash(QUERIES * effort.seconds):
            comparison = compare(mutant.planted_in(rules), rules, rules, proved, effort)
    except Runaway:
        return MutantResult(fault, "undecided", note="It ran out of time, and may loop for ever.")
    except (Exception, SystemExit) as error:
        note = f"Comparing it with the sound rules raised {type(error).__name__}: {error}"
        return MutantResult(fault, "undecided", note=note)
    if comparison.verdict == "no effect, proved":
        return MutantResult(fault, "equivalent")
    if comparison.verdict == "undecided":
        note = f"No proof and no difference was found for {listed(comparison.undecided)}."
        return MutantResult(fault, "undecided", note=note)
    if not comparison.witness:
        note = "It changes play, but the game's steps can't say how."
        return MutantResult(fault, "survived", note=note)
    example = comparison.witness.example
    tags = (*fault.clauses, *_readings_relied_on(rules, example))
    return MutantResult(fault, "survived", example=example, tags=tags)


def _readings_relied_on(rules: RuleSet, example: Example) -> Iterator[str]:
    for slug, question in rules.book.questions.items():
        in_force = rules.readings.get(slug, question.default)
        for letter in (each for each in question.readings if each != in_force):
            with suppress(Conflict):
                rival = rules.book.rules(rules.selection.reading(slug, letter))
                if not attempt(rival, example.steps):
                    yield f"{slug}={in_force}"
                    break
