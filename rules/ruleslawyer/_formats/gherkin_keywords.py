"""Telling a mistyped Gherkin keyword from the first word of ordinary prose."""

import re
from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple, cast

from gherkin.dialect import DIALECTS
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

KeywordKind = Literal[
    "feature", "rule", "background", "scenario", "outline", "examples",
    "given", "when", "then", "and",
    "tags", "row", "doc_string", "prose", "blank",
]  # fmt: skip

_HEADINGS: dict[str, KeywordKind] = {
    "scenario": "scenario",
    "scenarioOutline": "outline",
    "background": "background",
    "examples": "examples",
    "rule": "rule",
    "feature": "feature",
}
_STEPS: dict[str, KeywordKind] = {
    "and": "and",  # first, because every kind of step lists "*"
    "but": "and",
    "given": "given",
    "when": "when",
    "then": "then",
}
HEADINGS = frozenset(_HEADINGS.values())
STEPS = frozenset(_STEPS.values())
_DIALECTS = cast(dict[str, dict[str, list[str]]], DIALECTS)

# English words that are one typo away from a step's keyword.
_OPENERS = re.compile("the|they|an|any|whenever")  # these start prose all the time
_WORDS = re.compile(
    "them|than|thin|ten|teen|hen|wren|thence|whence|give[sr]?|[bhlsw]and|end|add|aid|ant"
    "|[cghnopr]ut|b[aeio]t|bu[dgmnsy]|bu[nst]t"
)
_ENGLISH_TOO = re.compile(".{1,2}|Men|Sea|Ale|Den|Tad|Nor|Dan")  # other languages' step keywords
_DECORATION = re.compile(r"(?:[\W_]|\d)*+")  # bullets, numbers, quotes and emphasis
_WORD = re.compile(r"[^\W\d_]*")


class Guess(NamedTuple):
    """The keyword that a line seems to be meant to start with."""

    kind: KeywordKind
    keyword: str
    rest: str
    sure: bool = True  # no ordinary sentence starts in this way
    language: str = ""  # if the keyword is another language's


class Keywords:
    """The keywords of one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.headings = _keywords(language, _HEADINGS)
        self.steps = _keywords(language, _STEPS)

    def usual(self, kind: KeywordKind) -> str:
        """The keyword of this kind that a message should suggest."""
        key = next(key for key, each in (_HEADINGS | _STEPS).items() if each == kind)
        words = [word for word in _DIALECTS[self.language][key] if word != "* "]
        return words[-1] if kind == "scenario" else words[0]  # "Scenario" rather than "Example"

    def exact(self, text: str) -> Guess | None:
        """The keyword that Gherkin itself finds at the start of the line."""
        head, colon, rest = text.partition(":")
        if colon and head in self.headings:
            return Guess(self.headings[head], head, rest)
        for keyword, kind in self.steps.items():
            if text.startswith(keyword):
                return Guess(kind, keyword, text[len(keyword) :])
        return None

    def nearly_heading(self, text: str) -> Guess | None:
        """The heading's keyword that the line may be meant to start with."""
        text = _DECORATION.sub("", text, count=1)
        starts = {keyword: _start(text, keyword) for keyword in self.headings}
        if near := [k for k, start in starts.items() if _resembles(start.casefold(), k.casefold())]:
            keyword = max(near, key=lambda k: (k.count(" "), fuzz.ratio(starts[k].title(), k)))
            rest = text[len(starts[keyword]) :]
            has_colon = rest.lstrip(" *_#0123456789").startswith((":", "："))
            return Guess(self.headings[keyword], keyword, rest.lstrip(" :;-"), has_colon)
        head, colon, _ = text.partition(":")
        return self._foreign(text, [head], HEADINGS) if colon else None

    def nearly_step(self, text: str) -> Guess | None:
        """The step's keyword that the line may be meant to start with."""
        text = _DECORATION.sub("", text, count=1)
        is_english, typos = self.language == "en", []
        for keyword, kind in self.steps.items():
            start, meant = _start(text, keyword), keyword.strip().casefold()
            word, rest = start.casefold(), text[len(start) :].lstrip(" :,*_")
            if word == meant:
                return Guess(kind, keyword, rest)
            if is_english and _OPENERS.fullmatch(word):
                break
            if _resembles(word, meant) or (len(meant) > 3 and word.startswith(meant)):
                typos.append(Guess(kind, keyword, rest, is_english and not _WORDS.fullmatch(word)))
        starts = [" ".join(text.split(" ", 3)[:count]) for count in (3, 2, 1)]
        return typos[0] if typos else self._foreign(text, starts, STEPS)

    def _foreign(self, text: str, starts: list[str], kinds: Collection[str]) -> Guess | None:
        """The first of these starts of the text that is such a keyword in any language."""
        for start in starts:
            language, kind = _all_languages().get(start.strip(), ("", "prose"))
            if kind in kinds:
                return Guess(
                    kind, self.usual(kind), text[len(start) :].lstrip(":"), False, language
                )
        return None


def _keywords(language: str, kinds: dict[str, KeywordKind]) -> dict[str, KeywordKind]:
    """Longest first, as Gherkin tries them."""
    spec = _DIALECTS[language]
    found = {word: kind for key, kind in reversed(kinds.items()) for word in spec[key]}
    return dict(sorted(found.items(), key=lambda each: -len(each[0])))


@cache
def _all_languages() -> dict[str, tuple[str, KeywordKind]]:
    """The language and kind of every keyword, except those that could be English words."""
    # Where languages share a keyword, the last wins, so the most widely used come last.
    order = [*(each for each in DIALECTS if "-" not in each), "pt", "it", "es", "de", "fr", "en"]
    return {
        word.strip(): (language, kind)
        for language in order
        for word, kind in _keywords(language, _HEADINGS | _STEPS).items()
        if kind in HEADINGS or not _ENGLISH_TOO.fullmatch(word.strip())
    }


def _start(text: str, keyword: str) -> str:
    """As many words from the start of the text as the keyword has."""
    *words, last = text.split(" ", len(keyword.split()) - 1)
    return " ".join([*words, _WORD.findall(last[:40])[0]])


def _resembles(word: str, keyword: str) -> bool:
    """One typo is allowed, or a few in a long keyword."""
    if len(keyword) < 3 or abs(len(word) - len(keyword)) > 2:
        return word == keyword
    is_long = len(keyword) > 4 and (word[:1] == keyword[0] or len(keyword) > 7)
    return OSA.distance(word, keyword) <= 1 or (is_long and fuzz.ratio(word, keyword) >= 75)
