"""The attributes of listed things, as rules read them: a row for each member."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, StrEnum
from functools import cache
from types import SimpleNamespace
from typing import Any, NoReturn, cast

from ruleslawyer._authoring.words import plural, word_for
from ruleslawyer._engine.listed import attributes_for
from ruleslawyer._formats.listings import MOST, NOTES
from ruleslawyer._formats.model import Amendment
from ruleslawyer._support.errors import (
    InputError,
    Place,
    Problem,
    blaming,
    gathering,
    input_error,
    refuse,
    unknown,
)
from ruleslawyer._support.text import quoted, spaced

Rows = Mapping[str, Mapping[str, Any]]
Reader = Callable[[Any], Any]


class Row(SimpleNamespace):
    """One member's attributes."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{name} comes from a data file, so it can't be set")


def patch_faults(
    name: str, filed: Rows, always: Sequence[str], amendment: Amendment
) -> Iterator[Problem]:
    """The members are a type, which every rule set shares, so a patch can't alter them.

    It may give the file's columns, and those that such a file `always` may have.
    """
    columns = [*_columns(filed), *always]
    for member, row in amendment.components.get(name, {}).items():
        place = amendment.place("components", name, member)
        if member not in filed:
            near = unknown(name, member, filed).fix
            cause = f"An amendment can't add {quoted(member)} to {name}, only change what is there."
            fix = "To bring it in, list it in the file, with a column that says it is out of play."
            yield Problem(cause, f"{near} {fix}", place)
        elif not isinstance(row, Mapping):
            cause = f"An amendment can't remove or rename {quoted(member)}, only change its row."
            yield Problem(cause, "Give the file a column that says whether it is in play.", place)
        else:
            for column in (each for each in row if each not in columns):
                at = amendment.place("components", name, member, column)
                yield unknown(f"column of {name} called", column, columns, at)


def as_filed(name: str, filed: Rows, amendment: Amendment) -> Amendment:
    """With its rows and columns spelt as the file's are, whatever their letter case."""

    def respelt(data: Any, known: Iterable[str], inner: Callable[[Any], Any]) -> Any:
        if not isinstance(data, Mapping):
            return data
        spellings = {_loosely(each): each for each in known}
        found = {spellings.get(_loosely(key), key): inner(value) for key, value in data.items()}
        return found if len(found) == len(data) else data

    if name not in amendment.components:
        return amendment
    columns = _columns(filed)
    rows = respelt(amendment.components[name], filed, lambda r: respelt(r, columns, lambda v: v))
    return replace(amendment, components={**amendment.components, name: rows})


def _loosely(name: str) -> str:
    return name.casefold().replace("_", " ")


def rows_of(
    kind: Any, filed: Rows, amended: Rows, enums: Sequence[type[Enum]], place: Callable[..., Place]
) -> dict[Any, Row]:
    """A column's type comes from the file as it is `filed`, so that a patch has to fit it."""
    values = kind._own_columns(filed, amended, place)
    for column in (each for each in _columns(filed) if each not in values):
        was, now = ([row.get(column, "") for row in rows.values()] for rows in (filed, amended))
        read = _reader(column, kind, _filled(was) or _filled(now), _filled(now), enums)
        values[column] = read_column(kind, amended, column, read, place)
    names = {c: next(iter(attributes_for([c]))).lower() for c in values}
    if len({*names.values()}) < len(names):
        raise input_error("Two columns differ only in punctuation.", "Rename one.", place())
    return {member: Row(**{names[c]: values[c][member] for c in values}) for member in kind}


def read_column(
    kind: Any, rows: Rows, column: str, read: Reader, place: Callable[..., Place]
) -> dict[Any, Any]:
    values, problems = {}, list[Problem]()
    for member in kind:
        with gathering(problems), blaming(place(member.value, column)):
            values[member] = read(rows[member.value].get(column, ""))
    refuse(problems)
    return values


