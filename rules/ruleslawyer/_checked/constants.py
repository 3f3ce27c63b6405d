"""Freezes the constants that rules name, all the way down."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, is_dataclass, replace
from enum import Enum, EnumType
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from pydantic import BaseModel

from ruleslawyer._authoring.board import Hex
from ruleslawyer._checked.classes import enum_fault
from ruleslawyer._checked.form import Node
from ruleslawyer._checked.types import NONE, Maybe, OneOf, Seq, Type, Unusable, fixed, joined

_HINTS = {
    str: ("text", "Use an enum in its place."),
    float: ("a fraction", "Scale the numbers so that they are whole, and divide with //."),
    Hex: (
        "a particular hex, since proofs are for every board",
        "Mark it in a table of the position, or keep it in a field that the setup fills.",
    ),
}


@dataclass(frozen=True, eq=False)
class Dictionary:
    """A constant dict, in its own order."""

    entries: tuple[tuple[Node, Node], ...]

    @cached_property
    def key(self) -> Type:
        return joined(*dict.fromkeys(key.type for key, _ in self.entries))

    @cached_property
    def value(self) -> Type:
        return joined(*dict.fromkeys(value.type for _, value in self.entries))


@dataclass(frozen=True, eq=False)
class Struct:
    """Stands for a constant with named parts. Each `attribute` node has those that it needs."""

    original: Any  # for the checker alone


class AnyOf(int):
    """A parameter that is one number on the engine, and any within a `span` to the prover."""

    span: range

    def __new__(cls, value: int, span: range) -> "AnyOf":
        number = super().__new__(cls, value)
        number.span = span
        return number


class AnyPaths(tuple[Enum, ...]):
    """A space's paths, which are its own on the engine, and lead anywhere to the prover."""

    space: Enum

    def __new__(cls, space: Enum, paths: Iterable[Enum]) -> "AnyPaths":
        made = super().__new__(cls, paths)
        made.space = space
        return made


@dataclass(frozen=True)
class UnknownPaths:
    """The frozen form of `AnyPaths`. It is no tuple, so nothing can be worked out from it."""

    space: Enum


def constant(value: bool | int | Enum | None) -> Node:
    return Node("constant", NONE if value is None else type(value), data=value)


TRUE, FALSE, NOTHING, ZERO, ONE = map(constant, (True, False, None, 0, 1))


class Freezer:
    """Gives each object one frozen form."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Node]] = {}

    def __call__(self, value: Any) -> Node:
        if value is None or type(value) in (bool, int):
            return constant(value)
        if id(value) not in self._known:
            self._known[id(value)] = value, _unusable("data that holds itself", "Flatten it.")
            self._known[id(value)] = value, self._frozen(value)
        return self._known[id(value)][1]

    def attribute(self, of: Type, part: Callable[[Any], Any]) -> tuple[Type, dict[Any, Node]]:
        """That part of each member of an enum, or of each of some records, and their one type."""
        options: Iterable[Any] = of.options if isinstance(of, OneOf) else of  # type: ignore[assignment]
        table = {o: self(part(o.original if isinstance(o, Struct) else o)) for o in options}
        return joined(*dict.fromkeys(node.type for node in table.values())), table

    def _frozen(self, value: Any) -> Node:
        kind = type(value)
        if kind is AnyOf:
            return Node("parameter", int, data=value.span)
        if kind is AnyPaths:
            return Node("constant", Seq("tuple", type(value.space)), data=UnknownPaths(value.space))
        if fault := enum_fault(value if isinstance(value, EnumType) else kind):
            return _unusable(*fault, blocks=False)
        if isinstance(value, Enum):
            return constant(value)
        if isinstance(value, EnumType):
            return Node("constant", Seq("enum", value), data=tuple(value))
        if kind is range:
            return Node("constant", Seq("range", int), data=value)
        if kind in (tuple, list):
            return collection(kind.__name__, [self(each) for each in value])
        if kind in (set, frozenset):
            members = collection("set", [self(each) for each in sorted(value, key=repr)])
            return replace(members, type=Seq("set", members.type.item, ordered=False))  # type: ignore[union-attr]
        if kind is dict:
            return dictionary((self(key), self(each)) for key, each in value.items())
        if isinstance(value, BaseModel | tuple | SimpleNamespace) or is_dataclass(kind):
            return _one(Struct(value))
        fix = "Keep its values in a tuple, a dict or a dataclass, and import that by its own name."
        return _unusable(*_HINTS.get(kind, (f"a constant of the type {kind.__name__}", fix)))


def originals(of: Any) -> list[object]:
    """The members of an enum, or the objects that some records stand for."""
    options = of.options if isinstance(of, OneOf) else of
    return [each.original if isinstance(each, Struct) else each for each in options]


def collection(flavour: Any, members: Iterable[Node]) -> Node:
    """A tuple or a list, which is a constant if its members are."""
    parts = tuple(members)
    type_ = fixed(flavour, (part.type for part in parts))
    if all(part.op == "constant" for part in parts):
        return Node("constant", type_, data=tuple(part.data for part in parts))
    return Node("tuple", type_, parts)


def dictionary(entries: Iterable[tuple[Node, Node]]) -> Node:
    return _one(Dictionary(tuple(entries)))


def is_none(node: Node) -> Node:
    return Node("==", bool, (node, NOTHING))


def unwrapped(node: Node) -> Node:
    """The value, for a use in which None would raise an error."""
    return Node("unwrap", node.type.of, (node,)) if isinstance(node.type, Maybe) else node


def _one(frozen: Dictionary | Struct) -> Node:
    return Node("constant", OneOf(frozenset([frozen])), data=frozen)


def _unusable(what: str, fix: str, blocks: bool = True) -> Node:
    return Node("constant", Unusable(what, fix, blocks))
