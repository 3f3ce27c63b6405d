"""What tomllib leaves undone: forgiving typography, reporting every error, and finding lines."""

import json
import re
import tomllib
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ruleslawyer._formats.model import Document, Keys
from ruleslawyer._support.errors import InputError, Place, Problem, input_error
from ruleslawyer._support.limits import NESTING
from ruleslawyer._support.text import plain, quoted

# An unclosed string takes the rest of its line or file, so that nothing is scanned twice.
_TOKEN = re.compile(
    r'''
      (?P<comment> \# [^\n]* )
    | (?P<string> """ (?: \\[\s\S] | [^\\] )*? (?: "{3,5} | \\?\Z )
                | \'{3} [\s\S]*? (?: \'{3,5} | \Z )
                | " (?: \\. | [^"\\\n] )*+ "
                | ' [^'\n]*+ ' )
    | [“”]{3} (?P<long> [\s\S]*? ) [“”"]{3}
    | [“”]{3} [\s\S]*
    | [“”„"] (?P<double> (?: “[^“”\n]*+”(?=[^“”\n]*+[“”]) | [^“”\n] )*? ) [“”"] (?=END)
    | [‘’'] (?P<single> [^\n]*? ) [‘’'] (?=END)
    | [“”„"‘’'] [^\n]*
    | [][{}=,.\n]
    | (?P<bare> [^][{}=,.\n\#“”„"‘’']+ )
    '''.replace("END", r"[^\S\n]*+ (?: []},=.\#\n] | \Z )"),
    re.VERBOSE,
)
_WHERE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_WORDING = {
    ("Cannot overwrite", "Cannot declare", "Cannot redefine", "Cannot mutate", "Duplicate"): (
        "sets something that is already set",
        "Keep only one of the two.",
    ),
    ("Unclosed array",): ("leaves a list open", "Put commas between its items and ] at its end."),
    ("Unclosed inline",): ("leaves a { open", "Put commas between its keys and } on that line."),
    ("Illegal character", "Unterminated", "Found invalid", "Expected \"'", "Unescaped"): (
        "has text that isn't properly quoted",
        'Close the quotes on the same line, or put """ around several lines. Double a backslash.',
    ),
    ("Invalid value",): (
        "has a value that can't be read",
        "Put text in double quotes, write true and false in lower case, and close each list.",
    ),
    ("",): (
        "isn't valid TOML",
        'Write key = value or [table], one on a line, with "quotes" around text and around '
        "a key that has spaces. Start a comment with #.",
    ),
}


class _Token(NamedTuple):
    text: str
    line: int


def parse_toml(text: str, path: Path) -> Document:
    statements = list(_statements(text, path))
    source = "".join(map(_source, statements))
    try:
        data = tomllib.loads(source)
    except ValueError as error:
        # Parsed one at a time, the statements show every error instead of only the first.
        lines = text.split("\n")
        problems = [problem for each in statements for problem in _check(each, lines, path)]
        raise InputError(*problems or [_problem(error, 1, lines, path)]) from None
    return Document(path, data, _key_lines(statements))


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        if token := _mended(found):
            yield _Token(token, line)
        line += found[0].count("\n")


def _mended(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "comment":
            return ""
        case "long":
            return f'"""{found["long"]}"""'
        case "double" | "single":
            return json.dumps(found[found.lastgroup], ensure_ascii=False)
        case "bare":
            return plain(found[0])
    return found[0]


def _statements(text: str, path: Path) -> Iterator[list[_Token]]:
    """The tokens of each `key = value` or `[table]`, however many lines it takes."""
    statement: list[_Token] = []
    depth = dots = 0
    for token in _tokens(text + "\n"):
        statement.append(token)
        depth += (token.text in ("[", "{")) - (token.text in ("]", "}"))
        dots = 0 if token.text in (",", "\n") else dots + (token.text == ".")
        if max(depth, dots) > NESTING:
            cause = f"Lists and tables are nested deeper than the limit of {NESTING}."
            raise input_error(cause, "Close each [ and {.", Place(path, token.line))
        if token.text == "\n" and depth <= 0:
            yield statement
            statement, depth = [], 0
    if statement:
        yield statement


def _source(statement: list[_Token]) -> str:
    return "".join(token.text for token in statement)


def _check(statement: list[_Token], lines: list[str], path: Path) -> Iterator[Problem]:
    try:
        tomllib.loads(_source(statement))
    except ValueError as error:
        yield _problem(error, statement[0].line, lines, path)


def _problem(error: ValueError, first_line: int, lines: list[str], path: Path) -> Problem:
    where = _WHERE.search(str(error))
    line = min(first_line + int((where and where[1]) or 1) - 1, len(lines))
    cause, fix = next(words for starts, words in _WORDING.items() if str(error).startswith(starts))
    return Problem(f"The line {quoted(lines[line - 1])} {cause}.", fix, Place(path, line))


def _key_lines(statements: list[list[_Token]]) -> dict[Keys, int]:
    """The line of every key and list item of a document that is known to be valid."""
    lines: dict[Keys, int] = {}
    lengths: Counter[Keys] = Counter()  # of the [[lists of tables]]
    table: Keys = ()
    for statement in statements:
        tokens = deque(token for token in statement if token.text != "\n")
        if tokens and tokens[0].text == "[":
            table = _locate_table(tokens, lengths, lines)
        elif tokens:
            _locate_pair(tokens, table, lines)
    return lines


def _locate_table(tokens: deque[_Token], lengths: Counter[Keys], lines: dict[Keys, int]) -> Keys:
    line, is_item = tokens[0].line, tokens[1].text == "["
    names = [_key(token) for token in tokens if token.text not in ("[", "]", ".")]
    keys: Keys = ()
    for depth, name in enumerate(names, 1):
        keys = (*keys, name)
        lines.setdefault(keys, line)
        if is_item and depth == len(names):
            lengths[keys] += 1
        if keys in lengths:
            keys = (*keys, lengths[keys] - 1)
    lines[keys] = line
    return keys


def _locate_pair(tokens: deque[_Token], keys: Keys, lines: dict[Keys, int]) -> None:
    while (token := tokens.popleft()).text != "=":
        if token.text != ".":
            keys = (*keys, _key(token))
            lines.setdefault(keys, token.line)
    _locate_value(tokens, keys, lines)


def _locate_value(tokens: deque[_Token], keys: Keys, lines: dict[Keys, int]) -> None:
    opening = tokens.popleft().text
    if opening not in ("[", "{"):
        while tokens and tokens[0].text not in (",", "]", "}"):  # the rest of 1.5
            tokens.popleft()
        return
    index = 0
    while tokens[0].text not in ("]", "}"):
        if tokens[0].text == ",":
            tokens.popleft()
            index += 1
        elif opening == "{":
            _locate_pair(tokens, keys, lines)
        else:
            lines[*keys, index] = tokens[0].line
            _locate_value(tokens, (*keys, index), lines)
    tokens.popleft()


def _key(token: _Token) -> str:
    is_quoted = token.text[0] in "\"'"
    return str(tomllib.loads(f"key = {token.text}")["key"]) if is_quoted else token.text
