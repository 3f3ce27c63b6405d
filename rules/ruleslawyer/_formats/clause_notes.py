"""The notes that end a clause: its source, and why it has no scenario."""

import re
from itertools import pairwise, takewhile
from pathlib import Path

from markdown_it.common.utils import unescapeAll

from ruleslawyer._formats.chapter_lines import ChapterLine
from ruleslawyer._support.errors import Place, Problem
from ruleslawyer._support.text import quoted

_NOTE = re.compile(
    r"[*_]*+(?:(?P<source>sources?)[*_ ]*+:|(?P<no_effect>no effect on play)[*_ ]*+(?:[:.-]|$)"
    r"|(?P<not_covered>not yet covered)[*_. ]*+$)",
    re.IGNORECASE,
)
#: Text that follows the italics of a note on the same line.
_RUNS_ON = re.compile(r"(?:\.[*_]+ |\w[*_]+\. |\w[*_]+ (?=[A-Z][a-z]* ))(?P<rest>.*\w.*)")


def is_note(line: ChapterLine) -> bool:
    # A wrapped sentence may well start a line with "source:".
    return bool(_NOTE.match(line.text)) and not line.text[0].islower() and line.kind == "text"


def read_notes(lines: list[ChapterLine], path: Path, problems: list[Problem]) -> dict[str, str]:
    """The notes that end a clause, by kind. One may be wrapped over several lines."""
    notes: dict[str, str] = {}
    strays: list[tuple[str, int]] = []
    while lines:
        line, length = lines[0], 1
        if line.kind == "text" and (found := _NOTE.match(line.text)):
            if found.lastgroup in notes:
                fix = "Join the two, or add the heading that is missing between them."
                place = Place(path, line.number)
                problems.append(Problem("This clause already has such a note.", fix, place))
            length = 1 if found["not_covered"] else _note_length(lines)
            note = " ".join(each.text for each in lines[:length])[found.end() :]
            notes[str(found.lastgroup)] = unescapeAll(note).strip("*_. \u00a0")
            if _opens_italics(line.text) and (more := _RUNS_ON.search(note)):
                strays.append((more["rest"], line.number))
        elif line.kind not in ("comment", "definition") and line.text.strip("-*_ "):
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


def _note_length(lines: list[ChapterLine]) -> int:
    """How many lines the first note takes: up to the end of its italics, or of its sentence."""
    rest = takewhile(
        lambda line: line.kind == "text" and line.text and not _NOTE.match(line.text), lines[1:]
    )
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
