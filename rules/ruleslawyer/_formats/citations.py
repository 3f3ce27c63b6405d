"""Every place where a spec's text cites a rule, and the rule that it names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ruleslawyer._formats.model import Chapter, Entry, Span, Spec
from ruleslawyer._formats.references import Numbering
from ruleslawyer._support.errors import Place


@dataclass(frozen=True)
class Citation:
    number: str  # empty if the rule is cited by its id
    clause: str  # empty if there is no such rule
    place: Place
    span: int  # which of its text's spans it is in, and where
    start: int
    end: int


@lru_cache(maxsize=4)
def citations(spec: Spec) -> dict[str, list[Citation]]:
    """By the id of the clause or the entry that makes them, or else by the chapter's file."""
    numbering = Numbering(spec.clauses.values())

    def within(span: Span, at: int, place: Place) -> Iterator[Citation]:
        named = span.text if span.kind == "code" else span.target.partition("#")[2]
        if named in spec.clauses:
            yield Citation("", named, place, at, 0, len(span.text))
        for each in numbering.within(span):
            line = Place(place.path, place.line + span.text.count("\n", 0, each.start))
            yield Citation(each.number, each.clause, line, at, each.start, each.end)

    return {
        id: [c for at, s in enumerate(spans) for c in within(s, at, Place(chapter.path, s.line))]
        for chapter in spec.chapters
        for id, spans in chapter.spans.items()
    }


@lru_cache(maxsize=4)
def entries_citing(spec: Spec) -> dict[str, list[tuple[Chapter, Entry]]]:
    """The items of the FAQ and of the list of errata, by each clause that they cite."""
    found: dict[str, list[tuple[Chapter, Entry]]] = {}
    for chapter in (each for each in spec.chapters if each.kind in ("faq", "errata")):
        for item in chapter.items:
            for id in dict.fromkeys(each.clause for each in citations(spec)[item.id]):
                found.setdefault(id, []).append((chapter, item))
    return found
