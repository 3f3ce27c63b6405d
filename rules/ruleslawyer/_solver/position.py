"""An unknown position, and the changes that a rule has made to it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD, Entry, Field, Position
from ruleslawyer._authoring.words import word_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._solver.values import Value, code_of


@dataclass(frozen=True, eq=False)
class Column:
    """Part of a field: its enum keys are fixed, and its hex and int keys are arguments.

    Only `columns_of` makes one, so that they can be told apart quickly, by identity.
    """

    field: Field
    fixed: tuple[Any, ...]

    @property
    def open_keys(self) -> list[FieldType]:
        return [key for key in self.field.keys if is_open(key)]

    def unknown(self, *arguments: Term) -> Term:
        """Its value before any rule has run."""
        return t.apply(_symbol(self), *arguments)


def is_open(key: FieldType) -> bool:
    return key.base in (Hex, int)


@cache
def _symbol(column: Column) -> Symbol:
    assert column.field.kind
    name = ".".join(["s", column.field.name, *map(word_for, column.fixed)])
    takes_hex = tuple(key.base is Hex for key in column.open_keys)
    # Two members may be written as the same word.
    return Symbol(name, column.field.kind, takes_hex, of=tuple(map(code_of, column.fixed)))


@cache
def columns_of(field: Field) -> list[Column]:
    fixed = [key.values(NO_BOARD) for key in field.keys if not is_open(key)]
    return [Column(field, keys) for keys in product(*fixed)]


def term_of(entry: Entry) -> Term:
    """The unknown that stands for one entry of a position on a known board."""
    column, arguments = place_of(entry)
    return column.unknown(*arguments)


def place_of(entry: Entry) -> tuple[Column, list[Term]]:
    keys = list(zip(entry.field.keys, entry.keys, strict=True))
    column = _coded(entry.field)[tuple(code_of(value) for key, value in keys if not is_open(key))]
    return column, [t.number(value) for key, value in keys if is_open(key)]


#: Stand for the arguments of a column, in the term that gives its present contents.
SLOTS = tuple(t.variable() for _ in range(8))


class Unknown:
    """A position. `changed` is replaced and never altered, so a copy is cheap."""

    def __init__(self, kind: type[Position], changed: Mapping[Column, Term] | None = None) -> None:
        self.kind = kind
        self.changed: Mapping[Column, Term] = {} if changed is None else changed

    def apply_everywhere(self, var: Term) -> None:
        """Makes what has been done to the hex `var` happen to every hex."""
        self.changed = {c: t.substitute(term, var, SLOTS[0]) for c, term in self.changed.items()}

    def copy(self) -> "Unknown":
        return Unknown(self.kind, self.changed)

    def field(self, field: Field) -> "Value | UnknownTable":
        return UnknownTable(self, field) if field.keys else self.read(field, ())

    def read(self, field: Field, keys: Sequence[Value]) -> Value:
        assert field.kind
        options = [(fits, self.at(column, *_open(keys))) for fits, column in _fitting(field, keys)]
        term = options.pop()[1] if options else self.at(columns_of(field)[0], *_open(keys))
        for fits, value in reversed(options):
            term = t.ite(fits, value, term)
        return Value(FieldType(field.kind.base, field.kind.optional), term)

    def write(self, field: Field, keys: Sequence[Value], value: Term, condition: Term) -> None:
        here = t.and_(condition, *map(t.equal, SLOTS, _open(keys)))
        self.changed = {
            **self.changed,
            **{
                column: t.ite(t.and_(here, fits), value, self.contents(column))
                for fits, column in _fitting(field, keys)
            },
        }

    def contents(self, column: Column) -> Term:
        return self.changed.get(column) or column.unknown(*SLOTS[: len(column.open_keys)])

    def at(self, column: Column, *arguments: Term) -> Term:
        if not (term := self.changed.get(column)):
            return column.unknown(*arguments)
        for slot, argument in zip(SLOTS, arguments, strict=False):
            term = t.substitute(term, slot, argument)
        return term


@dataclass(frozen=True)
class UnknownTable:
    position: Unknown
    field: Field


def apart(one: Unknown, other: Unknown, hidden: Collection[str] = ()) -> Term:
    """The two positions differ somewhere, besides in the hidden fields."""
    unequal = []
    for column in {**one.changed, **other.changed}:
        if column.field.name not in hidden and one.contents(column) is not other.contents(column):
            keys = enumerate(column.open_keys)
            where = [t.apply(Symbol(f"where{n}.{k.base.__name__}{k.span}", k)) for n, k in keys]
            unequal.append(t.not_(t.equal(one.at(column, *where), other.at(column, *where))))
    return t.or_(*unequal)


def _open(keys: Sequence[Value]) -> list[Term]:
    return [key.term for key in keys if is_open(key.kind)]


def _fitting(field: Field, keys: Sequence[Value]) -> Iterator[tuple[Term, Column]]:
    """The columns that these keys may pick, each with the condition that they do."""
    fixed = tuple(key.term for key in keys if not is_open(key.kind))
    if column := _coded(field).get(fixed):
        yield TRUE, column
        return
    for codes, column in _coded(field).items():
        if all(
            k is code or k.op not in ("number", "true", "false")
            for k, code in zip(fixed, codes, strict=True)
        ):
            fits = t.and_(*map(t.equal, fixed, codes))
            if fits is not FALSE:
                yield fits, column


@cache
def _coded(field: Field) -> dict[tuple[Term, ...], Column]:
    return {tuple(map(code_of, column.fixed)): column for column in columns_of(field)}
