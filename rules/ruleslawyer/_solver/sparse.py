"""Reads a model of a large table only where the formulas look at it. The rest stays blank."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import Symbol, Term
from ruleslawyer._solver.values import within
from ruleslawyer._vocabulary.position import Entry, Position


class SparseColumns:
    """The columns that are keyed by numbers, not hexes, and are uniform in a blank position."""

    def __init__(
        self, blank: Position, entries: Mapping[Entry, Term], applied: Sequence[Term]
    ) -> None:
        columns = defaultdict[Symbol, dict[tuple[int, ...], Entry]](dict)
        for entry, term in entries.items():
            if term.args and not any(term.data.takes_hex):
                columns[term.data][tuple(key.data for key in term.args)] = entry
        self.columns = {
            symbol: column
            for symbol, column in columns.items()
            if len({entry.get(blank) for entry in column.values()}) == 1
        }
        self.lookups = [term for term in applied if term.data in self.columns]
        self.outputs = [part for term in self.lookups for part in (term, *term.args)]

    def distinct(self) -> Iterator[tuple[Entry, Term, Term]]:
        """Each lookup, after an entry like it, and before when it is the first to reach one."""
        earlier = defaultdict[Symbol, list[Term]](list)
        for term in sorted(self.lookups, key=lambda each: any(a.op != "number" for a in each.args)):
            like = next(iter(self.columns[term.data].values()))
            inside = map(within, (key for key in like.field.keys if key.base is int), term.args)
            repeats = (t.and_(*map(t.equal, term.args, each.args)) for each in earlier[term.data])
            yield like, term, t.and_(*inside, t.not_(t.or_(*repeats)))
            earlier[term.data].append(term)

    def read(self, values: Sequence[int]) -> Iterator[tuple[Entry, int]]:
        """The entries that were looked at, from the values of the `outputs`."""
        rest = iter(values)
        for term in self.lookups:
            value, keys = next(rest), tuple(next(rest) for _ in term.args)
            if entry := self.columns[term.data].get(keys):
                yield entry, value
