"""A publisher's file as chapters, and an account of where its words went."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from urllib.parse import unquote

from ruleslawyer._formats.chapters import scan_chapter
from ruleslawyer._formats.markdown import words_of
from ruleslawyer._formats.model import Chapter, Spec
from ruleslawyer._formats.numbers import is_number
from ruleslawyer._formats.spec import terms_in
from ruleslawyer._importing.blocks import Block, Manuscript, Run
from ruleslawyer._importing.entries import with_entries
from ruleslawyer._importing.ids import give_ids
from ruleslawyer._importing.named_lists import kind_of
from ruleslawyer._importing.outline import Section, sections_of
from ruleslawyer._importing.read import read_manuscript
from ruleslawyer._importing.to_markdown import escaped, markdown_of
from ruleslawyer._support.errors import Place, Problem, input_error, refuse
from ruleslawyer._support.limits import CHAPTER_BYTES
from ruleslawyer._support.text import quoted

FAQ_FILES = "faq-"  # how the names of the chapters from a separate FAQ begin
_WORD = re.compile(r"[^\W_]+")


@dataclass
class Book:
    """One file. `texts` may give a clause's Markdown, in place of the file's own."""

    path: Path
    manuscript: Manuscript
    sections: list[Section]
    prefix: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.manuscript.title or re.sub("[-_]", " ", self.path.stem).title()

    def files(self) -> dict[str, str]:
        """The text of each chapter, by the name of its file."""
        anchors = {anchor: own.id for own in self.sections if own.id for anchor in own.anchors}
        chapters: list[tuple[Section, list[str]]] = []
        head, size = self.sections[0], 0
        for own in self.sections:
            is_a_chapter = not own.depth and bool(own.title)
            if is_a_chapter or (not own.depth and head.title):
                head = own
            if own is head or (
                size > CHAPTER_BYTES and (own.depth <= 1 or size > 2 * CHAPTER_BYTES)
            ):
                chapters.append(
                    (head, [] if is_a_chapter else [f"# {escaped(self._name(head, own))}"])
                )
                size = 0
            chapters[-1][1].append(text := self._section(own, anchors, bool(head.title)))
            size += len(text.encode("utf-8", "replace"))
        width = max(2, len(str(len(chapters))))
        return {
            f"{self.prefix}{n:0{width}}-{_file_name(head.title)}.md": self._chapter(head, parts)
            for n, (head, parts) in enumerate(chapters, 1)
        }

    def _name(self, head: Section, first: Section) -> str:
        name = f"{head.number} {head.title}".strip() if head.title else "Rules"
        return name if first is head else f"{name}, from {first.number or first.title}"

    def _chapter(self, head: Section, parts: list[str]) -> str:
        settings = [
            f"imported: {json.dumps(self.path.name, ensure_ascii=False)}",
            "coverage: partial",
        ]
        settings += [f"kind: {head.kind}"] * (head.kind != "rules")
        return "\n".join(["---", *settings, "---", "", "\n\n".join(parts), ""])

    def _section(self, own: Section, anchors: Mapping[str, str], is_in_a_chapter: bool) -> str:
        title = re.sub("#$", r"\\#", escaped(own.title))
        name = f"{own.number} {own.id}".strip() + f": {title}" * bool(title)
        marks = "#" * min(6, own.depth + 1 + (not is_in_a_chapter))
        text = self.texts.get(own.id) or markdown_of(own.blocks, anchors)
        heading = f"{marks} {name if own.id else title}"
        return "\n\n".join(filter(None, (heading, text, self.notes.get(own.id))))


def read_book(path: Path, is_faq: bool = False) -> Book:
    manuscript = read_manuscript(path)
    if is_faq:
        _put_under_a_heading(manuscript)
    sections = [*with_entries(sections_of(manuscript), manuscript)]
    if is_faq and not any(each.is_entry for each in sections):
        fix = 'End each question with "?", or begin it with "Q:".'
        raise input_error("There are no questions or errata in this file.", fix, Place(path))
    manuscript.remarks += _broken_references(manuscript)
    first = sections[0]
    opening = first.title or (first.blocks[0].text if first.blocks else "")
    is_fit = not first.number and 0 < len(opening) < 80
    manuscript.title = manuscript.title or (opening if is_fit else "")
    if not first.title and not first.number:
        first.title = manuscript.title or "Introduction"
    return Book(path, manuscript, sections, FAQ_FILES * is_faq)


def _broken_references(manuscript: Manuscript) -> Iterator[str]:
    """Those that have no number, and so that `check` couldn't find later."""
    anchors = {anchor for block in manuscript.blocks for anchor in block.anchors}
    for block in manuscript.blocks:
        if re.search(r"Error! (?:Reference source|Bookmark) not", block.text):
            yield f"{quoted(block.text)} has a cross-reference that Word has lost."
        for run in (run for run in block.runs if run.link[:1] == "#" and run.link[1:]):
            if unquote(run.link[1:]) not in anchors and not is_number(run.text.strip()):
                yield f"The link from {quoted(run.text)} leads nowhere, and was dropped."


