"""A position: everything that the rules can see, declared by annotations."""

import sys
from collections.abc import Callable, Hashable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum
from inspect import getsourcelines
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, ClassVar, Self, get_args, get_origin, get_type_hints

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.field_types import FieldType, collection_of, field_type_of, keys_of
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.limits import TABLE_ENTRIES
from ruleslawyer._support.memo import by_class

NO_BOARD = Board()


@dataclass(frozen=True)
class Field:
    """A value, or a table of values. `kind` is None if the prover doesn't support its type.

    A `collection` counts as a table with one more key, the item. A set's entry is whether it has
    that item. A list's is the item's place, from 1, or 0 if it isn't there.
    """

    name: str
    keys: tuple[FieldType, ...]
    kind: FieldType | None
    collection: type | None = None  # set or list

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def dict_keys(self) -> tuple[FieldType, ...]:
        """The keys that the game's own code gives it."""
        return self.keys[:-1] if self.collection else self.keys

    def entries(self, board: Board) -> Iterator["Entry"]:
        for keys in product(*(key.values(board) for key in self.keys)):
            yield self.at(*keys)

    def wholes(self, board: Board) -> Iterator["Entry"]:
        """Its entries, but with each set or list as one."""
        for keys in product(*(key.values(board) for key in self.dict_keys)):
            yield Entry(self, keys)

    def at(self, *keys: Any) -> "Entry":
        return (Item if len(keys) > len(self.dict_keys) else Entry)(self, keys)


@dataclass(frozen=True)
class Entry:
    """One value in a position: a field, and the keys to it if the field is a table."""

    field: Field
    keys: tuple[Any, ...]

    @property
    def key(self) -> Any:
        return self.keys[0] if len(self.keys) == 1 else self.keys

    @property
    def whole(self) -> "Entry":
        """Itself, or the set or list that it is an item of."""
        return Entry(self.field, self.keys[: len(self.field.dict_keys)])

    def parts(self, board: Board) -> list["Entry"]:
        """Itself, or the items of the set or list that it is."""
        if len(self.keys) == len(self.field.keys):
            return [self]
        return [Item(self.field, (*self.keys, each)) for each in self.field.keys[-1].values(board)]

    def get(self, position: "Position") -> Any:
        value = getattr(position, self.field.name)
        return value[self.key] if self.keys else value

    def set(self, position: "Position", value: Any) -> None:
        if self.keys:
            getattr(position, self.field.name)[self.key] = value
        else:
            setattr(position, self.field.name, value)


class Item(Entry):
    """The entry for one thing that a set or a list may hold."""

    def get(self, position: "Position") -> Any:
        things, thing = self.whole.get(position), self.keys[-1]
        if self.field.collection is set:
            return thing in things
        return things.index(thing) + 1 if thing in things else 0

    def set(self, position: "Position", value: Any) -> None:
        thing = self.keys[-1]
        others = [each for each in self.whole.get(position) if each != thing]
        if value > 0:
            others.insert(value - 1, thing)
        self.whole.set(position, others if self.field.collection is list else set(others))


def fill(position: "Position", values: Mapping[Entry, Any]) -> None:
    """Sets some entries. A list's items go last, by their places and then in their enum's order."""

    def order(item: Entry) -> tuple[int, int]:
        return values[item], item.field.keys[-1].values(NO_BOARD).index(item.keys[-1])

    in_lists = [entry for entry in values if entry.field.collection is list]
    for entry, value in values.items():
        entry.set(position, 0 if entry.field.collection is list else value)
    for item in sorted((each for each in in_lists if values[each] > 0), key=order):
        item.set(position, sys.maxsize)


