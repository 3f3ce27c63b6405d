"""Proves that a kind of move plays alike under two rule sets, or finds where it doesn't."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from math import inf

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digests_of
from ruleslawyer._checked.front_end import NotProvable, checked
from ruleslawyer._compare.difference import SORTS, Difference, Sort
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._compare.premises import Premises
from ruleslawyer._compare.witness import Witness, move_witness
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._proofs.induction import NO_ERRORS, is_error_free
from ruleslawyer._scenarios.writer import givens_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import choices_for
from ruleslawyer._solver.find_model import Solution, boards_for, first_case, small_case
from ruleslawyer._solver.position import apart
from ruleslawyer._solver.preferences import repeats
from ruleslawyer._solver.prove import conjuncts, satisfiable, symbols_in
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.transition import UnknownMove, logic_of
from ruleslawyer._support.parallel import RunOptions

_SIMPLE = 8  # the height of a term


class SolverSearch:
    """`today` is one of the two rule sets. Without `examples`, it only tries for proofs."""

    def __init__(
        self, lockstep: Lockstep, today: RuleSet, options: RunOptions, examples: bool
    ) -> None:
        self.old, self.new, self.lockstep = lockstep.old, lockstep.new, lockstep
        self.today, self.options = today, options
        self.boards = boards_for(self.new) if examples else ()
        #: The differences that the engine has confirmed, each with its position.
        self.cases: dict[tuple[type[Move], Sort], tuple[Position, Difference]] = {}
        #: What stood in the way of a proof, other than the solver's time limit.
        self.obstacles: dict[type[Move], str] = {}

    def is_alike(self, kind: type[Move], premises: Premises) -> bool:
        """Looks for each sort of difference, or proves it impossible."""
        try:
            queries = self.queries(kind)
        except NotProvable as reason:
            self.obstacles[kind] = str(reason)
            return False
        # Most differences show on two hexes, and looking there is quicker than a failed proof.
        first = self.boards[1:2] or self.boards
        others = [board for board in (*self.boards[2:], *self.boards[:1]) if board not in first]
        settled = (
            (kind, sort) in self.cases
            or self._look(kind, sort, query, first, premises)
            or self._impossible(query, premises)
            or self._look(kind, sort, query, others, premises)
            or self._impossible(query, premises, thorough=True)
            for sort, query in queries.items()
            if query is not FALSE
        )
        if not all([*settled] if self.boards else settled):
            return False
        return all((kind, sort) not in self.cases for sort in SORTS) and self._is_safe(
            kind, premises
        )

    def witness(self, premises: Premises) -> tuple[Difference, Witness] | None:
        """The one with the fewest hexes, then the least on them, and then the least that's odd."""
        queries = []
        for kind, sort in self.cases:
            with suppress(NotProvable):
                queries.append((kind, sort, [self.queries(kind)[sort], *self._showable(premises)]))
        best, least, oddities, certain = None, inf, 0, True
        for board in self.boards:
            for kind, sort, query in queries:
                below = least + bool(oddities)  # one of the same size may read better
                case = small_case(self.options, self.new, query, kind, board, below)
                if not isinstance(case, Solution) or not case.move:
                    certain = certain and case == "unsat"
                elif shown := self._shown(case.position, Difference(sort, case.move)):
                    certain = certain and case.smallest
                    if (rank := (case.size[1], _oddities(shown[0]))) < (least, oddities):
                        best, (least, oddities) = shown, rank
                else:
                    certain = False
            if best:
                return best[0], replace(best[1], example=replace(best[1].example, smallest=certain))
        return next(filter(None, starmap(self._shown, self.cases.values())), None)

    def is_never_beside(self, kind: type[Move], rival: type[Move]) -> bool:
        """Whether there is no position at all in which both kinds have a legal move."""
        # Most are kept apart by a phase or the like, which is far quicker to show.
        either = t.or_(*[_when(side) for side in self._sides(rival) if side])
        if satisfiable(self.options, [either, _when(logic_of(self.new).move(kind))]) == "unsat":
            return True
        either = t.or_(*[side.legal for side in self._sides(rival) if side])
        both = [either, _renamed(logic_of(self.new).move(kind))]
        return satisfiable(self.options, both) == "unsat"

    def keeps_its_odds(self, kind: type[Move], rival: type[Move], premises: Premises) -> bool:
        query = self._beside(kind, rival)
        if self._impossible(query, premises):
            return premises.typed
        wanted = [query, *self._showable(premises)]
        if found := first_case(self.options, self.new, wanted, rival, self.boards):
            self._replay(found.position, None, [kind])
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
        if not premises.typed:
            self.obstacles[kind] = (
                f"A proof takes each field to stay in its type, and {NO_ERRORS} isn't proved."
            )
            return False
        risks = [side.raises for side in sides]
        if kind in home.kinds and is_error_free(home, premises.options, kind, premises.proved):
            risks = [risk for risk in risks if risk is not logic_of(home).move(kind).raises]
        if self._impossible(t.or_(*risks), premises):
            return True
        raises = t.and_(t.or_(*risks), *[t.not_(side.overruns) for side in sides])
        if self._look(kind, "a different outcome", raises, self.boards, premises):
            return False
        return self._impossible(t.or_(*risks), premises, thorough=True)

    def _look(
        self, kind: type[Move], sort: Sort, query: Term, boards: Sequence[Board], premises: Premises
    ) -> bool:
        """Whether the solver finds a position in which the engine shows this difference."""
        wanted = [query, *self._showable(premises)]
        if found := first_case(self.options, self.new, wanted, kind, boards):
            self._replay(found.position, found.move, self.lockstep.touched)
        return (kind, sort) in self.cases

    def _replay(self, s: Position, move: Move | None, kinds: Sequence[type[Move]]) -> None:
        for found in self.lockstep.differences(s, s, kinds, move):
            self.cases.setdefault((type(found.move), found.sort), (s, found))

    def _showable(self, premises: Premises) -> list[Term]:
        """A witness's Givens have to be accepted under both rule sets."""
        sides = (self.old, self.new) if premises.rules is self.today else (premises.rules,)
        return [term for side in sides for term in logic_of(side).arrangeable]

    def _shown(self, s: Position, found: Difference) -> tuple[Difference, Witness] | None:
        found = replace(found, start=givens_for(self.new, s) or ())
        witness = move_witness(self.old, self.new, found) if found.start else None
        return (found, witness) if witness else None


def _oddities(found: Difference) -> int:
    """The repeats in its move, and the Givens that aren't in the game's own words."""
    return repeats(found.move) + sum(s.text.startswith("the position's ") for s in found.start)


def _when(move: UnknownMove) -> Term:
    """The simplest of the conditions that it needs, whatever is chosen."""
    chosen = {each.data for each in move.choices.values()}
    simple = (part for part in conjuncts([move.legal]) if part.height <= _SIMPLE)
    return t.and_(*[part for part in simple if chosen.isdisjoint(symbols_in(part))])


def _renamed(move: UnknownMove) -> Term:
    """That some move of the kind is legal, in unknowns that another kind's fields can't share."""
    fields = choices_for(move.kind).values()
    names = {each: t.apply(replace(each.data, name=f"other {each.data.name}")) for each in fields}
    return t.rewrite(move.legal, names, lambda _: True)
