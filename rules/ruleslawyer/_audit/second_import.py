"""A second import of a game, so that nothing that one rule set does can alter the other."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, EnumType
from functools import lru_cache
from io import BytesIO
from pickle import Pickler, Unpickler
from types import FunctionType
from typing import Any

from ruleslawyer._authoring.position import Position, tables_of
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.declarations import name_of_class
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet


def imported_afresh(rules: RuleSet) -> RuleSet:
    return RuleSet.of(_afresh(rules.book), rules.selection)


@lru_cache(maxsize=2)
def _afresh(book: Rulebook) -> Rulebook:
    return load_rulebook(book.folders, twins={})


class Converter:
    """Rewrites what comes from one import of a game in the classes of another."""

    def __init__(self, source: RuleSet, target: RuleSet) -> None:
        self._tables = tables_of(source.book.position_class)
        self._keys: dict[str, tuple[list[Any], list[Any]]] = {}
        #: By the `id` of each class or member.
        self._twins: dict[int, Any] = {}
        theirs = _classes(target)
        for name, kind in _classes(source).items():
            if twin := theirs.get(name):
                self._twins[id(kind)] = twin
                if isinstance(kind, EnumType):
                    self._twins.update(_members(kind, twin))

    def position(self, s: Position) -> Position:
        converted: Position = object.__new__(self._twins[id(type(s))])
        converted.__dict__ = self.fields(vars(s))
        return converted

    def move(self, move: Move) -> Move:
        converted: Move = object.__new__(self._twins.get(id(type(move)), type(move)))
        vars(converted).update({name: self._plain(value) for name, value in vars(move).items()})
        return converted

    def fields(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self._field(name, value) for name, value in values.items()}

    def _field(self, name: str, value: Any) -> Any:
        if name == "board":
            return value
        if name not in self._tables or type(value) is not dict:
            is_plain = value is None or isinstance(value, int | Enum)
            return self._plain(value) if is_plain else _Copier(self._twins).copy(value)
        if self._keys.get(name, [None])[0] != (keys := [*value]):
            self._keys[name] = keys, [*map(self._plain, keys)]
        values = map(self._twins.get, map(id, value.values()), value.values())
        return dict(zip(self._keys[name][1], values, strict=True))

    def _plain(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(self._twins.get, map(id, value), value))
        return self._twins.get(id(value), value)


class _Copier(Pickler):
    """Copies any value, with twins swapped in. From Python 3.14, `deepcopy` can't swap a class."""

    def __init__(self, twins: Mapping[int, Any]) -> None:
        self._file, self._twins, self._shared = BytesIO(), twins, list[Any]()
        super().__init__(self._file)

    def persistent_id(self, part: Any) -> int | None:
        if id(part) not in self._twins and not isinstance(part, type | FunctionType):
            return None
        self._shared.append(self._twins.get(id(part), part))
        return len(self._shared) - 1

    def copy(self, value: Any) -> Any:
        self.dump(value)
        return _Reader(self._file.getvalue(), self._shared).load()


class _Reader(Unpickler):
    def __init__(self, pickled: bytes, shared: list[Any]) -> None:
        super().__init__(BytesIO(pickled))
        self._shared = shared

    def persistent_load(self, number: int) -> Any:
        return self._shared[number]


def _members(ours: Any, theirs: Any) -> Iterator[tuple[int, Any]]:
    for member in (*ours, *ours._value2member_map_.values()):  # with a Flag's combinations
        if member.name in theirs.__members__:
            yield id(member), theirs[member.name]
        elif member.name not in ours.__members__:
            yield id(member), theirs(member.value)


def _classes(rules: RuleSet) -> dict[str, type]:
    codes = [rules.book.code, *(amender.code for amender in rules.amenders)]
    return dict(_named(kind for code in codes for kind in code.classes))


def _named(classes: Iterable[type]) -> Iterator[tuple[str, type]]:
    for kind in classes:
        yield name_of_class(kind), kind
        inner = (each for each in vars(kind).values() if isinstance(each, type))
        yield from _named(c for c in inner if c.__qualname__.startswith(f"{kind.__qualname__}."))
