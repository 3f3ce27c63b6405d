"""Finds where a text uses the terms of a glossary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

_WORD = re.compile(r"\w+(?:-\w+)*")
_PIECE = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=...)(?:ies|ied|ing|ed|es|s|e|y)$")


class Terms:
    """With `any_case`, "Dead" is a term without its capital too. "unit" always has either."""

    def __init__(self, terms: Iterable[str], any_case: bool) -> None:
        self._by_first_word = defaultdict[str, list[tuple[str, re.Pattern[str]]]](list)
        for term in sorted(terms, key=len, reverse=True):
            if first := _WORD.match(term):
                form = rf"{re.escape(term)}(?:e?s)?(?![\w-])".replace("\\ ", " +")
                pattern = re.compile(form, re.I if any_case or term.islower() else 0)
                for ending in ("", "s", "es"):
                    self._by_first_word[first[0].lower() + ending].append((term, pattern))

    def uses(self, text: str) -> Iterator[tuple[str, re.Match[str]]]:
        """The longest term at each place, in the singular or the plural."""
        done = 0
        for word in _WORD.finditer(text) if self._by_first_word else ():
            for term, pattern in self._by_first_word.get(word[0].lower(), ()):
                if word.start() >= done and (found := pattern.match(text, word.start())):
                    done = found.end()
                    yield term, found


def never_used(terms: Iterable[str], texts: Iterable[str]) -> list[str]:
    """Any inflection counts, and so does any one of the names in "Win, Lose (obsolete)"."""
    names = {
        term: [
            stems for each in re.split("[,/]", re.sub(r"\(.*", "", term)) if (stems := _stems(each))
        ]
        for term in terms
    }
    wanted = {name for each in names.values() for name in each}
    starts, found = {name[:n] for name in wanted for n in range(1, len(name) + 1)}, set()
    for stems in map(_stems, texts) if wanted else ():
        for start in range(len(stems)):
            end = start + 1
            while end <= len(stems) and stems[start:end] in starts:
                found.add(stems[start:end])
                end += 1
    return [term for term, own in names.items() if own and found.isdisjoint(own)]


def _stems(text: str) -> tuple[str, ...]:
    words = _PIECE.findall(text.casefold())
    stems = {word: re.sub(r"(.)\1$", r"\1", _ENDING.sub("", word)) for word in {*words}}
    return tuple(map(stems.__getitem__, words))
