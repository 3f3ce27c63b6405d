"""Turns a phrase's template into a forgiving regular expression."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import accumulate
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from ruleslawyer._authoring.board import LABEL, Hex
from ruleslawyer._authoring.steps import Word
from ruleslawyer._authoring.words import AND, NUMBER, number, word_for
from ruleslawyer._support.errors import Place, input_error

_PART = re.compile(r"\{\w+\}|[()]|, |[\w'-]+(?:/[\w'-]+)+|(?<![\w'-])an?(?= )|\w+|.")
_FIXED = {"(": "(?:", ")": ")?", ", ": "(?: ?, ?| )", '"': "[\"']"}
_FIXED |= dict.fromkeys(("a", "an"), "(?:an?|one|1)")


@dataclass(frozen=True)
class Template:
    pattern: str
    words: Mapping[str, Word]
    needs: tuple[str, ...]  # words that any match has, which spare compiling most patterns

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.IGNORECASE)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        lowered = text.lower()
        return self._regex.fullmatch(text) if all(w in lowered for w in self.needs) else None

    def read(self, text: str) -> dict[str, Any] | None:
        """The values of the placeholders, or None if this isn't the phrase."""
        if not (match := self.fullmatch(text)):
            return None
        found = {name: match[name] for name in self.words if match[name] is not None}
        return {name: self.words[name].function(part) for name, part in found.items()}


def template(
    text: str, types: Mapping[str, Any], words: Sequence[Word], place: Place | None
) -> Template:
    used: dict[str, Word] = {}

    def pattern(part: str) -> str:
        if not re.fullmatch(r"\{\w+\}", part):
            return _FIXED.get(part) or f"(?:{'|'.join(map(re.escape, part.split('/')))})"
        name = part[1:-1]
        if name in used or not (word := _word(types.get(name), words)):
            fix = "Use it once, for an argument whose type is built in or has a @word."
            raise input_error(f'{part} in "{text}" can\'t be read.', fix, place)
        used[name] = word
        return f"(?P<{name}>{word.pattern})"

    parts = _PART.findall(text)
    depths = accumulate((part == "(") - (part == ")") for part in parts)
    required = (part for part, depth in zip(parts, depths, strict=True) if not depth)
    needs = tuple(part.lower() for part in required if re.fullmatch("[A-Za-z]{3,}", part))
    return Template("".join(map(pattern, parts)), used, needs)


def hexes_in(value: Any) -> Iterator[Hex]:
    if isinstance(value, Hex):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from hexes_in(each)


def _word(kind: Any, words: Sequence[Word]) -> Word | None:
    if own := [word for word in words if word.type == kind]:
        return own[0]
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _word(arguments[0], words)
    if origin in (Union, UnionType) and NoneType in arguments:
        inner = _word(arguments[arguments[0] is NoneType], words)
        return inner and Word(kind, f"none|{inner.pattern}", _or_none(inner))
    if origin is list:
        item = _word(arguments[0], words)
        return item and Word(kind, f"(?:{item.pattern})(?:{AND}(?:{item.pattern}))*", _many(item))
    if kind is bool or (isinstance(kind, type) and issubclass(kind, Enum)):
        members: Any = (False, True) if kind is bool else kind
        names = {word_for(member).lower(): member for member in members}
        return Word(kind, "|".join(map(re.escape, names)), lambda text: names[text.lower()])
    plain = [Word(int, NUMBER, number), Word(Hex, LABEL, Hex.named), Word(str, ".+?", str)]
    return next((word for word in plain if word.type is kind), None)


def _or_none(word: Word) -> Callable[[str], Any]:
    return lambda text: None if text.lower() == "none" else word.function(text)


def _many(word: Word) -> Callable[[str], list[Any]]:
    return lambda text: [word.function(part) for part in re.split(AND, text, flags=re.IGNORECASE)]
