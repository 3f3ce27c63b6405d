"""A game record: plain text with one phrase of the step language on each line."""

import re
from pathlib import Path
from typing import cast

from ruleslawyer._formats.gherkin_lines import TAG_LINE
from ruleslawyer._formats.model import Keyword, RecordFile
from ruleslawyer._support.errors import Place, Problem, in_order, refuse
from ruleslawyer._support.text import check_format_comment, plain, quoted, read_text

_GAME = re.compile(r"#+ ?game ?[:=] ?(.*)", re.IGNORECASE)
_HEADING = re.compile(r"(?:feature|rule|background|(scenario|example)) ?:", re.IGNORECASE)
_TABLE = re.compile(r'\||"""|```|(?:scenario outline|scenario template|examples) ?:', re.IGNORECASE)
_PHRASE = re.compile(
    r"(?:[-•◦▪·] ?|\+ )?(?:\d+[.)](?!\d) ?)?(?P<star>\* ?)?"
    r"(?:(?P<keyword>(?a:given|when|then|and|but))(?: ?: ?| |$))?(?P<text>.*)",
    re.IGNORECASE,
)


def read_record(path: Path) -> RecordFile:
    lines = list(enumerate(map(plain, read_text(path).split("\n")), 1))
    comments = [(Place(path, number), line) for number, line in lines if line.startswith("#")]
    problems = [each for place, line in comments for each in check_format_comment(line, place)]
    game = _game(comments, problems)
    scenarios = [n for n, line in lines if (found := _HEADING.match(line)) and found[1]]
    for number in scenarios[1:]:
        cause = "A record is one game, but a second scenario starts here."
        problems.append(Problem(cause, "Give it a file of its own.", Place(path, number)))
    phrases = _phrases([each for each in lines if _is_phrase(each[1])], path, problems)
    if not phrases and not problems:
        fix = "Write its setup and its moves, one on each line."
        problems.append(Problem("This record is empty.", fix, Place(path, 1)))
    refuse(in_order(problems))
    return RecordFile(path, game, tuple(phrases))


def _game(comments: list[tuple[Place, str]], problems: list[Problem]) -> str | None:
    named = [(place, found[1]) for place, line in comments if (found := _GAME.fullmatch(line))]
    for place, name in named:
        if not name or name != named[0][1]:
            fix = 'Keep one line of the form "# game: NAME".'
            problems.append(Problem("A record names exactly one game.", fix, place))
    return named[0][1] if named else None


def _is_phrase(line: str) -> bool:
    return bool(line) and not (line[0] == "#" or TAG_LINE.fullmatch(line) or _HEADING.match(line))


def _phrases(
    lines: list[tuple[int, str]], path: Path, problems: list[Problem]
) -> list[tuple[int, Keyword | None, str]]:
    phrases: list[tuple[int, Keyword | None, str]] = []
    keyword: Keyword | None = None
    for number, line in lines:
        found = _PHRASE.fullmatch(line)
        if _TABLE.match(line):
            cause = "A record can't hold a table, a doc string or an outline."
            problems.append(Problem(cause, "Write it out as phrases.", Place(path, number)))
        elif not found or not found["text"]:
            cause = f"Nothing follows {quoted(line)}."
            problems.append(Problem(cause, "Finish the line or delete it.", Place(path, number)))
        else:
            word = (found["keyword"] or ("and" if found["star"] else "")).lower()
            if word not in ("and", "but"):
                keyword = cast(Keyword | None, word or None)
            phrases.append((number, keyword, found["text"]))
    return phrases
