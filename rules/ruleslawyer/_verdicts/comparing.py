"""What two rule sets do differently, with proof that they do the rest alike."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import Literal

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._proofs.proving import is_error_free, keeps_its_types
from ruleslawyer._reading.model import Scenario
from ruleslawyer._scenarios.writing import givens_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.moves import logic_of
from ruleslawyer._solver.positions import apart
from ruleslawyer._solver.queries import Found, boards_for, first_case, satisfiable, small_case
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.translator import OptedOut
from ruleslawyer._verdicts.lockstep import WITNESSES_TRIED, Lockstep, Sighting
from ruleslawyer._verdicts.witnesses import (
    SORTS,
    Sort,
    Witness,
    alike,
    move_witness,
    pruned_witness,
    setup_witness,
)
from ruleslawyer._vocabulary.board import Board
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move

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

    @property
    def where(self) -> str:
        return f" (--with {self.variant})" if self.variant else ""

    @property
    def verdict(self) -> Verdict:
        if self.changes or self.setups:
            return "changes play"
        return "undecided" if self.undecided or self.unexamined else "no effect, proved"


def compare(
    old: RuleSet,
    new: RuleSet,
    today: RuleSet,
    proved: Sequence[Claim],
    effort: Effort,
    scenarios: Sequence[Scenario] = (),
    briefly: bool = False,
) -> Comparison:
    """`today` is one of the two, and `proved` are its invariants: only those may be assumed.

    The `scenarios` are likely places for a difference. `briefly`, it stops at the first one.
    """
    comparer = _Comparer(old, new, today, proved, effort)
    return comparer.briefly(scenarios) if briefly else comparer.in_full(scenarios)


class _Comparer:
    def __init__(
        self, old: RuleSet, new: RuleSet, today: RuleSet, proved: Sequence[Claim], effort: Effort
    ) -> None:
        self.old, self.new, self.today, self.proved, self.effort = old, new, today, proved, effort
        self.lockstep, self.is_large = Lockstep(old, new), len(today.kinds) > LARGE_GAME
        self.hidden, self.touched = self.lockstep.hidden, self.lockstep.touched
        self.setups = [
            name
            for name in {**old.setups, **new.setups}
            if not (name in old.setups and name in new.setups)
            or not alike(old.setups[name], new.setups[name], self.hidden)
        ]
        self.witness = setup_witness(old, new, self.setups[0]) if self.setups else None
        #: The differences that have been seen on the engine, and those that the solver led to.
        self.sorts: dict[type[Move], set[Sort]] = {}
        self.solved: dict[tuple[type[Move], Sort], tuple[Position, Move]] = {}
        #: Whether each kind that has been examined is proved to play alike.
        self.same: dict[type[Move], bool] = {}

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
        return self._result()

    def _result(self) -> Comparison:
        changed = [kind for kind in self.touched if kind in self.sorts]
        open_ = self._open(False)
        return Comparison(
            tuple(
                Change(k.__name__, tuple(s for s in SORTS if s in self.sorts[k])) for k in changed
            ),
            tuple(self.setups),
            tuple(k.__name__ for k in self.lockstep.kinds if k not in (*changed, *open_)),
            tuple(kind.__name__ for kind in open_ if kind in self.same),
            self.witness,
            tuple(kind.__name__ for kind in open_ if kind not in self.same),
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
        """Look for each sort of difference, or prove it impossible."""
        self.same[kind] = False
        try:
            queries = self._queries(kind)
        except OptedOut:
            return
        boards = boards_for(self.new)
        # Most differences show on two hexes, and looking there is quicker than a failed proof.
        # So is looking at all, in a large game with no board.
        first = boards[1:2] or (boards if self.is_large else ())
        settled = [
            (kind, sort) in self.solved
            or self._look(kind, sort, query, first)
            or self._impossible(query)
            or self._look(kind, sort, query, [*boards[2:], *boards[:1]])
            or self._impossible(query, thorough=True)
            for sort, query in queries.items()
            if query is not FALSE
        ]
        self.same[kind] = all(settled) and kind not in self.sorts and self._is_safe(kind)

    def _impossible(self, query: Term, thorough: bool = False) -> bool:
        premises = [logic_of(self.today).holds(claim) for claim in self.proved]
        return satisfiable(self.effort, [query], premises, thorough=thorough) == "unsat"

    def _is_safe(self, kind: type[Move]) -> bool:
        """Whether the formulas tell the whole story, as they do if nothing can raise an error."""
        sides = [logic_of(r).move(kind) for r in (self.old, self.new) if kind in r.kinds]
        # A guard that opts out may raise, so it has to be the very same one on both sides.
        opaque = [{*side.opaque.values()} for side in sides]
        if any(opaque) and opaque != [opaque[0]] * 2:
            return False
        if not keeps_its_types(self.today, self.effort, tuple(self.proved)):
            return False
        risks = [side.raises for side in sides]
        if kind in self.today.kinds and is_error_free(self.today, self.effort, kind, self.proved):
            risks = [risk for risk in risks if risk is not logic_of(self.today).move(kind).raises]
        return self._impossible(t.or_(*risks))

    def _look(self, kind: type[Move], sort: Sort, query: Term, boards: Sequence[Board]) -> bool:
        """Ask the solver for a position, and note every difference that the engine shows there."""
        found = first_case(self.effort, self.new, [query, *self._arrangeable], kind, boards)
        if found and found.move:
            s = found.position
            for each, move in self.lockstep.differences(s, s, found.move, self.touched):
                self.sorts.setdefault(type(move), set()).add(each)
                self.solved.setdefault((type(move), each), (s, move))
        return (kind, sort) in self.solved

    def _queries(self, kind: type[Move]) -> Mapping[Sort, Term]:
        old, new = (
            logic_of(r).move(kind) if kind in r.kinds else None for r in (self.old, self.new)
        )
        was, now = old.legal if old else FALSE, new.legal if new else FALSE
        unlike = apart(old.after, new.after, self.hidden) if old and new else FALSE
        reweighted = t.not_(t.equal(old.weight, new.weight)) if old and new else FALSE
        return {
            "allows more": t.and_(now, t.not_(was)),
            "allows less": t.and_(was, t.not_(now)),
            "a different outcome": t.and_(was, now, unlike),
            "different odds": t.and_(was, now, reweighted),
        }

    @property
    def _arrangeable(self) -> list[Term]:
        """A witness's Givens have to be accepted under both rule sets."""
        return logic_of(self.old).arrangeable + logic_of(self.new).arrangeable

    def _smallest(self) -> Witness | None:
        """The witness with the fewest hexes, and then the least on them."""
        queries = []
        for kind, sort in self.solved:
            with suppress(OptedOut):
                queries.append((kind, [self._queries(kind)[sort], *self._arrangeable]))
        best, least, certain = None, inf, True
        for board in boards_for(self.new):
            for kind, query in queries:
                found = small_case(self.effort, self.new, query, kind, board, least)
                if isinstance(found, Found) and (
                    witness := self._staged(found.position, found.move)
                ):
                    best, least, certain = witness, found.size[1], certain and found.smallest
                else:
                    certain = certain and found == "unsat"
            if best:
                return replace(best, example=replace(best.example, smallest=certain))
        return next(filter(None, (self._staged(*case) for case in self.solved.values())), None)

    def _staged(self, s: Position, move: Move | None) -> Witness | None:
        givens = givens_for(self.new, s)
        if not givens or not move:
            return None
        return (pruned_witness if self.is_large else move_witness)(self.old, self.new, givens, move)
