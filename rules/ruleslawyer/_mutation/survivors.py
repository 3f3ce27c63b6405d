"""Settles a mutant that no scenario catches: it is proved harmless, or given a scenario."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Literal

from ruleslawyer._engine.amending import Conflict
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._mutation.equivalence import Inquiry
from ruleslawyer._mutation.hunting import Catch, Hunt
from ruleslawyer._mutation.leash import Runaway, leash
from ruleslawyer._mutation.mutants import Fault, Mutant, in_play
from ruleslawyer._mutation.proposing import Proposer
from ruleslawyer._scenarios.running import attempt
from ruleslawyer._scenarios.writing import Example
from ruleslawyer._verdicts.lockstep import differences_in_play
from ruleslawyer._verdicts.witnesses import alike, setup_witness
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.rules import Move
from ruleslawyer._vocabulary.words import listed

Status = Literal["caught", "equivalent", "survived", "undecided"]
#: How far survivors are examined: not at all, as far as the score needs, or for a scenario each.
Depth = Literal["quick", "score only", "full"]
Kinds = Sequence[type[Move]]
#: One mutant may take as long as so many of the solver's queries, and then so many in random play.
QUERIES, RANDOM_PLAY = 3, 0.1
#: So many of the scenarios that run a fault are searched for a difference that they overlook.
SCENARIOS = 12


@dataclass(frozen=True)
class MutantResult:
    fault: Fault
    status: Status
    catch: Catch | None = None
    example: Example | None = None  # it passes under the sound rules, and fails under the mutant
    tags: tuple[str, ...] = ()  # for the example
    note: str = ""


class Examiner:
    """Settles the survivors of one rule. A scenario proposed for one is tried on the rest."""

    def __init__(
        self, hunt: Hunt, proved: Sequence[Claim], typed: bool, effort: Effort, depth: Depth
    ) -> None:
        self.rules, self.hunt, self.effort, self.depth = hunt.rules, hunt, effort, depth
        self.proved, self.typed = proved, typed
        self.proposed: dict[Example, tuple[str, ...]] = {}

    def settle(self, mutant: Mutant) -> MutantResult:
        rules, result = self.rules, partial(MutantResult, mutant.fault)
        if mutant.rule and rules.sources[mutant.rule] not in in_play(rules):
            note = "No move or setup uses this rule, so only a scenario that asks it can tell."
            return result("undecided", note=note)
        proposer = Proposer(rules, mutant.planted_in(rules))
        try:
            with leash(QUERIES * self.effort.seconds):
                example, kinds = self._looked_into(mutant, proposer)
            if kinds and not example and self.depth == "full":
                example = self._in_random_play(proposer.faulty, kinds)
        except Runaway:
            note = "Time ran out. Raise --timeout, unless the mutant loops for ever."
            return result("undecided", note=note)
        except (Exception, SystemExit) as error:
            note = f"Comparing it with the sound rules raised {type(error).__name__}: {error}"
            return result("undecided", note=note)
        if example and self.depth != "full":
            self.proposed[example] = ()
            return result("survived")
        if example:
            if example not in self.proposed:
                readings = _readings_relied_on(rules, example)
                self.proposed[example] = (*mutant.fault.clauses, *readings)
            note = "It can crash." if proposer.crashes(example.steps) else ""
            return result("survived", example=example, tags=self.proposed[example], note=note)
        if proposer.differs:
            return result("survived", note="It changes play, but the game's steps can't say how.")
        if kinds:
            names = listed(kind.__name__ for kind in kinds)
            sought = " and no difference" * (self.depth == "full")
            return result("undecided", note=f"No proof{sought} was found for {names}.")
        return result("equivalent")

    def _looked_into(self, mutant: Mutant, proposer: Proposer) -> tuple[Example | None, Kinds]:
        """An example, or else the kinds of move not proved alike. The cheapest ways come first."""
        rules, faulty, kinds = self.rules, proposer.faulty, mutant.kinds(self.rules)
        near = sorted((t.scenario.steps for t in self.hunt.hunters(mutant)), key=len)[:SCENARIOS]
        if example := next((e for e in self.proposed if proposer.tells_apart(e.steps)), None):
            return example, kinds
        for name, s in rules.setups.items():
            if not alike(s, faulty.setups[name], proposer.hidden):
                proposer.differs, witness = True, setup_witness(faulty, rules, name)
                return witness.example if witness else None, ()
        if example := proposer.example(chain(*map(proposer.from_scenario, near))):
            return example, kinds
        inquiry = Inquiry(rules, mutant, faulty, self.effort)
        if self.typed and inquiry.is_the_same_rule():
            return None, ()
        doubts = inquiry.doubts(self.proved)
        if self.depth != "full":
            first = next(doubts, None)
            return None, [first.kind] if first else () if self.typed else kinds
        cases = filter(None, map(inquiry.case, doubts))
        scripts = (proposer.from_position(c.position, c.move) for c in cases if c.move)
        example = proposer.example(chain.from_iterable(scripts))
        kinds = inquiry.open if self.typed else kinds
        if kinds and not example:
            example = proposer.example(chain(*(proposer.from_scenario(s, kinds) for s in near)))
        return example, kinds

    def _in_random_play(self, faulty: RuleSet, kinds: Kinds) -> Example | None:
        with suppress(Runaway), leash(RANDOM_PLAY * self.effort.seconds):
            for _, _, witness in differences_in_play(faulty, self.rules, self.rules, kinds, ()):
                return witness.example
        return None


def _readings_relied_on(rules: RuleSet, example: Example) -> Iterator[str]:
    for slug, question in rules.book.questions.items():
        in_force = rules.readings.get(slug, question.default)
        for letter in (each for each in question.readings if each != in_force):
            with suppress(Conflict):
                rival = rules.book.rules(rules.selection.reading(slug, letter))
                if not attempt(rival, example.steps):
                    yield f"{slug}={in_force}"
                    break
