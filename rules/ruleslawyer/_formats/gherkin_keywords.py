"""Telling a mistyped Gherkin keyword from the first word of ordinary prose."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from typing import Literal, NamedTuple, cast

from gherkin.dialect import DIALECTS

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
LANGUAGES = tuple(DIALECTS)

# English words that are one slip away from a step's keyword.
_OPENERS = re.compile("the|they|an|any|whenever")  # these start prose all the time
_WORDS = re.compile(
    "them|than|thin|ten|teen|hen|wren|thence|whence|give[sr]?|[bhlsw]and|end|add|aid|ant"
    "|[cghnopr]ut|b[aeio]t|bu[dgmnsy]|bu[nst]t"
)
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
        words = [word for word in _dialect(self.language)[key] if word != "* "]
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
        text = _undecorated(text)
        starts = {keyword: _start(text, keyword) for keyword in self.headings}
        if near := [k for k, start in starts.items() if _resembles(start.casefold(), k.casefold())]:
            keyword = max(near, key=lambda k: (k.count(" "), _likeness(starts[k].title(), k)))
            rest = text[len(starts[keyword]) :]
            has_colon = rest.lstrip(" *_#0123456789").startswith((":", "："))
            return Guess(self.headings[keyword], keyword, rest.lstrip(" :;-"), has_colon)
        head, colon, rest = text.partition(":")
        if colon and (foreign := _foreign_headings().get(head.strip())):
            return Guess(foreign[1], self.usual(foreign[1]), rest, False, foreign[0])
        return None

    def nearly_step(self, text: str) -> Guess | None:
        text = _undecorated(text)
        guesses = list(self._step_guesses(text))
        return min(guesses, key=lambda each: each[0])[1] if guesses else self._foreign_step(text)

    def _step_guesses(self, text: str) -> Iterator[tuple[int, Guess]]:
        """Each keyword that might be meant, after its distance from what is written."""
        for keyword, kind in self.steps.items():
            start, meant = _start(text, keyword), keyword.strip().casefold()
            word, rest = start.casefold(), text[len(start) :].lstrip(" :,*_")
            is_english = self.language == "en"
            if word == meant:
                yield 0, Guess(kind, keyword, rest)
            elif is_english and _OPENERS.fullmatch(word):
                return
            elif _resembles(word, meant) or (len(meant) > 3 and word.startswith(meant)):
                yield 1, Guess(kind, keyword, rest, is_english and not _WORDS.fullmatch(word))

    def _foreign_step(self, text: str) -> Guess | None:
        words = text.split(" ", 3)
        for start in (" ".join(words[:3]), " ".join(words[:2]), words[0]):
            if foreign := _foreign_steps().get(start):
                language, kind = foreign
                return Guess(kind, self.usual(kind), text[len(start) :], False, language)
        return None


def _dialect(language: str) -> dict[str, list[str]]:
    return cast(dict[str, list[str]], DIALECTS[language])


def _keywords(language: str, kinds: dict[str, KeywordKind]) -> dict[str, KeywordKind]:
    """Longest first, as Gherkin tries them."""
    spec = _dialect(language)
    found = {word: kind for key, kind in reversed(kinds.items()) for word in spec[key]}
    return dict(sorted(found.items(), key=lambda each: -len(each[0])))


def _everywhere(kinds: dict[str, KeywordKind]) -> dict[str, tuple[str, KeywordKind]]:
    # Where languages share a keyword, the more widely used is the better guess.
    order = [*(each for each in LANGUAGES if "-" not in each), "pt", "it", "es", "de", "fr", "en"]
    return {
        word.strip(): (language, kind)
        for language in order
        for word, kind in _keywords(language, kinds).items()
    }


@cache
def _foreign_headings() -> dict[str, tuple[str, KeywordKind]]:
    return _everywhere(_HEADINGS)


@cache
def _foreign_steps() -> dict[str, tuple[str, KeywordKind]]:
    """Without the shortest, such as "A", "I" and "Men", which are English words too."""
    english = ("Men", "Sea", "Ale", "Den", "Tad", "Nor", "Dan")
    found = _everywhere(_STEPS).items()
    return {word: each for word, each in found if len(word) > 2 and word not in english}


def _undecorated(text: str) -> str:
    return _DECORATION.sub("", text, count=1)


def _start(text: str, keyword: str) -> str:
    """As many words from the start of the text as the keyword has."""
    *words, last = text.split(" ", len(keyword.split()) - 1)
    return " ".join([*words, _WORD.findall(last[:40])[0]])


def _resembles(word: str, keyword: str) -> bool:
    if len(keyword) < 3 or abs(len(word) - len(keyword)) > 2:
        return word == keyword
    long_enough = len(keyword) > 4 and (word[:1] == keyword[0] or len(keyword) > 7)
    return _one_slip(word, keyword) or (long_enough and _likeness(word, keyword) >= 0.75)


def _likeness(word: str, keyword: str) -> float:
    return SequenceMatcher(None, word, keyword).ratio()


def _one_slip(word: str, keyword: str) -> bool:
    """Whether at most one letter is added, dropped, changed or swapped with its neighbour."""
    while word and keyword and word[0] == keyword[0]:
        word, keyword = word[1:], keyword[1:]
    while word and keyword and word[-1] == keyword[-1]:
        word, keyword = word[:-1], keyword[:-1]
    return max(len(word), len(keyword)) <= 1 or (len(word) == 2 and word == keyword[::-1])
