"""How each type of placeholder is read and written."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from ruleslawyer._authoring.board import LABEL, Hex
from ruleslawyer._authoring.field_types import collection_of, field_type_of
from ruleslawyer._authoring.phrases import Names
from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._authoring.steps import Word
from ruleslawyer._authoring.words import (
    AND,
    NUMBER,
    in_order,
    listed,
    number,
    plural,
    singular,
    word_for,
)

_PLAIN = [Word(int, NUMBER, number), Word(Hex, LABEL, Hex.named), Word(str, ".+?", str)]


def word_of(kind: Any, words: Sequence[Word]) -> Word | None:
    """The game's own word for a type, or else the kit's."""
    if isinstance(kind, Word):
        return kind
    if own := [word for word in words if word.type == kind]:
        return own[0]
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return word_of(arguments[0], words)
    if required(kind) is not kind:
        inner = word_of(required(kind), words)
        return inner and Word(kind, f"none|{inner.pattern}", _or_none(inner))
    if origin in (list, set, frozenset) and (item := word_of(arguments[0], words)):
        if origin is not list or collection_of(kind):
            return _each_once(kind, item)
        return Word(kind, f"(?:{item.pattern})(?:{AND}(?:{item.pattern}))*", _many(item))
    if origin is Counter or (origin is dict and arguments[1] is int):
        item = word_of(arguments[0], words)
        return item and replace(counted_list(or_plural(item), once=origin is dict), type=kind)
    if kind is bool or (isinstance(kind, type) and issubclass(kind, Enum)):
        members: Any = (False, True) if kind is bool else kind
        names = {word_for(member).lower(): member for member in members}
        return Word(kind, _one_of(names), lambda text: names[text.lower()])
    return next((word for word in _PLAIN if word.type is kind), None)


def required(kind: Any) -> Any:
    """The type without its `| None`."""
    arguments = get_args(kind)
    is_optional = get_origin(kind) in (Union, UnionType) and NoneType in arguments
    return arguments[arguments[0] is NoneType] if is_optional else kind


def values_of(kind: Any) -> Sequence[Any]:
    """Every value of a type, unless it is a hex or a plain number."""
    return found.values(NO_BOARD) if (found := field_type_of(required(kind))) else ()


def words_for(declared: Names) -> Iterator[Word]:
    """They share one function, by which a sentence can tell that a ship is a kind of unit."""

    def write(value: Any) -> str:
        return declared.names[value] if declared.names else word_for(value)

    def bare(name: str) -> str:
        return re.sub("^(an?|the) ", "", name.lower())

    def read(text: str) -> Any:
        return named[bare(text)]

    named = {bare(write(v)): v for kind in declared.types for v in values_of(kind) if write(v)}
    named |= {bare(name): value for name, value in declared.also.items()}
    for kind in declared.types:
        own = (name for name, value in named.items() if value in values_of(kind))
        yield Word(kind, f"(?:an? |the )?(?:{_one_of(own)})", read, write)


@lru_cache(maxsize=256)
def or_plural(word: Word) -> Word:
    """The same word, in the singular or the plural."""
    names = [word.write(value).lower() for value in values_of(word.type)]
    plurals = {singular(name): name for name in names} | {plural(name): name for name in names}
    odd = [many for many, one in plurals.items() if many not in (one, f"{one}s", f"{one}es")]

    def read(text: str) -> Any:
        forms = (text, plurals.get(text.lower(), text), text[:-1], text[:-2])
        return word.function(next(f for f in forms if re.fullmatch(word.pattern, f, re.IGNORECASE)))

    pattern = "|".join([*map(re.escape, odd), f"(?:{word.pattern})(?:e?s)?"])
    return Word(word.type, pattern, read, word.write)


def counted_list(item: Word, once: bool = False) -> Word:
    """As in "2 blue civilians and a stockpile". An item with no number counts once."""
    some = f"(?:{NUMBER} )?(?:{item.pattern})"
    rest = f"(?=(?:{AND}{some})*$)"
    parts = f"(?:^|{AND})(?:(?P<count>{NUMBER}) )?(?P<item>{item.pattern}){rest}"

    def read(text: str) -> Counter[Any]:
        found = Counter[Any]()
        for part in re.finditer(parts, text, re.IGNORECASE):
            if (thing := item.function(part["item"])) in found and once:
                raise ValueError(f'"{text}" counts {part["item"]} twice. Give one number for it.')
            found[thing] += number(part["count"] or "1")
        return found

    return Word(Counter, f"nothing|{some}(?:{AND}{some})*", read)


def _one_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


def _or_none(word: Word) -> Callable[[str], Any]:
    return lambda text: None if text.lower() == "none" else word.function(text)


def _each_once(kind: Any, item: Word) -> Word:
    """As in "2C, 5D and QS", "2C 5D QS" or "nothing". A name may have "and" in it."""
    one, gap = f"(?:{item.pattern})", f"(?:{AND}| )"
    parts = f"(?:^|{gap})(?P<item>{one})(?=(?:{gap}{one})*$)"

    def read(text: str) -> Any:
        things = [item.function(part["item"]) for part in re.finditer(parts, text, re.IGNORECASE)]
        for thing in (thing for thing, count in Counter(things).items() if count > 1):
            raise ValueError(f'"{text}" names {item.write(thing)} twice. Name it once.')
        return get_origin(kind)(things)

    def write(things: Any) -> str:
        return listed(map(item.write, in_order(things)))

    return Word(kind, f"{one}(?:{gap}{one})*|nothing", read, write)


def _many(word: Word) -> Callable[[str], list[Any]]:
    return lambda text: [word.function(part) for part in re.split(AND, text, flags=re.IGNORECASE)]
