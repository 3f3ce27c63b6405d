"""Settles a mutant that no scenario catches: it is proved harmless, or given a scenario."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Literal

from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.front_end import checked
from ruleslawyer._compare.compare import BRIEF, audited, compare
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._compare.difference import hidden_fields
from ruleslawyer._compare.premises import VariantPremises
from ruleslawyer._compare.witness import tells_apart
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import mixtures, rival_readings, variants_in
from ruleslawyer._mutation.kill import Catch, ScenarioRuns
from ruleslawyer._mutation.mutants import Fault, Mutant
from ruleslawyer._mutation.same_rule import is_the_same_rule
from ruleslawyer._mutation.starts import BLANK, changed_starts, reaches_the_blank
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example
from ruleslawyer._solver.find_model import boards_for
from ruleslawyer._support.errors import InputError
from ruleslawyer._support.parallel import RunOptions
from ruleslawyer._support.time_limit import TimeLimitExceeded, time_limit

MutantStatus = Literal["caught", "equivalent", "survived", "undecided"]
#: How far survivors are examined: not at all, as far as the score needs, or for a scenario each.
Depth = Literal["quick", "score only", "full"]
_TIMEOUTS = 3  # the time limit for one mutant, in solver timeouts
_SCENARIOS = 12  # of those that run a fault, searched for a difference that they overlook


@dataclass(frozen=True)
class MutantResult:
    fault: Fault
    status: MutantStatus
    catch: Catch | None = None
    example: Example | None = None  # it passes under the sound rules, and fails under the mutant
    tags: tuple[str, ...] = ()  # for the example
    note: str = ""
    variants: tuple[str, ...] = ()  # those that had to be added for it to matter
    audit: Audit | None = None  # of an equivalent one


class Survivors:
    """Settles the survivors of one rule. A scenario proposed for one is tried on the rest."""

    def __init__(
        self, runs: ScenarioRuns, premises: VariantPremises, options: RunOptions, depth: Depth
    ) -> None:
        self.runs, self.plain, self.premises, self.options = runs, runs.rules, premises, options
        self.budget = replace(BRIEF, work=0, moves=0, examples=depth == "full")
        self._proposed: list[tuple[RuleSet, Example]] = []

    def settle(self, mutant: Mutant) -> MutantResult:
        """A mutant is equivalent only if it is so without variants, and with each mixture."""
        audit, asked, played = None, False, False
        for rules in chain([self.plain], mixtures(self.plain)):
            if not (own := mutant.under(rules, self.plain)):
                continue
            if not own.is_in_play(rules):
                asked = asked or own.can_be_asked(rules)
                continue
            played, result = True, self._under(rules, own)
            audit = result.audit or audit
            if result.status != "equivalent":
                variants = () if rules is self.plain else tuple(variants_in(rules))
                return replace(result, fault=mutant.fault, variants=variants)
        if asked and not played:
            note = "No move or setup uses it, so only a scenario that asks for it can tell."
            return MutantResult(mutant.fault, "undecided", note=note)
        return MutantResult(mutant.fault, "equivalent", audit=audit)

    def _under(self, rules: RuleSet, mutant: Mutant) -> MutantResult:
        undecided = partial(MutantResult, mutant.fault, "undecided")
        try:
            faulty = mutant.planted_in(rules)
        except InputError as error:
            return undecided(note=f"The rules can't be loaded with it. {error}")
        needs_proof = self._needs_proof(rules, faulty, mutant)
        try:
            with time_limit(_TIMEOUTS * self.options.seconds):
                return self._compared(rules, faulty, mutant, needs_proof)
        except TimeLimitExceeded:
            return undecided(
                note="Time ran out. Raise --timeout, unless the mutant loops for ever."
            )
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            return undecided(note=f"Comparing it with the sound rules raised {cause}")

    def _needs_proof(self, rules: RuleSet, faulty: RuleSet, mutant: Mutant) -> bool:
        """Whether its moves have to be compared, or the plain game's proof and audit stand."""
        kinds = mutant.kinds(rules)
        if rules is self.plain or self.premises.to_prove(rules, kinds):
            return True
        # A variant may read a field that the plain game's proof could overlook.
        plain = kinds and rules.book.position_class.unseen and mutant.planted_in(self.plain)
        return bool(plain and hidden_fields(self.plain, plain) - hidden_fields(rules, faulty))

    def _compared(
        self, rules: RuleSet, faulty: RuleSet, mutant: Mutant, needs_proof: bool
    ) -> MutantResult:
        result, tainted = partial(MutantResult, mutant.fault), mutant.tainted(rules)
        for example in (example for own, example in self._proposed if own is rules):
            if tells_apart(faulty, rules, example.steps):
                return self._survived(rules, faulty, mutant, example)
        if starts := [*changed_starts(rules, faulty, tainted)]:
            what, shown = next((each for each in starts if each[1]), starts[-1])
            return self._survived(rules, faulty, mutant, shown, what)
        if faults := checked(rules).faults:
            return result("undecided", note=str(faults[0]))
        found = self._moves_compared(rules, faulty, mutant) if needs_proof else Comparison()
        for refutation in found.audit.disagreements if found.audit else ():
            steps = "; ".join(refutation.example.gherkin())
            return result("undecided", note=f"{steps}. {refutation.says}")
        if found.verdict == "changes play":
            shown = Example(found.witness.example.steps) if found.witness else None
            return self._survived(rules, faulty, mutant, shown)
        # A blank position has been compared on a few boards, which says nothing of the others.
        blank = [BLANK] * (reaches_the_blank(rules, tainted) and bool(boards_for(rules)[0].hexes))
        if names := [*(found.undecided or found.unexamined), *blank]:
            sought = " and no difference" * self.budget.examples
            return result("undecided", note=f"No proof{sought} was found for {listed(names)}.")
        return result("equivalent", audit=found.audit)

    def _moves_compared(self, rules: RuleSet, faulty: RuleSet, mutant: Mutant) -> Comparison:
        premises = self.premises.of(rules)
        today = premises if premises.rules is rules else replace(premises, rules=rules)
        running = (each.scenario for each in self.runs.covering(mutant) if each.rules is rules)
        near = sorted(running, key=lambda scenario: len(scenario.steps))[:_SCENARIOS]
        if premises.typed and is_the_same_rule(rules, faulty, mutant, self.options):
            alike = Comparison(untouched=tuple(kind.__name__ for kind in rules.kinds))
            return audited(alike, today, faulty, (), near, self.budget.audit)
        return compare(faulty, rules, self.budget, today, self.options, near)

    def _survived(
        self,
        rules: RuleSet,
        faulty: RuleSet,
        mutant: Mutant,
        example: Example | None,
        what: str = "play",
    ) -> MutantResult:
        result = partial(MutantResult, mutant.fault, "survived")
        if not example:
            return result(note=f"It changes {what}, but the game's steps can't say how.")
        self._proposed.append((rules, example))
        if not self.budget.examples:
            return result()
        tags = (*mutant.fault.clauses, *_readings_relied_on(rules, example))
        return result(example=example, tags=tags, note="It can crash." * _crashes(faulty, example))


def _crashes(rules: RuleSet, example: Example) -> bool:
    try:
        attempt(rules, example.steps)
    except (Exception, SystemExit):
        return True
    return False


def _readings_relied_on(rules: RuleSet, example: Example) -> Iterator[str]:
    for slug, question in rules.book.questions.items():
        if not all(attempt(rival, example.steps) for _, rival in rival_readings(rules, question)):
            yield f"{slug}={rules.reading_of(slug)}"
