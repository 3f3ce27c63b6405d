"""What two rule sets do differently, with proof that they do the rest alike.

The search has one order: the setups, some likely scenarios, the solver, random play, and then
play that is steered.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from math import inf

from ruleslawyer._audit.rule_sets import Alike, audit_rule_sets
from ruleslawyer._audit.second_import import imported_afresh
from ruleslawyer._audit.walk import positions_of
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import imports_as_it_runs
from ruleslawyer._checked.front_end import checked
from ruleslawyer._compare.by_solver import SolverSearch
from ruleslawyer._compare.comparison import Change, Comparison
from ruleslawyer._compare.difference import SORTS, Difference, Sort, hidden_fields
from ruleslawyer._compare.lockstep import Lockstep, games_within
from ruleslawyer._compare.premises import Premises, premises_of
from ruleslawyer._compare.route import searched, shrunk_route
from ruleslawyer._compare.sight import with_sight
from ruleslawyer._compare.witness import move_witness, setup_witness, shrunk_witness
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._support import limits
from ruleslawyer._support.parallel import RunOptions

_WITNESSES_TRIED = 5  # of each kind, before its differences are taken to be beyond the game's steps


@dataclass(frozen=True)
class Budget:
    """What a comparison may spend. `work` and `moves` count only once the verdict is known."""

    work: float = inf  # the solver's: a question costs the square of the number of kinds of move
    moves: float = inf  # of random play
    audit: int = limits.AUDIT_WORK
    examples: bool = True  # or else it stops at the first kind that has no proof
    searches: bool = True  # for a short game from setup; or else it takes what the samples show


FULL = Budget()
BRIEF = Budget(limits.BRIEF_WORK, limits.BRIEF_MOVES, limits.BRIEF_AUDIT_WORK, searches=False)


def compare(
    old: RuleSet,
    new: RuleSet,
    budget: Budget,
    today: Premises,
    options: RunOptions,
    likeliest: Sequence[Scenario] = (),
    suite: Sequence[Scenario] = (),
    audit_as: RuleSet | None = None,
    on_witness: Callable[[Comparison], None] = lambda so_far: None,
    before_audit: Callable[[], object] = lambda: None,
) -> Comparison:
    """`today` is about one of the two. The `likeliest` scenarios are searched for a difference.

    The audit starts from the `suite` too, and may be given another import of the other rule set.
    `on_witness` is told early that play changes, if it does. Nothing is called untouched by then.
    """
    found = _Search(old, new, budget, today, options).run(likeliest, on_witness)
    before_audit()
    other = audit_as or (new if old is today.rules else old)
    return with_sight(audited(found, today, other, suite, likeliest, budget.audit), old, new)


class _Search:
    def __init__(
        self, old: RuleSet, new: RuleSet, budget: Budget, today: Premises, options: RunOptions
    ) -> None:
        self.old, self.new, self.budget, self.today = old, new, budget, today
        self.lockstep, self.work_done = Lockstep(old, new), 0
        self.solver = SolverSearch(self.lockstep, today.rules, options, budget.examples)
        self.touched = self.lockstep.touched
        forms = checked(old), checked(new)
        self.faults = [str(f) for each in forms for f in (*each.faults, each.board_fault) if f]
        names = () if any(each.faults for each in forms) else {**old.setups, **new.setups}
        self.setups = [name for name in names if not self.lockstep.starts_alike(name)]
        self.witness = setup_witness(old, new, self.setups[0]) if self.setups else None
        self.shown: Difference | None = None  # what the witness shows, unless it is a setup
        self.in_play: Difference | None = None  # the first that was seen in a game
        self.seen: set[tuple[type[Move], Sort]] = set()  # in a scenario or a game
        self.proved: dict[type[Move], bool] = {}  # for each kind that the solver has examined

    def run(
        self, likeliest: Sequence[Scenario], on_witness: Callable[[Comparison], None]
    ) -> Comparison:
        if not self.witness:
            self._watch(self.lockstep.in_scenarios(likeliest), self.touched, just_one=True)
        # Only so much is spent on a better witness, since everything that is shown waits for it.
        self._examine(limits.BRIEF_WORK)
        if self.shown and self._affords(limits.BRIEF_WORK):
            self._ask_for_a_witness()
        if is_early := bool(self.witness):
            self._shrink_the_witness()
            on_witness(self._so_far())
        self._examine()
        self._watch(self.lockstep.in_scenarios(likeliest), self._open(changed=not self.witness))
        if self.budget.examples and not self.setups:
            moves = self.budget.moves if self.witness else inf
            games = games_within(self.today.rules, moves, self.solver.options.cache)
            self._watch(self.lockstep.in_play(games), self._open(changed=True))
            if not self.in_play and (self.budget.searches or not self.witness):
                self._watch(searched(self.lockstep, self.today.rules), self._open(changed=True))
        if not is_early:
            self._shrink_the_witness()
        if self.setups or self._alike() != self.lockstep.kinds:
            self._extend()
        return self._result()

    def _examine(self, work: float = inf) -> None:
        for kind in (kind for kind in self.touched if kind not in self.proved):
            if self._is_settled() and not self._affords(work):
                break
            self.proved[kind] = self.solver.is_alike(kind, self.today)
            if not self.witness and not self.proved[kind]:
                self._ask_for_a_witness()

    def _is_settled(self) -> bool:
        """Whether more searching could only add detail."""
        return bool(self.witness) or not (self.budget.examples or all(self.proved.values()))

    def _affords(self, work: float = inf) -> bool:
        self.work_done += len(self.lockstep.kinds) ** 2
        return self.work_done <= min(work, self.budget.work)

    def _shrink_the_witness(self) -> None:
        if self.witness and self.shown and not self.witness.example.smallest:
            self.witness = shrunk_witness(self.old, self.new, self.shown, self.witness)

    def _ask_for_a_witness(self) -> None:
        """The solver's replaces a scenario's if it is proved the smallest, or is no longer."""
        if solved := self.solver.witness(self.today):
            example, other = solved[1].example, self.witness and self.witness.example
            if not other or example.smallest or len(example.steps) <= len(other.steps):
                self.shown, self.witness = solved

    def _watch(
        self, differences: Iterable[Difference], kinds: list[type[Move]], just_one: bool = False
    ) -> None:
        """Looks for a difference in any of the kinds, and then for one in each that has none."""
        self.lockstep.watched, tries = kinds, Counter[type[Move]]()
        for found in differences if kinds else ():
            self.seen.add((type(found.move), found.sort))
            tries[type(found.move)] += 1
            if not self.witness and (witness := move_witness(self.old, self.new, found)):
                self.shown, self.witness = found, witness
            if self.witness:
                self.in_play = self.in_play or (found if found.reached else None)
                kinds = [kind for kind in kinds if not (just_one or self._sorts(kind))]
            self.lockstep.watched = [kind for kind in kinds if tries[kind] < _WITNESSES_TRIED]

    def _extend(self) -> None:
        """A change may reach further than the kinds that it alters in today's positions.

        The other rules may get to positions that today's invariants rule out, and a chance move
        shares its odds with every other. What the budget can't cover is left unexamined.
        """
        other, solver = self.new if self.old is self.today.rules else self.old, self.solver
        theirs = cache(lambda: premises_of(other, solver.options))
        for kind in (kind for kind in self._alike() if kind in self.touched):
            del self.proved[kind]
            if self._affords():
                self.proved[kind] = solver.is_alike(kind, theirs())
        changed = [kind for kind in self.lockstep.reweighted if kind not in self._alike()]
        for kind in (kind for kind in self._alike() if kind.chance):
            if rivals := [each for each in changed if not solver.is_never_beside(kind, each)]:
                self.touched = [*dict.fromkeys((*self.touched, kind))]
                self.proved.pop(kind, None)
                if self._affords():
                    cases = product(rivals, (self.today, theirs()))
                    self.proved[kind] = all(solver.keeps_its_odds(kind, *each) for each in cases)

    def _sorts(self, kind: type[Move]) -> tuple[Sort, ...]:
        return tuple(s for s in SORTS if (kind, s) in self.seen or (kind, s) in self.solver.cases)

    def _open(self, changed: bool) -> list[type[Move]]:
        """The kinds that the solver left undecided, and perhaps those that are seen to differ."""
        return [
            k for k in self.touched if (changed if self._sorts(k) else self.proved.get(k) is False)
        ]

    def _alike(self) -> list[type[Move]]:
        kinds = (k for k in self.lockstep.kinds if not self._sorts(k))
        return [kind for kind in kinds if kind not in self.touched or self.proved.get(kind)]

    def _changes(self) -> tuple[Change, ...]:
        changes = (Change(kind.__name__, self._sorts(kind)) for kind in self.lockstep.kinds)
        return tuple(change for change in changes if change.sorts)

    def _so_far(self) -> Comparison:
        rest = tuple(kind.__name__ for kind in self.lockstep.kinds if not self._sorts(kind))
        return Comparison(self._changes(), (*self.setups,), witness=self.witness, unexamined=rest)

    def _result(self) -> Comparison:
        undecided, untouched, witness = self._open(changed=False), self._alike(), self.witness
        obstacles = [self.solver.obstacles.get(kind, "") for kind in undecided]
        if self.faults:
            undecided, untouched = [*undecided, *untouched], []
        if witness and self.shown:
            reached = self.in_play.reached if self.in_play else None
            if self.in_play and self.budget.searches:
                reached = shrunk_route(self.lockstep, self.today.rules, self.in_play)
            witness = replace(witness, example=replace(witness.example, reached=reached))
        return Comparison(
            self._changes(),
            tuple(self.setups),
            tuple(kind.__name__ for kind in untouched),
            tuple(kind.__name__ for kind in undecided),
            witness,
            tuple(k.__name__ for k in self.touched if not (k in self.proved or self._sorts(k))),
            obstacles=tuple(dict.fromkeys(filter(None, self.faults or obstacles))),
        )


def audited(
    found: Comparison,
    today: Premises,
    other: RuleSet,
    suite: Sequence[Scenario],
    likeliest: Sequence[Scenario],
    work: int,
) -> Comparison:
    """A kind of move is called untouched only once the audit fails to find a difference in it."""
    if not found.untouched:
        return found
    rules = today.rules
    alike = Alike(found.untouched, found.setups, hidden_fields(rules, other))
    starts = positions_of(rules, suite, likeliest)
    # Code that imports from its own game as it runs would mix the classes of two imports.
    apart = rules if imports_as_it_runs(rules) else imported_afresh(rules)
    audit = audit_rule_sets(apart, other, alike, today.proved, rules, starts, work)
    refuted = {each.subject for each in audit.disagreements}
    return replace(
        found,
        untouched=tuple(kind for kind in found.untouched if kind not in refuted),
        undecided=(*found.undecided, *sorted(refuted)),
        audit=audit,
    )
