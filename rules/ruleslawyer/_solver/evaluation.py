"""What a formula comes to in one known position."""

from collections import defaultdict
from collections.abc import Mapping
from math import prod

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.position import Entry, Position, fields_of
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.position import term_of
from ruleslawyer._solver.terms import Symbol, Term
from ruleslawyer._solver.values import code_of
from ruleslawyer._support.memo import by_class

#: The entries of one column, by the numbers that are its arguments.
Entries = Mapping[tuple[int, ...], Entry]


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
                return self(code_of(entry.get(self._s))) if entry else 0
            case "ite":
                return self(args[1] if self(args[0]) else args[2])
            case "*":
                return prod(map(self, args))
            case "div":
                return self(args[0]) // (self(args[1]) or 1)
        assert term.op == "number"
        return int(term.data)
