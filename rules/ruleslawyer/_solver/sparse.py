"""Reads a model of a large table only where the formulas look at it. The rest stays blank."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ruleslawyer._authoring.position import Entry, Position
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.fixed_board import Entries
from ruleslawyer._solver.position import code_at, place_of
from ruleslawyer._solver.terms import Symbol, Term
from ruleslawyer._solver.values import within


class SparseColumns:
    """The columns that are keyed by numbers or by many members, not hexes."""

    def __init__(
        self, blank: Position, columns: Mapping[Symbol, Entries], applied: Sequence[Term]
    ) -> None:
        self.blank = blank
        self.columns = {
            symbol: column
            for symbol, column in columns.items()
            if symbol.takes_hex and not any(symbol.takes_hex)
        }
        self.lookups = [term for term in applied if term.data in self.columns]
        self.outputs = [part for term in self.lookups for part in (term, *term.args)]

    def distinct(self) -> Iterator[tuple[Entry, Term, Term, Term]]:
        """An entry like each lookup, the lookup, its blank value, and when it is first there."""
        earlier = defaultdict[Symbol, list[Term]](list)
        for term in sorted(self.lookups, key=_varies):
            like = next(iter(self.columns[term.data].values()))
            inside = map(within, place_of(like)[0].open_keys, term.args)
            others = earlier[term.data] if _varies(term) else ()
            repeats = (t.and_(*map(t.equal, term.args, each.args)) for each in others)
            yield like, term, self._usual(term), t.and_(*inside, t.not_(t.or_(*repeats)))
            earlier[term.data].append(term)

    def read(self, values: Sequence[int]) -> Iterator[tuple[Entry, int]]:
        """The entries that were looked at, from the values of the `outputs`."""
        rest = iter(values)
        for term in self.lookups:
            value, keys = next(rest), tuple(next(rest) for _ in term.args)
            if entry := self.columns[term.data].get(keys):
                yield entry, value

    def _usual(self, term: Term) -> Term:
        column = self.columns[term.data]
        if not _varies(term) and (entry := column.get(tuple(key.data for key in term.args))):
            return code_at(entry, self.blank)
        values = {keys: code_at(entry, self.blank) for keys, entry in column.items()}
        commonest = Counter(values.values()).most_common(1)[0][0]
        others = [
            (t.and_(*map(t.equal, term.args, map(t.number, keys))), value)
            for keys, value in reversed(values.items())
            if value is not commonest
        ]
        return t.first([*others, (t.TRUE, commonest)])


def _varies(lookup: Term) -> bool:
    return any(key.op != "number" for key in lookup.args)
