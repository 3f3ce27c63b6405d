"""Settles a mutant that no scenario catches: it is proved harmless, or given a scenario."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._engine.amending import Conflict
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._mutation.crashes import crashes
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
    faulty = mutant.planted_in(rules)
    try:
        with leash(QUERIES * effort.seconds):
            status, example, note = _judged(rules, faulty, proved, effort)
    except Runaway:
        note = "Time ran out. Raise --timeout, unless the mutant loops for ever."
        return MutantResult(fault, "undecided", note=note)
    tags = (*fault.clauses, *_readings_relied_on(rules, example)) if example else ()
    return MutantResult(fault, status, example=example, tags=tags, note=note)


def _judged(
    rules: RuleSet, faulty: RuleSet, proved: Sequence[Claim], effort: Effort
) -> tuple[Status, Example | None, str]:
    status: Status = "undecided"
    try:
        comparison = compare(faulty, rules, rules, proved, effort)
    except (Exception, SystemExit) as error:
        note = f"Comparing it with the sound rules raised {type(error).__name__}: {error}"
    else:
        if comparison.verdict == "no effect, proved":
            return "equivalent", None, ""
        if comparison.witness:
            return "survived", comparison.witness.example, ""
        if comparison.verdict == "changes play":
            status, note = "survived", "It changes play, but the game's steps can't say how."
        else:
            note = f"No proof and no difference was found for {listed(comparison.undecided)}."
    example = next(crashes(rules, faulty, proved, effort), None)
    return ("survived", example, "It can crash.") if example else (status, None, note)


def _readings_relied_on(rules: RuleSet, example: Example) -> Iterator[str]:
    for slug, question in rules.book.questions.items():
        in_force = rules.readings.get(slug, question.default)
        for letter in (each for each in question.readings if each != in_force):
            with suppress(Conflict):
                rival = rules.book.rules(rules.selection.reading(slug, letter))
                if not attempt(rival, example.steps):
                    yield f"{slug}={in_force}"
                    break
