"""The clauses as amendments word them, add to them and withdraw them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ruleslawyer._formats.model import Amendment, Chapter, Clause, Spec
from ruleslawyer._support.text import plain

WITHDRAWN = "Withdrawn."


def amended_clauses(clauses: Mapping[str, Clause], amendments: Sequence[Amendment]) -> list[Clause]:
    """A new clause goes at the end of its chapter, or of the book."""
    ruled = {id for each in amendments for id in each.rules}
    found, amendments = list(clauses.values()), [a for a in amendments if not a.is_adopted]
    for amendment in amendments:
        for clause in _added_by(amendment, {each.id: each for each in found}):
            chapter = clause.id.partition(".")[0]
            own = [n for n, each in enumerate(found) if each.id.partition(".")[0] == chapter]
            found.insert(own[-1] + 1 if own else len(found), clause)
    texts = {id: WITHDRAWN for each in amendments for id in each.withdraw}
    texts |= {id: "" for each in amendments for id in each.lifts if id in each.rules}
    texts |= {id: text for each in amendments for id, text in each.text.items()}
    for each in amendments:
        for id in (id for id in each.rules if id not in each.text):
            old = texts.get(id, clauses[id].text if id in clauses else "")
            joint = "\n\n" if "\n\n" in old or not old.endswith(".") else " "
            texts[id] = joint.join(filter(None, [old, " ".join(map(_sentence, each.rules[id]))]))
    return [
        replace(c, text=texts.get(c.id, c.text), no_effect="" if c.id in ruled else c.no_effect)
        for c in found
    ]


def with_added(spec: Spec, clauses: Mapping[str, Clause]) -> Spec:
    """The spec, with a place in some chapter for each of these clauses that it lacks."""
    if not (added := [clause for id, clause in clauses.items() if id not in spec.clauses]):
        return spec
    homes = {c.id.partition(".")[0]: each.path for each in spec.chapters for c in each.clauses}
    extra = Chapter("Added by errata", "", (), spec.folder / "added.md")
    chapters = []
    for chapter in (*spec.chapters, extra):
        own = [c for c in added if homes.get(c.id.partition(".")[0], extra.path) == chapter.path]
        if own or chapter is not extra:
            chapters.append(replace(chapter, clauses=(*chapter.clauses, *own)))
    every = {clause.id: clause for chapter in chapters for clause in chapter.clauses}
    return replace(spec, chapters=tuple(chapters), clauses=every)


def _added_by(amendment: Amendment, clauses: Mapping[str, Clause]) -> Iterator[Clause]:
    for id in (id for id in {**amendment.rules, **amendment.text} if id not in clauses):
        title = id.partition(".")[2].replace("-", " ").capitalize()
        place = amendment.place("rules" if id in amendment.rules else "text", id)
        yield Clause(id, title, "", f"Added by {amendment.name}", place)


def _sentence(text: str) -> str:
    text = plain(text).rstrip(".!")
    return f"{text[0].upper()}{text[1:]}."
