"""What formulas mean on one known board, or in one position. `sat` is then a real position."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.position import Entry, Position, fields_of
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.position import code_at, term_of
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._solver.values import DISTANCES, NOTHING, ON_BOARD, within
from ruleslawyer._support.memo import by_class

_REMEMBERED = 60_000
#: The entries of one column, by the numbers that are its arguments.
Entries = Mapping[tuple[int, ...], Entry]


def on_this_board(assertions: Sequence[Term], board: Board) -> list[Term]:
    known = _known_board(board)
    if len(known.meanings) > _REMEMBERED:
        known.meanings.clear()
    return [known.meaning(each) for each in assertions]


def well_typed(terms: Sequence[Term], board: Board) -> list[Term]:
    """Each unknown in these terms is a value of its kind."""
    return [_typed(each, board) for each in t.walk(terms, set()) if each.op == "apply"]


@lru_cache(maxsize=20_000)
def _typed(unknown: Term, board: Board) -> Term:
    if unknown.data.kind.base is not Hex:
        return within(unknown.data.kind, unknown)
    return t.or_(*[t.equal(unknown, value) for value in _hexes(unknown, board)])


def _hexes(unknown: Term, board: Board) -> list[Term]:
    return [*map(t.number, board.hexes), *[NOTHING] * unknown.data.kind.optional]


class _KnownBoard:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.meanings: dict[Term, Term] = {}

    def meaning(self, term: Term) -> Term:
        if term not in self.meanings:
            if term.height > t.TALL:
                for part in t.tall_parts(term, lambda x: x not in self.meanings):
                    self.meaning(part)
            self.meanings[term] = self._meaning(term) if term.args else term
        return self.meanings[term]

    def _meaning(self, term: Term) -> Term:
        if term.op in ("all", "sum"):
            parts = [self.meaning(t.instance(term, t.number(h))) for h in self.board.hexes]
            return t.and_(*parts) if term.op == "all" else t.linear((1, part) for part in parts)
        # Most of a formula is about neighbours that a small board lacks, so those go first.
        if term.op == "and":
            shape = (arg for arg in term.args if arg.data == ON_BOARD)
            if any(self.meaning(arg) is FALSE for arg in shape):
                return FALSE
        if term.op == "ite" and (condition := self.meaning(term.args[0])) in (TRUE, FALSE):
            return self.meaning(term.args[1 if condition is TRUE else 2])
        args = [self.meaning(arg) for arg in term.args]
        if term.op == "apply" and term.data == ON_BOARD:
            return t.or_(*[self._is(args[0], h) for h in self.board.hexes])
        if term.op == "apply" and term.data in DISTANCES.values():
            measure, hexes = getattr(self.board, term.data.name), self.board.hexes
            pairs = [(a, b) for a in hexes for b in hexes]
            met = [t.and_(self._is(args[0], a), self._is(args[1], b)) for a, b in pairs]
            steps = [t.number(measure(a, b)) for a, b in pairs]
            return t.linear((1, t.ite(*each, t.ZERO)) for each in zip(met, steps, strict=True))
        return t.rebuilt(term, args)

    def _is(self, term: Term, h: Hex) -> Term:
        """The term is this hex. A step from an unknown hex can't be, if it would start at sea."""
        match t.parts_of(term):
            case step, [(1, start)] if start.op == "apply" and start.data.kind.base is Hex:
                if t.number(h - step) not in _hexes(start, self.board):
                    return FALSE
        return t.equal(term, t.number(h))


_known_board = lru_cache(maxsize=16)(_KnownBoard)


@by_class
def columns_on(position: type[Position], board: Board) -> Mapping[Symbol, Entries]:
    columns = defaultdict[Symbol, dict[tuple[int, ...], Entry]](dict)
    for field in fields_of(position).values():
        for entry in field.entries(board) if field.kind else ():
            term = term_of(entry)
            columns[term.data][tuple(key.data for key in term.args)] = entry
    return dict(columns)


class Evaluation:
    """For formulas with no quantifier, and no unknown but the position's and those given."""

    def __init__(self, s: Position, given: Mapping[Term, Term] | None = None) -> None:
        self._s, self._columns = s, columns_on(type(s), s.board)
        self._values: dict[Term, int] = {t.TRUE: True, t.FALSE: False}
        self._values |= {unknown: self(value) for unknown, value in (given or {}).items()}

    def __call__(self, term: Term) -> int:
        if (value := self._values.get(term)) is None:
            if term.height > t.TALL:
                for part in t.tall_parts(term, lambda x: x not in self._values):
                    self(part)
            value = self._values[term] = self._worked_out(term)
        return value

    def _worked_out(self, term: Term) -> int:
        args = term.args
        match term.op:
            case "and":
                return all(map(self, args))
            case "not" | "zero":
                return not self(args[0])
            case "nonpositive":
                return self(args[0]) <= 0
            case "+":
                constant, parts = t.parts_of(term)
                return constant + sum(factor * self(part) for factor, part in parts)
            case "apply":
                # Python would raise at a key that isn't there, so this value can't count.
                entry = self._columns.get(term.data, {}).get(tuple(map(self, args)))
                return self(code_at(entry, self._s)) if entry else 0
            case "ite":
                return self(args[1] if self(args[0]) else args[2])
            case "*":
                return prod(map(self, args))
            case "div":
                return self(args[0]) // (self(args[1]) or 1)
        assert term.op == "number"
        return int(term.data)