class Position:
    """Subclass this once for a game, and annotate its fields.

    A field is a bool, an int, a `Hex` or an enum, perhaps `| None`; a set, or a list of `Cards`
    or `Seats`; or a `dict` from one or more plain values to any of those. Each starts at its class
    default, or else empty or at None, zero, `False` or the first member, and a dict starts with
    every key. A field of any other type can be used only by rules that opt out of proofs. It needs
    a default, unless it is a list or a set.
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
        return tuple([frozen(self.__dict__[field.name], field) for field in fields])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.__dict__ == other.__dict__


_SHARED = (int, str, Enum, tuple, frozenset, Board, type(None))


def _copied(position: type[Position], values: dict[str, Any]) -> dict[str, Any]:
    copies = values.copy()
    size, containers = _layout(position)
    if len(values) != size:
        containers = {name: copier(fields_of(position).get(name)) for name in values}
    for name, copy in containers.items():
        copies[name] = copy(values[name])
    return copies


def copier(field: Field | None) -> Callable[[Any], Any]:
    """What makes a field's value safe to alter."""
    if not field or not field.keys:
        return _copy_of_anything
    if not (collection := field.collection):
        return _copy_of_table
    if not field.dict_keys:
        return collection
    return lambda table: {key: collection(things) for key, things in table.items()}


def _copy_of_table(value: Any) -> Any:
    return value.copy() if type(value) is dict else _copy_of_anything(value)


def _copy_of_anything(value: Any) -> Any:
    return value if isinstance(value, _SHARED) else deepcopy(value)


@by_class
def _layout(position: type[Position]) -> tuple[int, Mapping[str, Callable[[Any], Any]]]:
    """Its number of attributes, and how to copy those that may be mutable."""
    fields = fields_of(position)
    return len(fields) + 1, {name: copier(f) for name, f in fields.items() if f.keys or not f.kind}


@by_class
def tables_of(position: type[Position]) -> frozenset[str]:
    """The dicts, sets and lists whose keys and values all have a `FieldType`."""
    return frozenset(name for name, field in fields_of(position).items() if field.keys)


def frozen(value: Any, field: Field) -> Hashable:
    if isinstance(value, dict) and field.collection:
        return tuple(frozen(things, field) for things in value.values())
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
            fields[name] = _field(name, annotation)
            _check_size(position, fields[name], NO_BOARD)
    return fields


def _check_size(position: type[Position], field: Field, board: Board) -> None:
    if (size := prod(key.size(board) or 1 for key in field.keys)) > TABLE_ENTRIES:
        raise input_error(
            f"{position.__name__}.{field.name} would have {size:,} entries, one for every key,"
            f" and the limit is {TABLE_ENTRIES:,}.",
            "Narrow the ranges of its keys, or give it fewer keys.",
            place_of_class(position),
        )


def _field(name: str, annotation: Any) -> Field:
    keys = keys_of(annotation) or ()
    value = get_args(annotation)[1] if keys else annotation
    if found := collection_of(value):
        collection, item = found
        return Field(name, (*keys, item), FieldType(bool if collection is set else int), collection)
    kind = field_type_of(value)
    return Field(name, keys if kind else (), kind)


@by_class
def keys_in(table: Field, board: Board) -> tuple[Any, ...]:
    return tuple(entry.key for entry in table.wholes(board))


def entries_of(position: Position) -> Iterator[Entry]:
    for field in fields_of(type(position)).values():
        yield from field.entries(position.board)


@by_class
def _defaults(position: type[Position], board: Board) -> dict[str, Any]:
    values: dict[str, Any] = {"board": board}
    hints = get_type_hints(position)
    for name, field in fields_of(position).items():
        _check_size(position, field, board)
        if field.kind and field.dict_keys:
            usual = field.collection() if field.collection else field.kind.default(board)
            table = values[name] = dict.fromkeys(keys_in(field, board), usual)
            if isinstance(declared := getattr(position, name, None), Mapping):
                table.update((key, declared[key]) for key in table.keys() & declared.keys())
        elif field.kind and not field.collection and not hasattr(position, name):
            values[name] = field.kind.default(board)
        elif hasattr(position, name):
            values[name] = getattr(position, name)
        elif (container := get_origin(hints[name])) in (list, set, frozenset):
            values[name] = container()
        else:
            cause = f"{position.__name__}.{name} has a type that has no usual starting value."
            fix = "Give it a default, or one of the types that the manual lists for fields."
            if any(get_origin(part) is dict for part in get_args(hints[name])):
                fix = "For a table with two keys, write dict[tuple[One, Other], …]."
            raise input_error(cause, fix, place_of_class(position))
    return values


def place_of_class(kind: type) -> Place | None:
    path = getattr(sys.modules.get(kind.__module__), "__file__", None)
    try:
        return Place(Path(path), getsourcelines(kind)[1]) if path else None
    except OSError:
        return Place(Path(str(path)))
