"""Turns a phrase's template into a forgiving regular expression, and back into text."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.steps import Word
from ruleslawyer._authoring.words import plural
from ruleslawyer._language.placeholders import word_of
from ruleslawyer._support.errors import Place, input_error

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PART = re.compile(r"\{\w+\}|[()]|, |[\w'-]+(?:/[\w'-]+)+|(?<![\w'-])an?(?= )|\w+|.")
_FIXED = {"(": "(?:", ")": ")?", ", ": "(?: ?, ?| )", '"': "[\"']"}
_FIXED |= dict.fromkeys(("a", "an"), "(?:an?|one|1)")
_OPTIONAL = re.compile(r"\(([^()]*)\)")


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
    """Each of the `types` is an annotation, or else the `Word` itself."""
    used: dict[str, Word] = {}

    def pattern(part: str) -> str:
        if not PLACEHOLDER.fullmatch(part):
            return _FIXED.get(part) or f"(?:{'|'.join(map(re.escape, part.split('/')))})"
        name = part[1:-1]
        if name in used or not (word := word_of(types.get(name), words)):
            fix = "Use it once, for an argument whose type is built in or has a @word."
            raise input_error(f'{part} in "{text}" can\'t be read.', fix, place)
        used[name] = word
        return f"(?P<{name}>{word.pattern})"

    parts = _PART.findall(text)
    depths = accumulate((part == "(") - (part == ")") for part in parts)
    required = (part for part, depth in zip(parts, depths, strict=True) if not depth)
    needs = tuple(part.lower() for part in required if re.fullmatch("[A-Za-z]{3,}", part))
    return Template("".join(map(pattern, parts)), used, needs)


def lowered(text: str) -> str:
    """The template with `{player}` for `{Player}`, whose capital only says how to write it."""
    return PLACEHOLDER.sub(lambda found: found[0].lower(), text)


def variations(text: str) -> list[str]:
    """The template with and without each optional part, but for plural endings."""
    text = re.sub(r"(?<!')\(e?s\)", "", text)
    if not (found := _OPTIONAL.search(text)):
        return [text]
    both = (text[: found.start()] + part + text[found.end() :] for part in (found[1], ""))
    return list(dict.fromkeys(each for one in both for each in variations(one)))


def written(text: str, values: Mapping[str, str], several: Collection[str] = ()) -> str:
    """A template filled in. The words after a placeholder that is among `several` are plural."""

    def optional(found: re.Match[str]) -> str:
        names = PLACEHOLDER.findall(found[1].lower())
        if found[1] in ("s", "es"):
            return f"\0{found[1]}"
        return found[1] if names and all(name in values for name in names) else ""

    while _OPTIONAL.search(text):
        text = _OPTIONAL.sub(optional, text)
    line, is_plural = "", False
    for part in re.findall(r"\{\w+\}|\0e?s|[\w-]+(?:/[\w-]+)+|.", text):
        if PLACEHOLDER.fullmatch(part):
            value = values[name := part[1:-1].lower()]
            line += value[:1].upper() + value[1:] if part[1].isupper() else value
            is_plural |= name in several
        elif part.startswith("\0"):
            line += part[1:] * (is_plural or line.endswith("'"))
        else:
            one, *others = part.split("/") if len(part) > 1 else [part]
            many = (plural(one), one.removesuffix("s"), "are", "have") * is_plural
            line += next((each for each in others if each in many), one)
    return re.sub(r"\ba(?= [aeiou])", "an", line)


def hexes_in(value: Any) -> Iterator[Hex]:
    if isinstance(value, Hex):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from hexes_in(each)
