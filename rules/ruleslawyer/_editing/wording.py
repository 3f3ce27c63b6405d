"""New words for a clause, or a new number in a reference, in the chapter's own file."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ruleslawyer._authoring.words import NUMBER
from ruleslawyer._editing.edits import Edit, digest
from ruleslawyer._formats.chapter_links import check_links, check_references
from ruleslawyer._formats.chapters import scan_chapter
from ruleslawyer._formats.citations import Citation, citations
from ruleslawyer._formats.markdown import PARAMETER_LINK, PARAMETERS
from ruleslawyer._formats.model import Clause, Spec
from ruleslawyer._formats.references import Numbering
from ruleslawyer._support.errors import Problem, input_error, refuse
from ruleslawyer._support.text import plain, read_text

_BARE = re.compile(r"(?<![]!\\])\[([^][]+)\](?![(\[])")


def tidied(typed: str) -> str:
    """As a chapter's reader would give it back."""
    return "\n".join(line.rstrip() for line in typed.splitlines()).strip("\n")


def as_typed(text: str) -> str:
    """For an editor, a number of the game's is just in square brackets."""
    return PARAMETER_LINK.sub(r"[\g<shown>]", text)


def as_written(typed: str, earlier: str) -> str:
    """Links each such number again: as the same number was in the `earlier` text, or in turn."""
    links = [(each["shown"], each["name"]) for each in PARAMETER_LINK.finditer(earlier)]
    kept = {*_BARE.findall(typed)}

    def link(found: re.Match[str]) -> str:
        same = [each for each in links if each[0] == found[1]]
        spare = [e for e in links if e[0] not in kept and re.fullmatch(NUMBER, found[1].lower())]
        for own in (same or spare)[:1]:
            links.remove(own)
            return f"{found[0]}({PARAMETERS}{own[1]})"
        return found[0]

    return _BARE.sub(link, tidied(typed))


def with_its_numbers(spec: Spec, id: str, text: str) -> str:
    """For `as_written`: some words for a clause, then its own, and then each number that it has."""
    own = (each for each in spec.parameters.values() if each.clause == id)
    links = (f"[{str(each.value).lower()}]({PARAMETERS}{each.name})" for each in own)
    return " ".join([text, spec.clauses[id].text if id in spec.clauses else "", *links])


def reworded(spec: Spec, id: str, text: str) -> Edit:
    """It is refused unless the chapter then reads as before, with just these words changed."""
    clause, problems = spec.clauses[id], list[Problem]()
    path, text = clause.place.path, tidied(text)
    was = digest(path)
    written = with_wording(read_text(path), spec, {id: text})
    chapter = scan_chapter(written, path, problems)
    problems += check_references(chapter.spans.get(id, ()), path, spec.clauses)
    problems += check_links(chapter.spans.get(id, ()), path, spec.parameters)
    linked = {each["name"] for each in PARAMETER_LINK.finditer(text)}
    for lost in (
        each for each in PARAMETER_LINK.finditer(clause.text) if each["name"] not in linked
    ):
        cause = f"The game is played with the number [{lost['shown']}], which these words lack."
        problems.append(Problem(cause, "Keep it, in its brackets. To change it, draft an erratum."))
    refuse(replace(each, place=None) for each in problems)
    (old,) = (each for each in spec.chapters if each.path == path)
    wanted = [(c.id, text if c.id == id else c.text) for c in old.clauses]
    if [(c.id, c.text) for c in chapter.clauses] != wanted:
        cause = "Part of this would be read as a heading or a note, and not as the clause's words."
        raise input_error(cause, "Begin that line with a word.")
    return Edit(path, written, was)


def with_wording(chapter: str, spec: Spec, texts: Mapping[str, str]) -> str:
    """A chapter's file, with new texts for some of its clauses."""
    lines = chapter.split("\n")
    for clause in sorted(map(spec.clauses.__getitem__, texts), key=lambda c: -c.place.line):
        start, end = _lines_of(clause, lines)
        lines[start:end] = [*[""] * (start == end), *texts[clause.id].split("\n")]
    return "\n".join(lines)


def _lines_of(clause: Clause, lines: list[str]) -> tuple[int, int]:
    old, below = clause.text.split("\n") if clause.text else [], clause.place.line
    below += bool(re.fullmatch(r" *(-+|=+) *", "".join(lines[below : below + 1])))  # an underline
    start = next((n for n in range(below, len(lines)) if old and lines[n].strip()), below)
    if [line.rstrip() for line in lines[start : start + len(old)]] != old:
        cause = f"The words of {clause.id} aren't where they were."
        raise input_error(cause, "Look at the file as it is now, and try again.", clause.place)
    return start, start + len(old)


def dead_references(spec: Spec) -> int:
    return sum(not each.clause for own in citations(spec).values() for each in own)


def repointed(spec: Spec, cited: Citation, number: str) -> Edit:
    """Another number, wherever the citation's line has its own."""
    if not Numbering(spec.clauses.values()).clause(number := plain(number).rstrip(".")):
        raise input_error(f'There is no rule "{number}".', "Give a number that the book has.")
    path, at = cited.place.path, cited.place.line - 1
    was, lines = digest(path), read_text(path).split("\n")
    as_written = r"\\?".join(map(re.escape, cited.number))
    lines[at], found = re.subn(
        rf"(?<![\w.]){as_written}(?!\w|\\?\.\w)", lambda _: number, lines[at]
    )
    if not found:
        cause = f"{cited.number} is part of a range, or is split by formatting."
        raise input_error(cause, "Reword the clause instead.", cited.place)
    return Edit(path, "\n".join(lines), was)
