"""A chapter of the rules: Markdown with a heading for each clause."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from ruleslawyer._formats.chapter_lines import ChapterLine, read_tree
from ruleslawyer._formats.clause_notes import is_note, read_notes
from ruleslawyer._formats.model import Chapter, ChapterKind, Clause, Entry, Span
from ruleslawyer._formats.numbers import NUMBER
from ruleslawyer._support.errors import Place, Problem, unknown
from ruleslawyer._support.text import plain, quoted

CLAUSE_ID = re.compile(r"[A-Z][A-Z0-9-]*\.[a-z0-9][a-z0-9-]*")
A_HEADING = "it is a heading"  # why a clause with no text has no effect on play

_HEADING = re.compile(rf"(?:(?P<number>{NUMBER}) )?(?P<id>{CLAUSE_ID.pattern})(?:: (?P<title>.+))?")
_NEARLY_HEADING = re.compile(
    r"##(?!#)|# "  # these two levels are kept for clauses and for the title
    r"|#++[ *_`]*+(?:[^\W\d][\w-]++\.[\w-]|[A-Z][A-Z0-9-]++[ ._-]++[a-z][\w-]*+ ?:)"
    rf"|[\\#*_ ]*+{CLAUSE_ID.pattern}[*_ ]*+:"
)
_ID = re.compile(r"[^\W\d][\w-]*+\.[\w-]+")
_Lines = Sequence[ChapterLine]


def scan_chapter(text: str, path: Path, problems: list[Problem]) -> Chapter:
    """As much of a chapter as can be read. What is wrong with the rest is added to `problems`."""
    return _Reader(text, path, problems).chapter()


class _Reader:
    def __init__(self, text: str, path: Path, problems: list[Problem]) -> None:
        self.path, self.problems = path, problems
        self.tree = read_tree(text, path, problems)
        self.settings = self._settings()
        self.imported: str = self.settings.get("imported", "")
        self.kind: ChapterKind = self.settings.get("kind", "rules")
        self.spans: dict[str, tuple[Span, ...]] = {}
        self.footnotes: list[ChapterLine] = []  # those that are in no clause's text

    def chapter(self) -> Chapter:
        title, lines = self._titled()
        introduction, *sections = self._sections(lines)
        for line in introduction:
            if line.text.startswith(("*", "_")) and is_note(line):
                fix = 'Put a heading such as "## CHAPTER.slug: Title" above its text.'
                self._refuse(line, "This note is in no clause.", fix)
        clauses, entries = list[Clause](), list[Entry]()
        for heading, *under in sections:
            if self.kind != "rules" and heading.level and not self._match(heading):
                entries.append(self._entry(heading, under, len(entries) + 1))
            elif clause := self._clause(heading, under):
                clauses.append(clause)
        self.spans[self.path.name] = _spans([*introduction, *self.footnotes])
        self._check_footnotes()
        return Chapter(
            title,
            _markdown(introduction),
            tuple(clauses),
            self.path,
            self.kind,
            tuple(entries),
            self.imported,
            self.settings.get("coverage") == "partial",
            self.tree.definitions,
            _markdown(self.footnotes),
            self.spans,
        )

    def _settings(self) -> dict[str, Any]:
        """Front matter may hold other programs' keys too."""
        if not self.tree.front_matter:
            return {}
        import yaml  # few chapters need it

        place = Place(self.path, 1)
        try:
            data = yaml.load(self.tree.front_matter, yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            data = None
        if not isinstance(data, dict):
            fix = 'Write "key: value" on each line, with quotes round a value that has a colon.'
            self.problems.append(Problem("This front matter can't be read.", fix, place))
            return {}
        settings = {key: value for key, value in data.items() if isinstance(value, str)}
        for key, known in (("kind", get_args(ChapterKind)), ("coverage", ("partial", "full"))):
            if settings.get(key, known[0]) not in known:
                self.problems.append(unknown(key, settings.pop(key), known, place))
        return settings

    def _titled(self) -> tuple[str, _Lines]:
        """An imported chapter's title may be the heading of a clause as well."""
        lines = self.tree.lines
        first = next((e for e in lines if e.text and e.kind != "comment"), lines[0])
        if first.level != 1:
            if "title" not in self.settings:
                fix = 'Start it with a line such as "# Movement".'
                self._refuse(first, "This chapter has no title.", fix)
            return self.settings.get("title", ""), lines
        if self.imported and (found := self._match(first)):
            return found["title"] or found["number"] or found["id"], lines[first.number - 1 :]
        return self._words(first), lines[first.number :]

    def _sections(self, lines: _Lines) -> list[list[ChapterLine]]:
        """The introduction, and then each heading with the lines under it."""
        sections: list[list[ChapterLine]] = [[]]
        for line in lines:
            if self._is_a_boundary(line):
                sections.append([])
            if line.kind != "heading" or line.level or len(sections[-1]) > 1:
                sections[-1].append(line)  # but not the underline of the section's own heading
        return sections

    def _is_a_boundary(self, line: ChapterLine) -> bool:
        if line.kind not in ("text", "heading"):
            return False
        if self.imported:  # a publisher's own headings and sentences may look like anything
            return bool(line.level) and (line.level <= 2 or bool(self._match(line)))
        return bool(_NEARLY_HEADING.match(line.text) or (line.level and self._match(line)))

    def _words(self, heading: ChapterLine) -> str:
        words = heading.title if heading.level else heading.text.removeprefix("## ")
        return words if self.imported else plain(words)

    def _match(self, heading: ChapterLine) -> re.Match[str] | None:
        if not (found := _HEADING.fullmatch(self._words(heading))):
            return None
        is_second_level = heading.level == 2 or heading.text.startswith("## ")
        is_usual = is_second_level and (found["title"] or found["number"])
        return found if is_usual or (heading.level and (self.imported or found["number"])) else None

    def _clause(self, heading: ChapterLine, lines: _Lines) -> Clause | None:
        place = Place(self.path, heading.number)
        if not (found := self._match(heading)):
            fix = (
                'Write "## CHAPTER.slug: Title", in those letter cases, or "###" for a subheading.'
            )
            self._refuse(heading, f"{quoted(heading.text)} isn't a clause heading.", fix)
            # Keep the id, or else every reference to it would be reported too.
            meant = _ID.search(heading.text.lstrip("#*_ "))
            return Clause(meant[0], "", "", "", place) if meant else None
        id, number, title = found["id"], found["number"] or "", found["title"] or ""
        end = next((at for at, line in enumerate(lines) if self._is_note(line)), len(lines))
        notes = read_notes([*lines[end:]], self.path, self.problems)
        self.spans[id] = _spans(lines[:end])
        self.footnotes += (e for e in lines[end:] if e.kind == "definition")
        cited = self.imported and ", ".join(filter(None, (self.imported, number or title)))
        clause = Clause(
            id,
            title,
            _markdown(lines[:end]),
            notes.get("source", cited),
            place,
            notes.get("no_effect", ""),
            "not_covered" in notes,
            number,
            (heading.level or 2) - 1,
        )
        if not clause.text and (self.imported or number):
            return replace(clause, no_effect=A_HEADING)
        self.problems += _faults(clause, "no_effect" in notes)
        return clause

    def _is_note(self, line: ChapterLine) -> bool:
        """In an imported chapter only italics make one, as a rule may well begin "Source:"."""
        return is_note(line) and (not self.imported or line.text[0] in "*_")

    def _entry(self, heading: ChapterLine, lines: _Lines, count: int) -> Entry:
        key = f"{self.path.name}#{count}"
        self.spans[key] = _spans(lines if self.kind == "glossary" else [heading, *lines])
        return Entry(key, heading.title, _markdown(lines), Place(self.path, heading.number))

    def _check_footnotes(self) -> None:
        cited = {
            s.target.lower() for own in self.spans.values() for s in own if s.kind == "footnote"
        }
        for line in self.footnotes:
            if (label := re.match(r"\[\^(.+?)\]:", line.text)) and label[1].lower() not in cited:
                fix = f"Put [^{label[1]}] where it belongs, or delete it."
                self._refuse(line, "Nothing refers to this footnote.", fix)

    def _refuse(self, line: ChapterLine, cause: str, fix: str) -> None:
        self.problems.append(Problem(cause, fix, Place(self.path, line.number)))


def _faults(clause: Clause, has_no_effect: bool) -> Iterator[Problem]:
    id, place = clause.id, clause.place
    if not clause.text:
        yield Problem(f"{id} has no text.", "Write the rule under it.", place)
    if not clause.source:
        fix = 'End it with a line such as "*Source: Rulebook, page 4.*".'
        yield Problem(f"{id} has no source.", fix, place)
    if has_no_effect and not clause.no_effect:
        cause = f"{id} doesn't say why it has no effect on play."
        yield Problem(cause, 'Write "*No effect on play: the reason.*".', place)
    if has_no_effect and clause.not_covered:
        cause = f"{id} is marked both as having no effect and as not yet covered."
        yield Problem(cause, "Delete one of the two notes.", place)


def scan_wording(text: str, path: Path, problems: list[Problem]) -> tuple[Span, ...]:
    """For the whole text of one clause. It has the problems that it would have in a chapter."""
    lines = read_tree(text, path, problems).lines
    for line in lines:
        if line.kind in ("text", "heading") and _NEARLY_HEADING.match(line.text):
            cause = f"{quoted(line.text)} would begin another clause."
            problems.append(Problem(cause, 'Word each clause by itself, or write "###".'))
        elif is_note(line):
            cause = f"{quoted(line.text)} is a note, which can't be part of a clause's wording."
            problems.append(Problem(cause, 'Delete it. An erratum has "source" and "note" keys.'))
    if not plain(text):
        problems.append(Problem("This wording is empty.", "Write the rule."))
    return _spans(lines)


def repeated_ids(clauses: list[Clause]) -> Iterator[Problem]:
    firsts: dict[str, Clause] = {}
    for clause in clauses:
        if (first := firsts.setdefault(clause.id, clause)) is not clause:
            cause = f"The id {clause.id} is already used at {first.place}."
            yield Problem(cause, "Give this clause an id of its own.", clause.place)


def _spans(lines: _Lines) -> tuple[Span, ...]:
    return tuple(span for line in lines for span in line.spans)


def _markdown(lines: _Lines) -> str:
    return "\n".join(line.raw for line in lines).strip("\n")
