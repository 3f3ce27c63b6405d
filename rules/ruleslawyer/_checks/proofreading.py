"""What an editor would check by hand: references, numbering, links and the glossary."""

from collections.abc import Iterator

from ruleslawyer._formats.citations import citations
from ruleslawyer._formats.link_targets import LinkTargets
from ruleslawyer._formats.markdown import shown, words_of
from ruleslawyer._formats.model import Entry, Spec
from ruleslawyer._formats.numbers import is_before, is_gap, parents_of
from ruleslawyer._formats.terms import never_used
from ruleslawyer._support.errors import Place, Problem, in_order
from ruleslawyer._support.text import quoted


def mistakes(spec: Spec) -> list[Problem]:
    """What is wrong whatever was meant."""
    return in_order([*_dead_references(spec), *_repeats(spec)])


def remarks(spec: Spec) -> list[Problem]:
    """What is worth a look, but may be meant."""
    return in_order([*_gaps(spec), *dead_links(spec), *_unused_terms(spec)])


def _dead_references(spec: Spec) -> Iterator[Problem]:
    what = {"faq": "The FAQ's entry", "errata": "The erratum", "glossary": "The glossary's entry"}
    for chapter in spec.chapters:
        names = {c.id: c.number or c.id for c in chapter.clauses}
        names |= {e.id: f"{what[chapter.kind]} {quoted(_name(e))}" for e in chapter.entries}
        for id in chapter.spans:
            for each in (each for each in citations(spec)[id] if not each.clause):
                cause = f"{names.get(id, 'This')} cites {each.number}, but there is no such rule."
                yield Problem(cause, place=each.place)


def _name(entry: Entry) -> str:
    return shown(entry.text) if entry.title.isdecimal() else entry.title


def _repeats(spec: Spec) -> Iterator[Problem]:
    firsts: dict[str, Place] = {}
    for clause in (each for each in spec.clauses.values() if each.number):
        if (first := firsts.setdefault(clause.number, clause.place)) != clause.place:
            yield Problem(
                f"The number {clause.number} is repeated from {first}.", place=clause.place
            )


def _gaps(spec: Spec) -> Iterator[Problem]:
    numbered = [each for each in spec.clauses.values() if each.number]
    last: dict[str, str] = {}
    for clause, parent in zip(numbered, parents_of(each.number for each in numbered), strict=True):
        before, last[parent] = last.get(parent, ""), clause.number
        if is_gap(clause.number, before, parent):
            cause = f"There is a gap in the numbering: {clause.number} follows {before or parent}."
            yield Problem(cause, place=clause.place)
        elif before and is_before(clause.number, before):
            yield Problem(f"{clause.number} is out of order, after {before}.", place=clause.place)


def dead_links(spec: Spec) -> Iterator[Problem]:
    """And anything else that a chapter has, but that can't be published."""
    targets = LinkTargets(spec)
    for chapter in spec.chapters:
        for span in (span for spans in chapter.spans.values() for span in spans):
            place, name = Place(chapter.path, span.line), quoted(span.target)
            if span.kind == "link" and targets.is_dead(span.target):
                yield Problem(f"The link to {name} leads nowhere.", "Mend it, or unlink it.", place)
            elif span.kind == "picture" and targets.is_missing(span.target):
                yield Problem(f"There is no picture {name}.", "Put it beside the chapter.", place)
            elif span.kind == "footnote" and f"^{span.target.lower()}" not in chapter.definitions:
                yield Problem(f"There is no footnote {name}.", "Write it in this chapter.", place)
            elif span.kind == "left out":
                cause = f"This row has more cells than its table, so {name} is left out."
                yield Problem(cause, "Add a column to the table's heading.", place)


def _unused_terms(spec: Spec) -> Iterator[Problem]:
    places: dict[str, Place] = {}
    texts: list[str] = []
    for chapter in spec.chapters:
        if chapter.kind == "glossary":
            places |= {item.title: item.place for item in chapter.items}
        else:
            texts += (*map(words_of, chapter.spans.values()), *(c.title for c in chapter.clauses))
    for term in never_used(spec.glossary, texts):
        place = places.get(term, Place(spec.folder / "game.toml"))
        yield Problem(f"The rules never use the glossary's term {quoted(term)}.", place=place)