def members_in(cell: Any, kind: type[Enum]) -> tuple[Any, ...]:
    """Those that a cell names, with commas, semicolons or spaces between them."""
    known, names = _by_word(kind), _names_in(cell, kind)
    for name in (each for each in names if each.casefold() not in known):
        raise InputError(unknown(noun_for(kind), name, map(word_for, kind)))
    return tuple(known[name.casefold()] for name in names)


def parts_of(cell: Any) -> list[str]:
    parts = map(word_for, cell) if isinstance(cell, list) else re.split("[,;]", word_for(cell))
    return [part.strip() for part in parts if part.strip()]


def noun_for(kind: type) -> str:
    """As in "trade good", for the class TradeGood."""
    return spaced(kind.__name__).lower()


def _names_in(cell: Any, kind: type[Enum]) -> list[str]:
    known = _by_word(kind)
    if not isinstance(cell, list) and word_for(cell).casefold() in known:
        return [word_for(cell)]
    names = []
    for part in parts_of(cell):
        is_one = part.casefold() in known or not any(w in known for w in part.casefold().split())
        names += [part] if is_one else part.split()
    return names


@cache
def _by_word(kind: type[Enum]) -> Mapping[str, Any]:
    forms = (lambda m: m.name, lambda m: str(m.value), word_for)
    return {form(member).casefold(): member for form in forms for member in kind}


def _columns(rows: Rows) -> list[str]:
    return list(dict.fromkeys(column for row in rows.values() for column in row))


def _filled(cells: Iterable[Any]) -> list[Any]:
    return [cell for cell in cells if cell != ""]


def _items(cells: Iterable[Any]) -> list[Any]:
    return [item for cell in cells for item in (cell if isinstance(cell, list) else [cell])]


def _reader(
    column: str, own: Any, filed: list[Any], amended: list[Any], enums: Sequence[type[Enum]]
) -> Reader:
    kind = _type_of(column, own, filed, enums) or _words(column, *map(word_for, _items(amended)))

    def several(cell: Any) -> tuple[Any, ...]:
        if issubclass(kind, Enum):
            return members_in(cell, kind)
        return tuple(_plain(column, kind, item) for item in _filled(_items([cell])))

    def one(cell: Any) -> Any:
        if len(found := several(cell)) > 1:
            raise input_error(f"The column {column} holds one value in each row.", "Give just one.")
        return found[0] if found else None

    is_list = any(isinstance(cell, list) for cell in filed) or (
        issubclass(kind, Enum) and any(len(_names_in(cell, kind)) > 1 for cell in filed)
    )
    return several if is_list else one


def _type_of(column: str, own: Any, cells: list[Any], enums: Sequence[type[Enum]]) -> type | None:
    """None for words that are no enum's. Most of a column decides, so that a slip is reported."""
    for kind in enums:
        if column.replace("_", " ") in (noun_for(kind), plural(noun_for(kind))):
            return kind
    items, most = _items(cells), 0.9999 if column in NOTES else MOST  # a note is never a slip
    for plain in (bool, int):
        if not items or sum(type(item) is plain for item in items) > most * len(items):
            return plain

    def share(kind: type[Enum]) -> float:
        names = [name.casefold() for cell in cells for name in _names_in(cell, kind)]
        return sum(name in _by_word(kind) for name in names) / max(len(names), 1)

    best = max((own, *(kind for kind in enums if not issubclass(kind, int))), key=share)
    return best if share(best) > most else None


def _plain(column: str, kind: type, item: Any) -> Any:
    with suppress(KeyError, TypeError):
        item = {"yes": True, "no": False}[item] if kind is bool else item
    if type(item) is not kind:
        fix = "Write true or false." if kind is bool else "Write a whole number, without quotes."
        fix += f" If such words belong there, give the game an enum called {column.title()}."
        raise input_error(f"{quoted(word_for(item))} doesn't fit the column {column}.", fix)
    return item


def _words(column: str, *words: str) -> type[Enum]:
    distinct = {word.casefold(): word for word in reversed(words) if word}
    return _enum(column, tuple(sorted(distinct.values())))


@cache  # rule sets with the same words must share the type
def _enum(column: str, words: tuple[str, ...]) -> type[Enum]:
    return cast(type[Enum], StrEnum(column.title(), attributes_for(words)))
