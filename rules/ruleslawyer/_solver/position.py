"""An unknown position, and the changes that a rule has made to it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import product
from typing import Any, TypeVar

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD, Entry, Field, Position
from ruleslawyer._authoring.words import word_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.keys import extended
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._solver.values import Perhaps, Value, code_in, code_of, loaded
from ruleslawyer._support.limits import FEW_MEMBERS

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Column:
    """Part of a field: its open keys are arguments, and the others are fixed.

    Only `columns_of` makes one, so that they can be told apart quickly, by identity.
    """

    field: Field
    fixed: tuple[Any, ...]

    @property
    def open_keys(self) -> list[FieldType]:
        return _open(self.field, self.field.keys)

    def keys_at(self, arguments: Sequence[Term]) -> list[Value | Perhaps]:
        """All the field's keys, given the open ones."""
        fixed, given = map(code_of, self.fixed), iter(arguments)
        pairs = zip(self.field.keys, _are_open(self.field), strict=True)
        return [loaded(key, next(given if is_open else fixed)) for key, is_open in pairs]

    def unknown(self, *arguments: Term) -> Term:
        """Its value before any rule has run."""
        return t.apply(_symbol(self), *arguments)


def has_many_members(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum) and len(kind) > FEW_MEMBERS


@cache
def _are_open(field: Field) -> list[bool]:
    """For each key. Beside a hex no enum is, since a loop over the board takes the first slot."""
    bases = [key.base for key in field.keys]
    return [base in (Hex, int) or (has_many_members(base) and Hex not in bases) for base in bases]


def _open(field: Field, keys: Sequence[T]) -> list[T]:
    return [key for key, is_open in zip(keys, _are_open(field), strict=True) if is_open]


def _fixed(field: Field, keys: Sequence[T]) -> list[T]:
    return [key for key, is_open in zip(keys, _are_open(field), strict=True) if not is_open]


@cache
def _symbol(column: Column) -> Symbol:
    assert column.field.kind
    name = ".".join(["s", column.field.name, *map(word_for, column.fixed)])
    takes_hex = tuple(key.base is Hex for key in column.open_keys)
    # Two members may be written as the same word.
    return Symbol(name, column.field.kind, takes_hex, of=tuple(map(code_of, column.fixed)))


@cache
def columns_of(field: Field) -> list[Column]:
    fixed = [key.values(NO_BOARD) for key in _fixed(field, field.keys)]
    return [Column(field, keys) for keys in product(*fixed)]


def term_of(entry: Entry) -> Term:
    """The unknown that stands for one entry of a position on a known board."""
    column, arguments = place_of(entry)
    return column.unknown(*arguments)


def code_at(entry: Entry, s: Position) -> Term:
    """What that unknown is in a known position."""
    assert entry.field.kind
    return code_in(entry.field.kind, entry.get(s))


def place_of(entry: Entry) -> tuple[Column, list[Term]]:
    field, codes = entry.field, [*map(code_of, entry.keys)]
    return _coded(field)[tuple(_fixed(field, codes))], _open(field, codes)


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

    def field(self, field: Field) -> "Value | Perhaps | UnknownTable":
        return UnknownTable(self, field) if field.keys else self.read(field, ())

    def read(self, field: Field, keys: Sequence[Value]) -> Value | Perhaps:
        assert field.kind
        arguments = [key.term for key in _open(field, keys)]
        columns = [*_fitting(field, keys)] or [(TRUE, columns_of(field)[0])]
        return loaded(field.kind, t.first([(fits, self.at(c, *arguments)) for fits, c in columns]))

    def write(self, field: Field, keys: Sequence[Value], value: Term, condition: Term) -> None:
        arguments = [key.term for key in _open(field, keys)]
        self.changed = {
            **self.changed,
            **{
                column: _written(self.contents(column), arguments, t.and_(condition, fits), value)
                for fits, column in _fitting(field, keys)
            },
        }

    def contents(self, column: Column) -> Term:
        return self.changed.get(column) or column.unknown(*SLOTS[: len(column.open_keys)])

    def at(self, column: Column, *arguments: Term) -> Term:
        if not (term := self.changed.get(column)):
            return column.unknown(*arguments)
        done = dict(zip(SLOTS, arguments, strict=False))
        slots = {slot.data for slot in done}

        def is_affected(part: Term) -> bool:
            return not slots.isdisjoint(part.free)

        # The writes are taken in a loop, latest first, as there may be one for each key.
        writes = []
        while term.op == "ite" and is_affected(term):
            test, value, earlier = term.args
            if (holds := t.rewrite(test, done, is_affected)) in (TRUE, FALSE):
                term = value if holds is TRUE else earlier
            else:
                writes.append((holds, t.rewrite(value, done, is_affected)))
                term = earlier
        return t.first([*writes, (TRUE, t.rewrite(term, done, is_affected))])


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


def _written(contents: Term, arguments: Sequence[Term], condition: Term, value: Term) -> Term:
    """A column's contents after a write."""
    match arguments:
        case []:
            return t.ite(condition, value, contents)
        case [key] if key.op == "number":
            if merged := extended(contents, SLOTS[0], key.data, condition, value):
                return merged
    return t.written(t.and_(condition, *map(t.equal, SLOTS, arguments)), value, contents)


def _fitting(field: Field, keys: Sequence[Value]) -> Iterator[tuple[Term, Column]]:
    """The columns that these keys may pick, each with the condition that they do."""
    fixed = tuple(key.term for key in _fixed(field, keys))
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
