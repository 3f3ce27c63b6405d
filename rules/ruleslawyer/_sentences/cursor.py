"""A sentence as words, and a record of how far any attempt to read it has got."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from ruleslawyer._authoring.steps import Word
from ruleslawyer._authoring.words import plural
from ruleslawyer._support.errors import Problem
from ruleslawyer._support.text import plain

_TOKEN = re.compile(r" ?(?:\{\w+\}|[+-]\d+|\w+(?:[-/]\w+)*|'s\b|\S)")
_SPELT_OUT = {r"\bcan(?:'t|not)\b": "can not", r"\bwon't\b": "will not", r"n't\b": " not"}
_SPELT_OUT |= {r"\b(it|there)'s\b": r"\1 is", r"\bneighbor": "neighbour", r"[.!]+$": ""}
_SPELT_OUT |= {r"\b(is|are) neither\b(.+?)\bnor\b": r"\1 not\2or"}
_SPELT_OUT |= {r"\byour\b": "the player's", r"\byou\b": "the player"}
_SPELT_OUT |= {r"\bis before (\w+)": r"is \1 under", r"\bis after (\w+)": r"is \1 over"}
_SAME = (("is", "are"), ("has", "have"), ("does", "do"), ("a", "an"), ("'s", "'"))
_LONGEST_NAME, _HINTS = 8, 24


def tokens_of(text: str) -> tuple[str, ...]:
    """Each keeps the space before it, so that joining them gives the text again."""
    text = plain(text)
    for short, long in _SPELT_OUT.items():
        text = re.sub(short, long, text, flags=re.IGNORECASE)
    return tuple(_TOKEN.findall(f" {text}"))


@lru_cache(maxsize=4096)
def forms_of(word: str) -> frozenset[str]:
    """What may be typed for a word: any alternative, in the singular or the plural."""
    own = word.strip().lower().split("/")
    forms = {*own, *(each for pair in _SAME if {*pair} & {*own} for each in pair)}
    own += ["contains", "has", "have"] * ("holds" in own)
    forms |= {*own}
    for each in (each for each in own if len(each) > 2):
        forms |= {plural(each), re.sub("ies$", "y", each), re.sub("(?<=[^s])s$", "", each)}
    return frozenset(forms)


@dataclass
class Progress:
    at: int = 0
    expected: dict[str, None] = field(default_factory=dict)
    #: Why something that reads as English was turned down, and where it ends.
    complaint: tuple[int, Problem] | None = None
    #: Whether to list every name that could come next, even where a message would have too many.
    lists_all: bool = False

    def hints(self) -> list[str]:
        """What could have come next, each in the first of its wordings."""
        return [*dict.fromkeys(re.sub(r"(?<=\w)/[\w/-]+", "", each) for each in self.expected)]


@dataclass(frozen=True)
class Cursor:
    tokens: tuple[str, ...]
    progress: Progress = field(default_factory=Progress)
    #: Each place where it has put in words that the sentence leaves out, and how many.
    added: tuple[tuple[int, int], ...] = ()

    def word(self, at: int) -> str:
        return self.tokens[at].strip().lower() if 0 <= at < len(self.tokens) else ""

    def text(self, start: int, end: int | None = None) -> str:
        return "".join(self.tokens[start:end]).strip()

    def after(self, at: int, *options: str, hints: int = 1) -> int | None:
        """Where the first of these that is here ends. So many of them are offered as `hints`."""
        for n, option in enumerate(options):
            words = _words(option)
            for k, word in enumerate(words):
                if n < hints:
                    self.expect(at + k, "".join(words[k:]).strip())
                if self.word(at + k) not in forms_of(word):
                    break
            else:
                return at + len(words)
        return None

    def past(self, at: int, *options: str) -> int:
        """Skips any of these, if it is here."""
        return self.after(at, *options, hints=0) or at

    def values(self, at: int, word: Word) -> Iterator[tuple[int, Any]]:
        """Each way to read a value from here, the longest first."""
        for end in range(min(len(self.tokens), at + _LONGEST_NAME), at, -1):
            if re.fullmatch(word.pattern, text := self.text(at, end), re.IGNORECASE):
                try:
                    yield end, word.function(text)
                except ValueError as error:
                    self.complain(end, str(error))

    def again(self, words: Sequence[str], at: int) -> "Cursor":
        """The sentence with some words put in here. Positions before them stay as they are."""
        tokens = (*self.tokens[:at], *words, *self.tokens[at:])
        return replace(self, tokens=tokens, added=(*self.added, (at, len(words))))

    def expect(self, at: int, *hints: str) -> None:
        for start, count in reversed(self.added):
            if start <= at <= start + count:
                return
            at -= count * (at > start)
        if at > self.progress.at:
            self.progress.at, self.progress.expected = at, {}
        if at == self.progress.at:
            self.progress.expected |= dict.fromkeys(hints)

    def complain(self, end: int, cause: str, fix: str = "") -> None:
        known, end = self.progress.complaint, end - sum(count for _, count in self.added)
        if not known or end > known[0]:
            self.progress.complaint = end, Problem(cause, fix)

    def problem(self, with_hints: bool) -> Problem:
        """Why the sentence can't be read."""
        at, complaint = self.progress.at, self.progress.complaint
        if complaint and complaint[0] >= at:
            return complaint[1]
        hints, read, rest = self.progress.hints(), self.text(0, at), self.text(at)
        where = f'"{read}" was understood, but' if read else "Nothing was understood:"
        cause = f'{where} reading stopped at "{rest}".' if rest else f'"{read}" stops too soon.'
        firsts = {hint.lower().split()[0]: hint for hint in reversed(hints)}
        near = get_close_matches(self.word(at), firsts, 1, 0.75)
        guess = f'Did you mean "{firsts[near[0]]}"? ' if near and near[0] != self.word(at) else ""
        shown = ", ".join(f'"{each}"' for each in hints[:_HINTS]) + ", …" * (len(hints) > _HINTS)
        following = f"Next could come: {shown or 'nothing more'}." * with_hints
        return Problem(cause, f"{guess}{following}".strip())


_words = lru_cache(maxsize=4096)(tokens_of)
