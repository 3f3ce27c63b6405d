"""What two rule sets do differently, with proof that they do the rest alike."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Literal

from ruleslawyer._engine.claims import invariants
from ruleslawyer._engine.makeup import makeup
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._proofs.proving import keeps_its_types
from ruleslawyer._scenarios.writing import givens_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.moves import UnknownMove, logic_of
from ruleslawyer._solver.queries import Found, boards_for, first_case, satisfiable, small_case
from ruleslawyer._solver.terms import FALSE, Symbol, Term
from ruleslawyer._solver.translator import OptedOut
from ruleslawyer._verdicts.lockstep import differences, differences_in_play
from ruleslawyer._verdicts.witnesses import (
    SORTS,
    Sort,
    Witness,
    alike,
    hidden_fields,
    move_witness,
    setup_witness,
)
from ruleslawyer._vocabulary.board import Board
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move

Verdict = Literal["changes play", "no effect, proved", "undecided"]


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

    @property
    def verdict(self) -> Verdict:
        if self.changes or self.setups:
            return "changes play"
        return "undecided" if self.undecided else "no effect, proved"


def compare(
    old: RuleSet, new: RuleSet, today: RuleSet, proved: Sequence[Claim], effort: Effort
) -> Comparison:
    """`today` is one of the two, and `proved` are its invariants: only those may be assumed."""
    return _Comparer(old, new, today, proved, effort).compare()


class _Comparer:
    def __init__(
        self, old: RuleSet, new: RuleSet, today: RuleSet, proved: Sequence[Claim], effort: Effort
    ) -> None:
        self.old, self.new, self.today, self.proved, self.effort = old, new, today, proved, effort
        self.hidden = hidden_fields(old, new)
        self.kinds = list(dict.fromkeys(old.kinds + new.kinds))
        self.touched = [kind for kind in self.kinds if makeup(old, kind) != makeup(new, kind)]
        #: The differences that have been seen on the engine.
        self.seen: dict[tuple[type[Move], Sort], tuple[Position, Move]] = {}

    def compare(self) -> Comparison:
        old, new = self.old, self.new
        unsettled = [kind for kind in self.touched if not self._settle(kind)]
        sorts = {k: [sort for sort in SORTS if (k, sort) in self.seen] for k in self.touched}
        sorts = {kind: found for kind, found in sorts.items() if found or kind in unsettled}
        setups = [
            name
            for name in {**old.setups, **new.setups}
            if not (name in old.setups and name in new.setups)
            or not alike(old.setups[name], new.setups[name], self.hidden)
        ]
        witness = (setups and setup_witness(old, new, setups[0])) or self._smallest()
        unexplained = [kind for kind, found in sorts.items() if not found]
        if sorts and not setups:
            for kind, sort, seen in differences_in_play(
                old, new, self.today, [*sorts], unexplained
            ):
                sorts[kind] += [sort] if sort not in sorts[kind] else []
                witness = witness or seen
                if not witness.example.reached:
                    reached = replace(witness.example, reached=seen.example.reached)
                    witness = replace(witness, example=reached)
        return Comparison(
            tuple(Change(kind.__name__, tuple(found)) for kind, found in sorts.items() if found),
            tuple(setups),
            tuple(kind.__name__ for kind in self.kinds if kind not in sorts),
            tuple(kind.__name__ for kind, found in sorts.items() if not found),
            witness,
        )

    def _settle(self, kind: type[Move]) -> bool:
        """Whether each sort of difference was either seen, or proved impossible."""
        try:
            queries = self._queries(kind)
        except OptedOut:
            return False
        premises = [logic_of(self.today).holds(claim) for claim in self.proved]
        boards = boards_for(self.new)

        def impossible(query: Term, thorough: bool = False) -> bool:
            return satisfiable(self.effort, [query], premises, thorough=thorough) == "unsat"

        # Most differences show on two hexes, and looking there is quicker than a failed proof.
        settled = [
            (kind, sort) in self.seen
            or self._look(kind, sort, query, boards[1:2])
            or impossible(query)
            or self._look(kind, sort, query, [*boards[2:], *boards[:1]])
            or impossible(query, thorough=True)
            for sort, query in queries.items()
            if query is not FALSE
        ]
        sides = [logic_of(r).move(kind) for r in (self.old, self.new) if kind in r.kinds]
        typed = keeps_its_types(self.today, self.effort, tuple(self.proved))
        # A guard that opts out may raise, so it has to be the very same one on both sides.
        opaque = [{*side.opaque.values()} for side in sides]
        matched = not any(opaque) or opaque == [opaque[0]] * 2
        safe = typed and matched and impossible(t.or_(*[side.raises for side in sides]))
        return all(settled) and safe

    def _look(self, kind: type[Move], sort: Sort, query: Term, boards: Sequence[Board]) -> bool:
        """Ask the solver for a position, and note every difference that the engine shows there."""
        found = first_case(self.effort, self.new, [query, *self._arrangeable], kind, boards)
        if found and found.move:
            s = found.position
            for each, move in differences(
                self.old, self.new, s, s, self.touched, found.move, self.hidden
            ):
                self.seen.setdefault((type(move), each), (s, move))
        return (kind, sort) in self.seen

    def _queries(self, kind: type[Move]) -> Mapping[Sort, Term]:
        old, new = (
            logic_of(r).move(kind) if kind in r.kinds else None for r in (self.old, self.new)
        )
        was, now = old.legal if old else FALSE, new.legal if new else FALSE
        apart = self._apart(old, new) if old and new else FALSE
        reweighted = t.not_(t.equal(old.weight, new.weight)) if old and new else FALSE
        return {
            "allows more": t.and_(now, t.not_(was)),
            "allows less": t.and_(was, t.not_(now)),
            "a different outcome": t.and_(was, now, apart),
            "different odds": t.and_(was, now, reweighted),
        }

    def _apart(self, old: UnknownMove, new: UnknownMove) -> Term:
        """The two positions after the move differ somewhere."""
        unequal = []
        for column in {**old.after.changed, **new.after.changed}:
            if column.field.name not in self.hidden:
                keys = enumerate(column.open_keys)
                where = [
                    t.apply(Symbol(f"where{n}.{key.base.__name__}{key.span}", key))
                    for n, key in keys
                ]
                same = t.equal(old.after.at(column, *where), new.after.at(column, *where))
                unequal.append(t.not_(same))
        return t.or_(*unequal)

    @cached_property
    def _arrangeable(self) -> list[Term]:
        """A witness's Givens have to be accepted under both rule sets."""
        held = []
        for rules in (self.old, self.new):
            for claim in invariants(rules):
                with suppress(OptedOut):
                    held.append(logic_of(rules).holds(claim))
        return held

    def _smallest(self) -> Witness | None:
        """The witness with the fewest hexes, and then the least on them."""
        queries = []
        for kind, sort in self.seen:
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
        return next(filter(None, (self._staged(*case) for case in self.seen.values())), None)

    def _staged(self, s: Position, move: Move | None) -> Witness | None:
        givens = givens_for(self.new, s)
        return move_witness(self.old, self.new, givens, move) if givens and move else None
