"""What two rule sets do differently, with proof that they do the rest alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from math import inf
from typing import Literal

from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._compare.by_solver import Examiner, Premises
from ruleslawyer._compare.lockstep import WITNESSES_TRIED, Lockstep, Sighting
from ruleslawyer._compare.witness import (
    SORTS,
    Sort,
    Witness,
    alike,
    move_witness,
    pruned_witness,
    setup_witness,
)
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario
from ruleslawyer._proofs.induction import invariants_proved
from ruleslawyer._scenarios.writer import givens_for
from ruleslawyer._solver.queries import Solution, boards_for, small_case
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.parallel import RunOptions

Verdict = Literal["changes play", "no effect, proved", "undecided"]
LARGE_GAME = 40  # kinds of move
GAMES_BRIEFLY = 3


@dataclass(frozen=True)
class Change:
    move: str
    sorts: tuple[Sort, ...]


@dataclass(frozen=True)
class Comparison:
    changes: tuple[Change, ...] = ()
    setups: tuple[str, ...] = ()  # those that differ, in their pieces, map or cards
    untouched: tuple[str, ...] = ()  # kinds of move, proved
    undecided: tuple[str, ...] = ()
    witness: Witness | None = None
    unexamined: tuple[str, ...] = ()  # since a difference was already in hand
    variant: str = ""  # if there is no effect without this variant, all the above is with it
    reading: str = ""  # likewise, as SLUG=B
    obstacles: tuple[str, ...] = ()  # why what is undecided has no proof, where that is known
    audit: Audit | None = None
    #: The kinds that are untouched in the plain game, but not shown to be with this variant.
    with_variants: dict[str, str] = field(default_factory=dict)

    @property
    def is_refuted(self) -> bool:
        return bool(self.audit and self.audit.disagreements)

    @property
    def touches_no_move(self) -> bool:
        return not (self.changes or self.undecided or self.unexamined or self.with_variants)

    @property
    def where(self) -> str:
        if self.reading:
            return f" (--reading {self.reading})"
        return f" (--with {self.variant})" if self.variant else ""

    @property
    def remedy(self) -> str:
        """For a verdict that is undecided."""
        if self.is_refuted:
            return "The audit disagrees with the proof, which is a bug in ruleslawyer."
        return " ".join(self.obstacles) or "Simplify its rules, or allow more with --timeout."

    @property
    def verdict(self) -> Verdict:
        if self.is_refuted:
            return "undecided"
        if self.changes or self.setups:
            return "changes play"
        return "undecided" if self.undecided or self.unexamined else "no effect, proved"


def compare(
    old: RuleSet,
    new: RuleSet,
    today: RuleSet,
    proved: Sequence[Claim],
    options: RunOptions,
    scenarios: Sequence[Scenario] = (),
    briefly: bool = False,
) -> Comparison:
    """`today` is one of the two, and `proved` are its invariants: only those may be assumed.

    The `scenarios` are likely places for a difference. `briefly`, it stops at the first one.
    Nothing that it calls untouched may be shown until it has been `audited`.
    """
    comparer = _Comparer(old, new, today, proved, options)
    return comparer.briefly(scenarios) if briefly else comparer.in_full(scenarios)


class _Comparer:
    def __init__(
        self,
        old: RuleSet,
        new: RuleSet,
        today: RuleSet,
        proved: Sequence[Claim],
        options: RunOptions,
    ) -> None:
        self.old, self.new, self.today, self.options = old, new, today, options
        self.lockstep, self.is_large = Lockstep(old, new), len(today.kinds) > LARGE_GAME
        self.examiner = Examiner(self.lockstep, options, self.is_large)
        self.sorts, self.touched = self.examiner.sorts, self.lockstep.touched
        self.proved = tuple(proved)
        forms = checked(old), checked(new)
        self.faults = [str(f) for each in forms for f in (*each.faults, each.board_fault) if f]
        self.setups = [
            name
            for name in {**old.setups, **new.setups}
            if not (name in old.setups and name in new.setups)
            or not alike(old.setups[name], new.setups[name], self.lockstep.hidden)
        ] * (not any(each.faults for each in forms))
        self.witness = setup_witness(old, new, self.setups[0]) if self.setups else None
        #: Whether each kind that has been examined is proved to play alike.
        self.same: dict[type[Move], bool] = {}
        self._premises: dict[RuleSet, Premises] = {}

    def in_full(self, scenarios: Sequence[Scenario]) -> Comparison:
        # In a large game the solver's witness is seldom the smallest, and a scenario reads better.
        if self.is_large and not self.witness:
            self._watch(self.lockstep.in_scenarios(scenarios), self.touched, just_one=True)
        for kind in self.touched:
            self._examine(kind)
        self.witness = self.witness or self._smallest()
        self._watch(self.lockstep.in_scenarios(scenarios), self._open(not self.witness))
        if not self.setups:
            self._watch(self.lockstep.in_play(self.today), self._open(True))
        self._extend(briefly=False)
        return self._result()

    def briefly(self, scenarios: Sequence[Scenario]) -> Comparison:
        if not self.witness:
            self._watch(self.lockstep.in_scenarios(scenarios), self.touched, just_one=True)
        for kind in self.touched:
            if not self.witness:
                self._examine(kind)
                self.witness = self._smallest() if kind in self.sorts else None
        if not self.setups:
            kinds = [*self.sorts] if self.witness else self._open(True)
            self._watch(self.lockstep.in_play(self.today, GAMES_BRIEFLY), kinds, just_one=True)
        self._extend(briefly=True)
        return self._result()

    def _extend(self, briefly: bool) -> None:
        """A change may reach further than the kinds that it alters in today's positions.

        The other rules may get to positions that today's invariants rule out, and a chance move
        shares its odds with every other. `briefly`, such kinds are left unexamined.
        """
        if not (self.setups or self._open(True)):
            return
        other, examiner = self.new if self.old is self.today else self.old, self.examiner
        for kind in (kind for kind in self._alike() if kind in self.touched):
            del self.same[kind]
            if not briefly:
                self.same[kind] = examiner.is_alike(kind, self._reached_by(other))
        changed = [kind for kind in self.lockstep.reweighted if kind not in self._alike()]
        for kind in (kind for kind in self._alike() if kind.chance):
            if rivals := [each for each in changed if not examiner.is_never_beside(kind, each)]:
                self.touched = [*dict.fromkeys((*self.touched, kind))]
                if not briefly:
                    cases = product(rivals, map(self._reached_by, (self.today, other)))
                    self.same[kind] = all(examiner.keeps_its_odds(kind, *each) for each in cases)

    def _reached_by(self, rules: RuleSet) -> Premises:
        if rules not in self._premises:
            is_today = rules is self.today
            proved = self.proved if is_today else tuple(invariants_proved(rules, self.options))
            # A witness's Givens have to be accepted under both rule sets.
            sides = (self.old, self.new) if is_today else (rules,)
            showable = tuple(term for side in sides for term in logic_of(side).arrangeable)
            self._premises[rules] = Premises(rules, proved, showable)
        return self._premises[rules]

    def _alike(self) -> list[type[Move]]:
        return [kind for kind in self.lockstep.kinds if kind not in self._open(True)]

    def _result(self) -> Comparison:
        changed = [kind for kind in self.lockstep.kinds if kind in self.sorts]
        open_, untouched = self._open(False), self._alike()
        undecided = [kind for kind in open_ if kind in self.same]
        obstacles = [self.examiner.obstacles.get(kind, "") for kind in undecided]
        if self.faults:
            undecided, untouched = [*undecided, *untouched], []
        return Comparison(
            tuple(
                Change(k.__name__, tuple(s for s in SORTS if s in self.sorts[k])) for k in changed
            ),
            tuple(self.setups),
            tuple(kind.__name__ for kind in untouched),
            tuple(kind.__name__ for kind in undecided),
            self.witness,
            tuple(kind.__name__ for kind in open_ if kind not in self.same),
            obstacles=tuple(dict.fromkeys(filter(None, self.faults or obstacles))),
        )

    def _open(self, or_changed: bool) -> list[type[Move]]:
        """The kinds that are neither proved alike nor seen to differ, and perhaps the latter."""
        return [
            k for k in self.touched if (or_changed if k in self.sorts else not self.same.get(k))
        ]

    def _watch(
        self, sightings: Iterable[Sighting], kinds: list[type[Move]], just_one: bool = False
    ) -> None:
        """Look for the first difference in any of the kinds, then for one in each unexplained."""
        self.lockstep.watched, tries = kinds, Counter[type[Move]]()
        for seen in sightings if kinds else ():
            self.sorts.setdefault(kind := type(seen.move), set()).add(seen.sort)
            tries[kind] += 1
            self.witness = self.witness or move_witness(self.old, self.new, seen.start, seen.move)
            if not self.witness:
                kinds = [kind for kind in kinds if tries[kind] < WITNESSES_TRIED]
            else:
                reached = self.witness.example.reached or seen.reached
                example = replace(self.witness.example, reached=reached)
                self.witness = replace(self.witness, example=example)
                kinds = [kind for kind in kinds if kind not in self.sorts and not just_one]
            self.lockstep.watched = kinds
        self.lockstep.watched = self.touched

    def _examine(self, kind: type[Move]) -> None:
        self.same[kind] = self.examiner.is_alike(kind, self._reached_by(self.today))

    def _smallest(self) -> Witness | None:
        """The witness with the fewest hexes, and then the least on them."""
        queries, solved = [], self.examiner.solved
        for kind, sort in solved:
            with suppress(NotProvable):
                differs = self.examiner.queries(kind)[sort]
                queries.append((kind, [differs, *self._reached_by(self.today).showable]))
        best, least, certain = None, inf, True
        for board in boards_for(self.new):
            for kind, query in queries:
                found = small_case(self.options, self.new, query, kind, board, least)
                if isinstance(found, Solution) and (
                    witness := self._staged(found.position, found.move)
                ):
                    best, least, certain = witness, found.size[1], certain and found.smallest
                else:
                    certain = certain and found == "unsat"
            if best:
                return replace(best, example=replace(best.example, smallest=certain))
        return next(filter(None, (self._staged(*case) for case in solved.values())), None)

    def _staged(self, s: Position, move: Move | None) -> Witness | None:
        givens = givens_for(self.new, s)
        if not givens or not move:
            return None
        return (pruned_witness if self.is_large else move_witness)(self.old, self.new, givens, move)
