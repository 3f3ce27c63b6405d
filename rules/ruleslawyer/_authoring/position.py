"""A position: everything that the rules can see, declared by annotations."""

import sys
from collections.abc import Hashable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum
from inspect import getsourcelines
from itertools import product
from pathlib import Path
from typing import Any, ClassVar, Self, get_args, get_origin, get_type_hints

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.field_types import FieldType, field_type_of, keys_of
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.memo import by_class

NO_BOARD = Board()


@dataclass(frozen=True)
class Field:
    """A value, or a table of values. `kind` is None if the prover doesn't support its type."""

    name: str
    keys: tuple[FieldType, ...]
    kind: FieldType | None

    def entries(self, board: Board) -> Iterator["Entry"]:
        for keys in product(*(key.values(board) for key in self.keys)):
            yield Entry(self, keys)


@dataclass(frozen=True)
class Entry:
    """One value in a position: a field, and the keys to it if the field is a table."""

    field: Field
    keys: tuple[Any, ...]

    @property
    def key(self) -> Any:
        return self.keys[0] if len(self.keys) == 1 else self.keys

    def get(self, position: "Position") -> Any:
        value = getattr(position, self.field.name)
        return value[self.key] if self.keys else value

    def set(self, position: "Position", value: Any) -> None:
        if self.keys:
            getattr(position, self.field.name)[self.key] = value
        else:
            setattr(position, self.field.name, value)


class Position:
    """Subclass this once for a game, and annotate its fields.

    A field is a bool, an int, a `Hex` or an enum, perhaps `| None`, or a `dict` from one or more
    of those to another. Each starts at its class default, or else at None, zero, `False` or the
    first member, and a dict starts with every key. A field of any other type can be used only by
    rules that opt out of proofs. It needs a default, unless it is a list or a set.
    """

    board: Board
    over: bool = False
    #: Fields that no player sees, which only record something that a rival reading needs.
    unseen: ClassVar[tuple[str, ...]] = ()
    #: In a game with secrets, a kind of move with no `by` takes the first of these that fits it.
    made_by: ClassVar[tuple[str, ...]] = ()

    def __init__(self, board: Board = NO_BOARD) -> None:
        self.__dict__ = _copied(type(self), _defaults(type(self), board))

    def copy(self) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = _copied(type(self), self.__dict__)
        return copy

    def key(self) -> Hashable:
        """A value that two positions on one board share exactly when they are equal."""
        fields = fields_of(type(self)).values()
        return tuple([_frozen(self.__dict__[field.name], field) for field in fields])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.__dict__ == other.__dict__


_SHARED = (int, str, Enum, tuple, frozenset, Board, type(None))


def _copied(position: type[Position], values: dict[str, Any]) -> dict[str, Any]:
    copies = values.copy()
    size, containers, tables = _layout(position)
    for name in containers if len(values) == size else values:
        copies[name] = copy_of(values[name], name in tables)
    return copies


def copy_of(value: Any, is_table: bool) -> Any:
    """A field's value, safe to alter. Any other dict may hold lists, so it is copied deeply."""
    if is_table and type(value) is dict:
        return value.copy()
    return value if isinstance(value, _SHARED) else deepcopy(value)


@by_class
def _layout(position: type[Position]) -> tuple[int, tuple[str, ...], frozenset[str]]:
    """Its number of attributes, the names of those that may be mutable, and of its tables."""
    fields = fields_of(position)
    containers = tuple(name for name, f in fields.items() if f.keys or not f.kind)
    return len(fields) + 1, containers, tables_of(position)


@by_class
def tables_of(position: type[Position]) -> frozenset[str]:
    """The dict fields whose keys and values all have a `FieldType`."""
    return frozenset(name for name, field in fields_of(position).items() if field.keys)


def _frozen(value: Any, field: Field) -> Hashable:
    if isinstance(value, dict):
        return tuple(value.values()) if field.keys else frozenset(value.items())
    if isinstance(value, set):
        return frozenset(value)
    return tuple(value) if isinstance(value, list) else value


@by_class
def fields_of(position: type[Position]) -> Mapping[str, Field]:
    fields = {}
    for name, annotation in get_type_hints(position, include_extras=True).items():
        if name != "board" and get_origin(annotation) is not ClassVar:
            keys = keys_of(annotation)
            kind = field_type_of(get_args(annotation)[1] if keys else annotation)
            fields[name] = Field(name, keys if keys and kind else (), kind)
    return fields


@by_class
def keys_in(table: Field, board: Board) -> tuple[Any, ...]:
    return tuple(entry.key for entry in table.entries(board))


def entries_of(position: Position) -> Iterator[Entry]:
    for field in fields_of(type(position)).values():
        yield from field.entries(position.board)


@by_class
def _defaults(position: type[Position], board: Board) -> dict[str, Any]:
    values: dict[str, Any] = {"board": board}
    hints = get_type_hints(position)
    for name, field in fields_of(position).items():
        if field.kind and field.keys:
            table = values[name] = dict.fromkeys(keys_in(field, board), field.kind.default(board))
            if isinstance(declared := getattr(position, name, None), Mapping):
                table.update((key, declared[key]) for key in table.keys() & declared.keys())
        elif field.kind and not hasattr(position, name):
            values[name] = field.kind.default(board)
        elif hasattr(position, name):
            values[name] = getattr(position, name)
        elif (container := get_origin(hints[name])) in (list, set, frozenset):
            values[name] = container()
        else:
            cause = f"{position.__name__}.{name} has a type that has no usual starting value."
            fix = "Give it a default, or one of the types that the manual lists for fields."
            raise input_error(cause, fix, place_of_class(position))
    return values


def place_of_class(kind: type) -> Place | None:
    path = getattr(sys.modules.get(kind.__module__), "__file__", None)
    try:
        return Place(Path(path), getsourcelines(kind)[1]) if path else None
    except OSError:
        return Place(Path(str(path)))
