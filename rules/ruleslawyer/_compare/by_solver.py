"""Proves that a kind of move plays alike under two rule sets, or finds where it doesn't."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digests_of
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._compare.witness import Sort
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.induction import NO_ERRORS, is_error_free, keeps_its_types
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.position import apart
from ruleslawyer._solver.queries import boards_for, first_case, satisfiable
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.transition import UnknownMove, choices_for, logic_of
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Premises:
    """The positions that one rule set can reach, as far as its proved invariants tell."""

    rules: RuleSet
    proved: tuple[Claim, ...]
    #: What else a position needs, to be worth showing.
    showable: tuple[Term, ...] = ()

    @property
    def terms(self) -> list[Term]:
        return [logic_of(self.rules).holds(claim) for claim in self.proved]


class Examiner:
    def __init__(self, lockstep: Lockstep, options: RunOptions, is_large: bool) -> None:
        self.old, self.new, self.lockstep = lockstep.old, lockstep.new, lockstep
        self.options, self.is_large = options, is_large
        #: The differences that have been seen on the engine, and those that the solver led to.
        self.sorts: dict[type[Move], set[Sort]] = {}
        self.solved: dict[tuple[type[Move], Sort], tuple[Position, Move]] = {}
        #: What stood in the way of a proof, where that is more than the solver's patience.
        self.obstacles: dict[type[Move], str] = {}

    def is_alike(self, kind: type[Move], premises: Premises) -> bool:
        """Look for each sort of difference, or prove it impossible."""
        try:
            queries = self.queries(kind)
        except NotProvable as reason:
            self.obstacles[kind] = str(reason)
            return False
        boards = boards_for(self.new)
        # Most differences show on two hexes, and looking there is quicker than a failed proof.
        # So is looking at all, in a large game with no board.
        first = boards[1:2] or (boards if self.is_large else ())
        settled = [
            (kind, sort) in self.solved
            or self._look(kind, sort, query, first, premises)
            or self._impossible(query, premises)
            or self._look(kind, sort, query, [*boards[2:], *boards[:1]], premises)
            or self._impossible(query, premises, thorough=True)
            for sort, query in queries.items()
            if query is not FALSE
        ]
        return all(settled) and kind not in self.sorts and self._is_safe(kind, premises)

    def is_never_beside(self, kind: type[Move], rival: type[Move]) -> bool:
        """Whether its odds are safe from the rival in any position at all."""
        return satisfiable(self.options, [self._beside(kind, rival)]) == "unsat"

    def keeps_its_odds(self, kind: type[Move], rival: type[Move], premises: Premises) -> bool:
        query = self._beside(kind, rival)
        if self._impossible(query, premises):
            return keeps_its_types(premises.rules, self.options, premises.proved)
        boards = boards_for(self.new)
        if found := first_case(self.options, self.new, [query, *premises.showable], rival, boards):
            self._watch(found.position, None, [kind])
        return False

    def queries(self, kind: type[Move]) -> Mapping[Sort, Term]:
        old, new = self._sides(kind)
        was, now = old.legal if old else FALSE, new.legal if new else FALSE
        unlike = apart(old.after, new.after, self.lockstep.hidden) if old and new else FALSE
        reweighted = t.not_(t.equal(old.weight, new.weight)) if old and new else FALSE
        # Where a loop is cut short the formulas mean nothing. `_is_safe` rules that out.
        ends = t.not_(t.or_(*[side.overruns for side in (old, new) if side]))
        return {
            "allows more": t.and_(now, t.not_(was), ends),
            "allows less": t.and_(was, t.not_(now), ends),
            "a different outcome": t.and_(was, now, unlike, ends),
            "different odds": t.and_(was, now, reweighted, ends),
        }

    def _beside(self, kind: type[Move], rival: type[Move]) -> Term:
        """A chance move's odds change wherever it is legal along with another that has changed."""
        sides = self._sides(rival)
        try:
            ways = [t.ite(side.legal, side.weight, t.ZERO) if side else t.ZERO for side in sides]
            differs = t.not_(t.equal(*ways))
        except NotProvable:
            differs = t.or_(*[side.legal for side in sides if side])
        return t.and_(differs, _renamed(logic_of(self.new).move(kind)))

    def _sides(self, kind: type[Move]) -> list[UnknownMove | None]:
        return [logic_of(r).move(kind) if kind in r.kinds else None for r in (self.old, self.new)]

    def _impossible(self, query: Term, premises: Premises, thorough: bool = False) -> bool:
        return satisfiable(self.options, [query], premises.terms, thorough=thorough) == "unsat"

    def _is_safe(self, kind: type[Move], premises: Premises) -> bool:
        """Whether the formulas tell the whole story, as they do if nothing can raise an error."""
        sides, home = [side for side in self._sides(kind) if side], premises.rules
        # A guard that opts out may raise, so it has to be the very same one on both sides.
        opaque = [{*side.opaque.values()} for side in sides]
        if any(opaque) and opaque != [opaque[0]] * 2:
            self.obstacles[kind] = next(side.unproved for side in sides if side.opaque)
            return False
        guards = [digests_of(s.logic.rules).of_each(s.logic.rules.guards[kind]) for s in sides]
        for side in sides if guards != [guards[0]] * 2 else ():
            if fault := checked(side.logic.rules).count_fault(kind):
                self.obstacles[kind] = str(fault)
                return False
        if not keeps_its_types(home, self.options, premises.proved):
            self.obstacles[kind] = (
                f"A proof takes each field to stay in its type, and {NO_ERRORS} isn't proved."
            )
            return False
        risks = [side.raises for side in sides]
        if kind in home.kinds and is_error_free(home, self.options, kind, premises.proved):
            risks = [risk for risk in risks if risk is not logic_of(home).move(kind).raises]
        return self._impossible(t.or_(*risks), premises)

    def _look(
        self, kind: type[Move], sort: Sort, query: Term, boards: Sequence[Board], premises: Premises
    ) -> bool:
        """Ask the solver for a position, and note every difference that the engine shows there."""
        if found := first_case(self.options, self.new, [query, *premises.showable], kind, boards):
            self._watch(found.position, found.move, self.lockstep.touched)
        return (kind, sort) in self.solved

    def _watch(self, s: Position, played: Move | None, kinds: Sequence[type[Move]]) -> None:
        for sort, move in self.lockstep.differences(s, s, played, kinds):
            self.sorts.setdefault(type(move), set()).add(sort)
            self.solved.setdefault((type(move), sort), (s, move))


def _renamed(move: UnknownMove) -> Term:
    """That some move of the kind is legal, in unknowns that another kind's fields can't share."""
    fields = (value.term for value in choices_for(move.kind).values())
    names = {each: t.apply(replace(each.data, name=f"other {each.data.name}")) for each in fields}
    return t.rewrite(move.legal, names, lambda _: True)