def read_books(rules: Path, faq: Path | None, taken: Collection[str] = ()) -> list[Book]:
    books = [read_book(rules), *([read_book(faq, is_faq=True)] if faq else [])]
    give_ids(clauses_in(books), taken)
    return books


def clauses_in(books: Sequence[Book]) -> list[Section]:
    """The heading of an FAQ or a glossary is none, unless it has a number."""
    sections = (each for book in books for each in book.sections if not each.is_entry)
    return [each for each in sections if each.kind == "rules" or each.number or each.depth]


def _put_under_a_heading(faq: Manuscript) -> None:
    """Its own headings are then topics or questions, except for those that name a list."""
    for block in (each for each in faq.blocks if each.kind == "heading"):
        block.level = 1 if kind_of(block.text) != "rules" else block.level + 1
        if not block.text:  # an item of a YAML list, which has only its place for a name
            block.runs, block.text = [Run(block.number)], block.number
        block.number = ""
    if faq.blocks[0].level != 1:
        is_asked = any("?" in block.text for block in faq.blocks)
        faq.blocks.insert(0, Block("heading", [Run("FAQ" if is_asked else "Errata")], 1))


def spec_of(books: Sequence[Book], folder: Path, files: Mapping[str, str]) -> Spec:
    """What the chapters are read as, before they are written to that folder."""
    problems: list[Problem] = []
    chapters = tuple(scan_chapter(text, folder / name, problems) for name, text in files.items())
    clauses = {clause.id: clause for chapter in chapters for clause in chapter.clauses}
    if not clauses:
        fix = "Import the rulebook, and give this with --faq."
        raise input_error("This has only an FAQ, errata or a glossary.", fix, Place(books[0].path))
    refuse(problems)
    title = books[0].title
    return Spec(folder.name, title, "", folder, chapters, clauses, {}, {}, terms_in(chapters), {})


def files_of(books: Sequence[Book]) -> dict[str, str]:
    return {name: text for book in books for name, text in book.files().items()}


@dataclass(frozen=True)
class WordCount:
    """Of the words in the files: those in clauses, those in other parts, and those left out."""

    in_clauses: int
    elsewhere: int
    left_out: dict[str, list[str]]

    @property
    def total(self) -> int:
        cut = (text for texts in self.left_out.values() for text in texts)
        return self.in_clauses + self.elsewhere + sum(1 for _ in _words(cut))


def count_words(books: Sequence[Book], spec: Spec) -> WordCount:
    """The chapters are read back, so a word that they lack is listed whatever became of it."""
    left_out: dict[str, list[str]] = {}
    for reason, texts in (each for book in books for each in book.manuscript.left_out.items()):
        left_out |= {reason: [*left_out.get(reason, ()), *texts]} if texts else {}
    blocks = (block for book in books for block in book.manuscript.blocks)
    read = Counter(
        _words(re.sub(r"^\d{1,3}[.)] ", "", b.text) if b.is_item else b.text for b in blocks)
    )
    in_clauses = Counter(_words(chain(*map(_in_clauses, spec.chapters)))) & read
    others = Counter(_words(chain(*map(_elsewhere, spec.chapters)))) & (read - in_clauses)
    if lost := read - in_clauses - others - Counter(_words(chain(*left_out.values()))):
        left_out["words that found no place"] = [*lost.elements()]
    return WordCount(in_clauses.total(), others.total(), left_out)


def _in_clauses(chapter: Chapter) -> Iterator[str]:
    """With each number twice, as it may have gained its chapter's letter."""
    return (
        f"{c.number} {c.number[1:]} {c.title} {words_of(chapter.spans[c.id])}"
        for c in chapter.clauses
    )


def _elsewhere(chapter: Chapter) -> Iterator[str]:
    yield f"{chapter.title} {words_of(chapter.spans[chapter.path.name])}"
    yield from (f"{e.title} {words_of(chapter.spans[e.id])}" for e in chapter.entries)


def _words(texts: Iterator[str]) -> Iterator[str]:
    return (word for text in texts for word in _WORD.findall(text))


def _file_name(title: str) -> str:
    return "-".join(_WORD.findall(title.lower())[:5])[:40] or "rules"
