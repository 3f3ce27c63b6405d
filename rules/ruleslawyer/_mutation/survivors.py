"""Settles a mutant that no scenario catches: it is proved harmless, or given a scenario."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from typing import Literal

from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.front_end import checked
from ruleslawyer._compare.audit import audited
from ruleslawyer._compare.compare import Comparison
from ruleslawyer._compare.lockstep import WITNESSES_TRIED, Lockstep
from ruleslawyer._compare.witness import hidden_fields, move_witness
from ruleslawyer._engine.amendments import Conflict
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_in
from ruleslawyer._mutation.equivalence import Inquiry
from ruleslawyer._mutation.kill import Catch, Hunt
from ruleslawyer._mutation.mutants import Fault, Mutant
from ruleslawyer._mutation.premises import Grounds
from ruleslawyer._mutation.proposing import Proposer
from ruleslawyer._mutation.starts import BLANK, changed_starts, reaches_the_blank
from ruleslawyer._mutation.variants import mixtures
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example
from ruleslawyer._solver.queries import boards_for
from ruleslawyer._support.errors import InputError
from ruleslawyer._support.limits import BRIEF_AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions
from ruleslawyer._support.time_limit import TimeLimitExceeded, time_limit

MutantStatus = Literal["caught", "equivalent", "survived", "undecided"]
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
    status: MutantStatus
    catch: Catch | None = None
    example: Example | None = None  # it passes under the sound rules, and fails under the mutant
    tags: tuple[str, ...] = ()  # for the example
    note: str = ""
    variants: tuple[str, ...] = ()  # those that had to be added for it to matter
    audit: Audit | None = None  # of an equivalent one


def settled(
    brood: Sequence[Mutant], hunt: Hunt, grounds: Grounds, options: RunOptions, depth: Depth
) -> Iterator[MutantResult]:
    """A mutant is equivalent only if it is so without variants, and with each mixture of them."""
    plain = hunt.rules
    examiner = cache(lambda rules: _Examiner(rules, hunt, grounds, options, depth))
    for mutant in brood:
        result = MutantResult(mutant.fault, "equivalent")
        asked = played = False
        for rules in chain([plain], mixtures(plain)):
            if not (own := mutant.under(rules, plain)):
                continue
            if not own.is_in_play(rules):
                asked = asked or own.can_be_asked(rules)
                continue
            played, audit, result = True, result.audit, examiner(rules).settle(own)
            result = replace(result, audit=result.audit or audit)
            if result.status != "equivalent":
                result = replace(result, variants=() if rules is plain else (*variants_in(rules),))
                break
        if asked and not played:
            note = "No move or setup uses it, so only a scenario that asks for it can tell."
            result = MutantResult(mutant.fault, "undecided", note=note)
        yield result


class _Examiner:
    """Settles the survivors of one rule. A scenario proposed for one is tried on the rest."""

    def __init__(
        self, rules: RuleSet, hunt: Hunt, grounds: Grounds, options: RunOptions, depth: Depth
    ) -> None:
        self.rules, self.hunt, self.grounds = rules, hunt, grounds
        self.options, self.depth = options, depth
        self.proposed: dict[Example, tuple[str, ...]] = {}

    def settle(self, mutant: Mutant) -> MutantResult:
        rules, result = self.rules, partial(MutantResult, mutant.fault)
        try:
            proposer = Proposer(rules, mutant.planted_in(rules))
        except InputError as error:
            return result("undecided", note=f"The rules can't be loaded with it. {error}")
        kinds = self._to_prove(mutant, proposer)
        is_fresh = bool(kinds) or rules is self.hunt.rules
        try:
            with time_limit(QUERIES * self.options.seconds):
                example, kinds, unproved = self._looked_into(mutant, proposer, kinds)
            if kinds and not example and self.depth == "full":
                example = self._in_random_play(proposer.faulty, kinds)
        except TimeLimitExceeded:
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
        if faults := checked(rules).faults:
            return result("undecided", note=str(faults[0]))
        if proposer.differs:
            note = f"It changes {proposer.differs}, but the game's steps can't say how."
            return result("survived", note=note)
        if names := [*(kind.__name__ for kind in kinds), *unproved]:
            sought = " and no difference" * (self.depth == "full")
            return result("undecided", note=f"No proof{sought} was found for {listed(names)}.")
        # Under a variant that needs no proof of its own, the plain game's audit stands too.
        return self._audited(mutant, proposer.faulty) if is_fresh else result("equivalent")

    def _audited(self, mutant: Mutant, faulty: RuleSet) -> MutantResult:
        rules, result = self.rules, MutantResult(mutant.fault, "equivalent")
        alike = Comparison(untouched=tuple(kind.__name__ for kind in rules.kinds))
        near = [each.scenario for each in self.hunt.hunters(mutant) if each.rules is rules]
        proved = self.grounds.of(rules).proved
        audit = audited(alike, rules, faulty, rules, proved, (), near, BRIEF_AUDIT_WORK).audit
        for found in audit.disagreements if audit else ():
            steps = "; ".join(found.example.gherkin())
            return replace(result, status="undecided", note=f"{steps}. {found.says}")
        return replace(result, audit=audit)

    def _to_prove(self, mutant: Mutant, proposer: Proposer) -> Kinds:
        """Outside any leash, since it may have to prove a variant's invariants."""
        plain, kinds = self.hunt.rules, mutant.kinds(self.rules)
        fresh = self.grounds.to_prove(self.rules, kinds)
        # A variant may read a field that the earlier proof could overlook.
        if fresh != kinds and self.rules.book.position_class.unseen:
            overlooked = hidden_fields(plain, mutant.planted_in(plain))
            return fresh if overlooked <= proposer.hidden else kinds
        return fresh

    def _looked_into(
        self, mutant: Mutant, proposer: Proposer, kinds: Kinds
    ) -> tuple[Example | None, Kinds, Sequence[str]]:
        """An example, or else the moves and starts not proved alike. Cheap ways come first."""
        rules, faulty, tainted = self.rules, proposer.faulty, mutant.tainted(self.rules)
        if example := next((e for e in self.proposed if proposer.tells_apart(e.steps)), None):
            return example, (), ()
        for start in changed_starts(rules, faulty, tainted, proposer.hidden):
            proposer.differs = start.name
            if example := proposer.example(proposer.from_start(start.givens)):
                return replace(example, reached=start.record), (), ()
        # A blank position has been compared on a few boards, which says nothing of the others.
        unproved = (
            [BLANK] if reaches_the_blank(rules, tainted) and boards_for(rules)[0].hexes else []
        )
        if proposer.differs or not (kinds or unproved):
            return None, (), ()
        hunters = (t.scenario.steps for t in self.hunt.hunters(mutant) if t.rules is rules)
        near = sorted(hunters, key=len)[:SCENARIOS]
        if example := proposer.example(chain(*map(proposer.from_scenario, near))):
            return example, (), ()
        inquiry = Inquiry(rules, mutant, faulty, kinds, self.options)
        premises = self.grounds.of(rules if kinds else self.hunt.rules)
        if premises.typed and inquiry.is_the_same_rule():
            return None, (), ()
        doubts = inquiry.doubts(premises.proved)
        if self.depth != "full":
            first = next(doubts, None)
            return None, [first.kind] if first else () if premises.typed else kinds, unproved
        cases = filter(None, map(inquiry.case, doubts))
        scripts = (proposer.from_position(c.position, c.move) for c in cases if c.move)
        example = proposer.example(chain.from_iterable(scripts))
        kinds = inquiry.open if premises.typed else kinds
        if kinds and not example:
            example = proposer.example(chain(*(proposer.from_scenario(s, kinds) for s in near)))
        return example, kinds, unproved

    def _in_random_play(self, faulty: RuleSet, kinds: Kinds) -> Example | None:
        with suppress(TimeLimitExceeded), time_limit(RANDOM_PLAY * self.options.seconds):
            lockstep = Lockstep(faulty, self.rules)
            lockstep.watched = [*kinds]
            for seen in islice(lockstep.in_play(self.rules), WITNESSES_TRIED * len(kinds)):
                if witness := move_witness(faulty, self.rules, seen.start, seen.move):
                    return replace(witness.example, reached=seen.reached)
        return None


def _readings_relied_on(rules: RuleSet, example: Example) -> Iterator[str]:
    for slug, question in rules.book.questions.items():
        in_force = rules.readings.get(slug, question.default)
        for letter in (each for each in question.readings if each != in_force):
            with suppress(Conflict):
                rival = RuleSet.of(rules.book, rules.selection.reading(slug, letter))
                if not attempt(rival, example.steps):
                    yield f"{slug}={in_force}"
                    break
