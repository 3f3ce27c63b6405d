"""Finds what a game's modules, or an amendment's, declare."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import isfunction
from types import ModuleType
from typing import TypeVar

from ruleslawyer._authoring.phrases import Declaration
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._authoring.steps import Mark, marks_of
from ruleslawyer._code.source import Source, sources_in

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Code:
    """The rules, classes, steps and hooks of some modules."""

    sources: tuple[Source, ...] = ()
    classes: tuple[type, ...] = ()
    marks: tuple[Mark, ...] = ()
    modules: tuple[ModuleType, ...] = ()

    @property
    def moves(self) -> tuple[type[Move], ...]:
        return self.subclasses(Move)

    @property
    def has_secrets(self) -> bool:
        return any(source.rule.role == "secret" for source in self.sources)

    def is_named(self, part: object) -> bool:
        """Whether one of its rules mentions this rule or function."""
        return id(part) in self._named

    @cached_property
    def _named(self) -> set[int]:
        return {id(source.namespace.get(name)) for source in self.sources for name in source.names}

    def subclasses(self, base: type[T]) -> tuple[type[T], ...]:
        return tuple(each for each in self.classes if issubclass(each, base))


def name_of_class(kind: type) -> str:
    """The same in every import of a game."""
    return f"{kind.__module__}.{kind.__qualname__}"


def code_in(modules: Sequence[ModuleType]) -> Code:
    sources: list[Source] = []
    classes: list[type] = []
    marks: list[Mark] = []
    for module in modules:
        own = list(defined_in(module))
        sources += sources_in(module, [each for each in own if isinstance(each, Rule)])
        classes += [each for each in own if isinstance(each, type)]
        marks += [mark for each in own if isfunction(each) for mark in marks_of(each)]
        marks += _declarations_in(module)
    return Code(tuple(sources), tuple(classes), tuple(marks), tuple(modules))


def _declarations_in(module: ModuleType) -> Iterable[Declaration]:
    held = (v if isinstance(v, list | tuple) else [v] for v in vars(module).values())
    found = {id(each): each for some in held for each in some if isinstance(each, Declaration)}
    return (each for each in found.values() if str(each.place.path) == module.__file__)


def defined_in(module: ModuleType) -> Iterable[object]:
    values = {id(value): value for value in vars(module).values()}
    for value in values.values():
        defined = value.function if isinstance(value, Rule) else value
        if getattr(defined, "__module__", None) == module.__name__:
            yield value
