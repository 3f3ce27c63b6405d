"""One edition's rules, as the words that a reader sees and the references among them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ruleslawyer._editions.pairing import PrintedRule
from ruleslawyer._formats.citations import Citation, citations
from ruleslawyer._formats.model import Chapter, Entry, Span, Spec
from ruleslawyer._formats.references import Numbering
from ruleslawyer._support.text import plain

_WORD = re.compile(r"\w+")


class Passage(NamedTuple):
    """A text, cut at each reference by number. The even parts are the words between them."""

    parts: list[str]
    cited: list[Citation]

    def __str__(self) -> str:
        return " ".join("".join(self.parts).split())


class Edition:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.numbering = spec, Numbering(spec.clauses.values())
        self.passages = {
            id: _passage(spans, citations(spec)[id])
            for chapter in spec.chapters
            for id, spans in chapter.spans.items()
        }
        self.rules = [*self._rules()]

    def label(self, id: str) -> str:
        """Its number as printed, or else its title."""
        return self.spec.numbers[id] or self.spec.clauses[id].title

    def text(self, id: str, words: str = "") -> str:
        """Its title, and these words or else its own."""
        title, text = self.spec.clauses[id].title, words or str(self.passages[id])
        return f"{title}: {text}" if title and text else title or text

    def entries(self) -> Mapping[tuple[str, str], tuple[Chapter, Entry]]:
        """By their kinds, and their questions or their terms. An erratum goes by its words."""
        return {
            (c.kind, self._key(e.id, e.title, c.kind == "errata")): (c, e)
            for c in self.spec.chapters
            for e in c.entries
        }

    def _key(self, id: str, title: str, by_its_text: bool) -> str:
        return plain(str(self.passages[id]) if by_its_text else title).casefold()

    def _rules(self) -> Iterator[PrintedRule]:
        above: list[tuple[int, PrintedRule]] = []
        for at, clause in enumerate(self.spec.clauses.values()):
            title = " ".join(_WORD.findall(clause.title.casefold()))
            text = " 0ref ".join(self.passages[clause.id].parts[::2]).casefold()
            rule = PrintedRule(
                clause.id, self.label(clause.id), title, (*title.split(), *_WORD.findall(text)), at
            )
            above = [each for each in above if each[0] < clause.depth]
            if above:
                rule.parent, rule.place = above[-1][1], len(above[-1][1].children)
                rule.parent.children.append(rule)
            above.append((clause.depth, rule))
            yield rule


def _passage(spans: Sequence[Span], cited: Sequence[Citation]) -> Passage:
    by_span = defaultdict[int, list[Citation]](list)
    for each in (each for each in cited if each.number):
        by_span[each.span].append(each)
    parts = [""]
    for at, span in enumerate(spans):
        done = 0
        for each in by_span.get(at, ()):
            parts[-1] += span.text[done : each.start]
            parts += [span.text[each.start : each.end], ""]
            done = each.end
        parts[-1] += span.text[done:]
    return Passage(parts, [each for own in by_span.values() for each in own])
