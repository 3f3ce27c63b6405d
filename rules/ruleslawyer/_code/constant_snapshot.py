"""Notices when code alters what ought to be constant: a module's names, or the data under them."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import cached_property
from inspect import isfunction
from operator import is_
from types import MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any

from pydantic import BaseModel

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.rules import Rule

_ATOMS = frozenset([bool, int, float, str, range, type(None)])
_CHANGEABLE = (dict, list, set, deque, bytearray)
_FIXED = (tuple, frozenset, Rule)
_OF_A_MODEL = ("__pydantic_extra__", "__pydantic_private__", "__pydantic_fields_set__")


class Snapshot:
    """An object's key is its `id`. A global's key is the `id` of its namespace, and its name."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._modules: list[tuple[dict[str, Any], dict[str, Any], list[Any]]] = []
        self._things: dict[int, tuple[str, object, list[Any], list[Any]]] = {}
        self._seen: set[int] = set()
        self._altered: dict[Hashable, str] = {}

    def add_modules(self, modules: Iterable[ModuleType]) -> None:
        for namespace in (vars(each) for each in modules if id(each) not in self._seen):
            self._modules.append((namespace, _names(namespace), _raw_contents(namespace)))
            for name, value in _names(namespace).items():
                self.add(f"{namespace['__name__']}.{name}", value)
        self._seen.update(map(id, modules))

    def add(self, name: str, value: object) -> None:
        waiting = [value]
        while waiting:
            if type(thing := waiting.pop()) not in _ATOMS and id(thing) not in self._seen:
                self._seen.add(id(thing))
                waiting += (contents := self._contents(thing))
                is_open = contents or is_in(self._package, thing)  # it may gain an attribute
                if isinstance(thing, _CHANGEABLE) or (is_open and not isinstance(thing, _FIXED)):
                    self._things[id(thing)] = name, thing, contents, _raw_contents(thing)

    def altered(self) -> Mapping[Hashable, str]:
        """Everything that has been seen to differ, now or earlier, with a name for it."""
        for namespace, was, raw in self._modules:
            if not _are_same(_raw_contents(namespace), raw):
                now, module = _names(namespace), namespace["__name__"]
                for name in was | now:
                    if not _is_same(was.get(name, self), now.get(name, self)):
                        self._altered[id(namespace), name] = f"{module}.{name}"
        for key, (name, thing, before, raw) in self._things.items():
            is_touched = not _are_same(_raw_contents(thing), raw)
            if is_touched and not _are_same(self._contents(thing), before):
                self._altered[key] = name
        return dict(self._altered)

    def _contents(self, thing: Any) -> list[Any]:
        if isinstance(thing, (*_CHANGEABLE, tuple, frozenset)):
            return _raw_contents(thing)
        if isinstance(thing, Rule):
            return [thing.function]
        if isinstance(thing, Board):
            return [thing.hexes, thing.near]
        owner = thing if isinstance(thing, type) or isfunction(thing) else type(thing)
        if not (
            is_in(self._package, owner)
            or isinstance(thing, BaseModel | SimpleNamespace)
            or (is_dataclass(thing) and owner is not thing)
        ):
            return []
        if isfunction(thing):
            return [*(thing.__defaults__ or ()), *attributes(thing).values()]
        return [part for pair in attributes(thing).items() for part in pair]


def is_in(package: str, defined: object) -> bool:
    """Whether this class or function is a game's own, or one of its amendments'."""
    module = str(getattr(defined, "__module__", "")).partition(".")[0]
    return module == package or module.startswith(f"{package}_amendment_")


def attributes(thing: object) -> dict[str, Any]:
    """What an object holds, less Python's own bookkeeping and whatever it has merely cached."""
    slots = [] if isinstance(thing, type) else [*_slots_of(type(thing))]
    held = {name: getattr(thing, name) for name in slots if hasattr(thing, name)}
    return {
        name: value
        for name, value in (held | dict(getattr(thing, "__dict__", {}))).items()
        if (
            (name in _OF_A_MODEL and name in held)
            or not (name.startswith("_") and name.endswith("_"))
        )
        and not isinstance(getattr(type(thing), name, None), cached_property)
    }


def _slots_of(kind: type) -> Iterator[str]:
    for base in (each for each in kind.__mro__ if "__slots__" in vars(each)):
        yield from (n for n, v in vars(base).items() if isinstance(v, MemberDescriptorType))


def _names(namespace: Mapping[str, Any]) -> dict[str, Any]:
    named = namespace.items()
    return {n: v for n, v in named if not n.endswith("__") and type(v) is not ModuleType}


def _raw_contents(thing: Any) -> list[Any]:
    """All that it holds directly, unfiltered. This is a quick first test for a change."""
    if isinstance(thing, dict):
        return [*thing, *thing.values()]
    if isinstance(thing, (*_CHANGEABLE, tuple, frozenset)):
        return [*thing]
    return [*vars(thing).values()] if hasattr(thing, "__dict__") else [*attributes(thing).values()]


def _are_same(these: list[Any], those: list[Any]) -> bool:
    if len(these) != len(those):
        return False
    return all(map(is_, these, those)) or all(map(_is_same, these, those))


def _is_same(one: object, other: object) -> bool:
    return one is other or (type(one) is type(other) in _ATOMS and one == other)
