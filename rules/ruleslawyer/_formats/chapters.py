"""A chapter of the rules: Markdown with a heading for each clause."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from ruleslawyer._formats.model import TABLES, Chapter, Clause
from ruleslawyer._support.errors import Place, Problem
from ruleslawyer._support.text import plain, quoted

CLAUSE_ID = re.compile(r"[A-Z][A-Z0-9-]*\.[a-z0-9][a-z0-9-]*")
PARAMETER_LINK = re.compile(r"\[(?P<shown>[^][]*)\]\(game\.toml#(?P<name>[^][()\s]*)\)")

_REFERENCE = re.compile(rf"`({CLAUSE_ID.pattern})`")
_FILE_SUFFIXES = (".md", ".toml", *TABLES, ".py", ".feature", ".txt", ".pdf")
_TITLE = re.compile(r"# (.+?)(?: #+)?")
_HEADING = re.compile(rf"## (?P<id>{CLAUSE_ID.pattern}): (?P<title>.+?)(?: #+)?")
_NEARLY_HEADING = re.compile(
    r"##(?!#)|# "  # these two levels are kept for clauses and for the title
    r"|#++[ *_`]*+(?:[^\W\d][\w-]++\.[\w-]|[A-Z][A-Z0-9-]++[ ._-]++[a-z][\w-]*+ ?:)"
    rf"|[\\#*_ ]*+{CLAUSE_ID.pattern}[*_ ]*+:"
)
_ID = re.compile(r"[^\W\d][\w-]*+\.[\w-]+")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_NOTE = re.compile(
    r"[*_]*+(?:(?P<source>sources?)[*_ ]*+:|(?P<no_effect>no effect on play)[*_ ]*+(?:[:.-]|$)"
    r"|(?P<not_covered>not yet covered)[*_. ]*+$)",
    re.IGNORECASE,
)
#: Text that follows the italics of a note on the same line.
_RUNS_ON = re.compile(r"(?:\.[*_]+ |\w[*_]+\. |\w[*_]+ (?=[A-Z][a-z]* ))(?P<rest>.*\w.*)")


class _ChapterLine(NamedTuple):
    number: int
    raw: str
    text: str  # in plain typography; a line of a code block is replaced by a fence


def scan_chapter(text: str, path: Path, problems: list[Problem]) -> Chapter:
    """As much of a chapter as can be read. What is wrong with the rest is added to `problems`."""
    lines = list(_lines(text, path, problems))
    first = next((line for line in lines if line.text), lines[0])
    if title := _TITLE.fullmatch(first.text):
        lines = lines[first.number :]
    else:
        fix = 'Start it with a line such as "# Movement".'
        problems.append(Problem("This chapter has no title.", fix, Place(path, first.number)))
    introduction, *sections = _sections(lines)
    for line in introduction:
        if line.text.startswith(("*", "_")) and _NOTE.match(line.text):
            fix = 'Put a heading such as "## CHAPTER.slug: Title" above its text.'
            problems.append(Problem("This note is in no clause.", fix, Place(path, line.number)))
    clauses = [clause for each in sections if (clause := _clause(each, path, problems))]
    return Chapter(title[1] if title else "", _markdown(introduction), tuple(clauses), path)


def check_clause_text(text: str, path: Path) -> list[Problem]:
    """What would keep this from being the whole text of one clause, were it in a chapter."""
    problems: list[Problem] = []
    for line in list(_lines(text, path, problems)):
        if _NEARLY_HEADING.match(line.text):
            cause = f"{quoted(line.text)} would begin another clause."
            problems.append(Problem(cause, 'Word each clause by itself, or write "###".'))
        elif _is_note(line):
            cause = f"{quoted(line.text)} is a note, which can't be part of a clause's wording."
            problems.append(Problem(cause, 'Delete it. An erratum has "source" and "note" keys.'))
    if not plain(text):
        problems.append(Problem("This wording is empty.", "Write the rule."))
    return problems


def references(text: str) -> list[str]:
    """The clause ids that the text has in backticks."""
    return [name for name in _REFERENCE.findall(text) if not name.endswith(_FILE_SUFFIXES)]


def repeated_ids(clauses: list[Clause]) -> Iterator[Problem]:
    firsts: dict[str, Clause] = {}
    for clause in clauses:
        if (first := firsts.setdefault(clause.id, clause)) is not clause:
            cause = f"The id {clause.id} is already used at {first.place}."
            yield Problem(cause, "Give this clause an id of its own.", clause.place)


def _lines(text: str, path: Path, problems: list[Problem]) -> Iterator[_ChapterLine]:
    fence, opened = "", 0
    for number, raw in enumerate(text.split("\n"), 1):
        line = plain(raw)
        yield _ChapterLine(number, raw.rstrip(), "```" if fence else line)
        if fence and line.startswith(fence) and not line.strip(fence[0]):
            fence = ""
        elif not fence and (found := _FENCE.match(line)):
            fence, opened = found[0], number
    if fence:
        fix = f"Close it with a line of {fence[:9]}."
        problems.append(Problem("This code block never ends.", fix, Place(path, opened)))


def _sections(lines: list[_ChapterLine]) -> list[list[_ChapterLine]]:
    """The introduction, and then each heading with the lines under it."""
    sections: list[list[_ChapterLine]] = [[]]
    for line in lines:
        if _NEARLY_HEADING.match(line.text):
            sections.append([])
        sections[-1].append(line)
    return sections


def _clause(section: list[_ChapterLine], path: Path, problems: list[Problem]) -> Clause | None:
    heading, *lines = section
    place = Place(path, heading.number)
    found = _HEADING.fullmatch(heading.text)
    if not found:
        fix = 'Write "## CHAPTER.slug: Title", in those letter cases, or "###" for a subheading.'
        problems.append(Problem(f"{quoted(heading.text)} isn't a clause heading.", fix, place))
        # Keep the id, or else every reference to it would be reported too.
        meant = _ID.search(heading.text.lstrip("#*_ "))
        return Clause(meant[0], "", "", "", place) if meant else None
    end = next((at for at, line in enumerate(lines) if _is_note(line)), len(lines))
    text, notes = _markdown(lines[:end]), _notes(lines[end:], path, problems)
    source, no_effect = notes.get("source", ""), notes.get("no_effect", "")
    if not text:
        problems.append(Problem(f"{found['id']} has no text.", "Write the rule under it.", place))
    if not source:
        fix = 'End it with a line such as "*Source: Rulebook, page 4.*".'
        problems.append(Problem(f"{found['id']} has no source.", fix, place))
    if "no_effect" in notes and not no_effect:
        cause = f"{found['id']} doesn't say why it has no effect on play."
        problems.append(Problem(cause, 'Write "*No effect on play: the reason.*".', place))
    if "no_effect" in notes and "not_covered" in notes:
        cause = f"{found['id']} is marked both as having no effect and as not yet covered."
        problems.append(Problem(cause, "Delete one of the two notes.", place))
    return Clause(
        found["id"], found["title"], text, source, place, no_effect, "not_covered" in notes
    )


def _is_note(line: _ChapterLine) -> bool:
    # A wrapped sentence may well start a line with "source:".
    return bool(_NOTE.match(line.text)) and not line.text[0].islower()


def _notes(lines: list[_ChapterLine], path: Path, problems: list[Problem]) -> dict[str, str]:
    """The notes that end a clause, by kind. One may be wrapped over several lines."""
    notes: dict[str, str] = {}
    strays: list[tuple[str, int]] = []
    while lines:
        line, length = lines[0], 1
        if found := _NOTE.match(line.text):
            if found.lastgroup in notes:
                fix = "Join the two, or add the heading that is missing between them."
                place = Place(path, line.number)
                problems.append(Problem("This clause already has such a note.", fix, place))
            length = 1 if found["not_covered"] else _note_length(lines)
            note = " ".join(each.text for each in lines[:length])[found.end() :]
            notes[str(found.lastgroup)] = note.strip("*_. ")
            if _opens_italics(line.text) and (more := _RUNS_ON.search(note)):
                strays.append((more["rest"], line.number))
        elif line.text.strip("-*_ "):
            strays.append((line.text, line.number))
        lines = lines[length:]
    for text, number in strays[:1]:
        fix = (
            'Move it above them. The notes are "*Source: ….*", '
            '"*No effect on play: ….*" and "*Not yet covered.*".'
        )
        cause = f"{quoted(text)} follows the clause's notes."
        problems.append(Problem(cause, fix, Place(path, number)))
    return notes


def _note_length(lines: list[_ChapterLine]) -> int:
    """How many lines the first note takes: up to the end of its italics, or of its sentence."""
    rest = takewhile(lambda line: line.text and not _NOTE.match(line.text), lines[1:])
    texts = [lines[0].text, *(line.text for line in rest)]
    ends = [n for n, text in enumerate(texts, 1) if text.endswith(("*", "_", "*.", "_."))]
    if ends and _opens_italics(texts[0]):
        return ends[0]
    for n, (text, following) in enumerate(pairwise(texts), 1):
        is_cut = text.endswith((",", ";", ":")) or following[0].islower() or following[0].isdigit()
        if n in ends or text.endswith(".") or not is_cut:
            return n
    return len(texts)


def _opens_italics(text: str) -> bool:
    """As "*Source: …" does, but not "*Source:* …"."""
    return bool(re.match(r"[*_]++[^*_:]*+:(?![*_])", text))


def _markdown(lines: list[_ChapterLine]) -> str:
    return "\n".join(line.raw for line in lines).strip("\n")
