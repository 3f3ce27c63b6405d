"""TOML as editors type it: curly quotes are accepted, and every syntax error is reported.

tomllib reads the data. It keeps no positions, so tree-sitter finds the line of each key.
"""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_toml
from tree_sitter import Language, Node, Parser

from ruleslawyer._formats.model import Document, Keys
from ruleslawyer._support.errors import InputError, Place, Problem, input_error
from ruleslawyer._support.limits import NESTING
from ruleslawyer._support.text import plain, quoted

# A token of TOML, or a string in curly quotes (the groups long, double and single).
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
#: By how tomllib's message starts: the cause and the fix that an editor is given instead.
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


def parse_toml(text: str, path: Path) -> Document:
    statements = dict(_statements(text, path))
    source = "".join(statements.values())
    try:
        data = tomllib.loads(source)
    except ValueError as error:
        lines = text.split("\n")
        problems = list(_syntax_errors(statements, lines, path))
        raise InputError(*problems or [_problem(error, 1, lines, path)]) from None
    tree = Parser(Language(tree_sitter_toml.language())).parse(source.encode())
    key_lines: dict[Keys, int] = {}
    for keys, node in _locate_tables(tree.root_node):
        key_lines.setdefault(keys, node.start_point[0] + 1)
    return Document(path, data, key_lines)


def _statements(text: str, path: Path) -> Iterator[tuple[int, str]]:
    """The first line and the source of each `key = value` or `[table]`, in plain typography."""
    tokens: list[str] = []
    first_line = line = 1
    depth = dots = 0
    for found in _TOKEN.finditer(text + "\n"):
        tokens.append(token := _straightened(found))
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        dots = 0 if token in (",", "\n") else dots + (token == ".")
        if max(depth, dots) > NESTING:
            cause = f"Lists and tables are nested deeper than the limit of {NESTING}."
            raise input_error(cause, "Close each [ and {.", Place(path, line))
        line += token.count("\n")
        if token == "\n" and depth <= 0:
            yield first_line, "".join(tokens)
            tokens, first_line, depth = [], line, 0
    yield first_line, "".join(tokens)


def _straightened(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "comment":
            return ""
        case "long":
            return f'"""{token["long"]}"""'
        case "double" | "single":
            return json.dumps(token[token.lastgroup], ensure_ascii=False)
        case "bare":
            return plain(token[0])
    return token[0]


def _syntax_errors(statements: dict[int, str], lines: list[str], path: Path) -> Iterator[Problem]:
    """tomllib stops at its first error, so it is given one statement at a time."""
    for first_line, source in statements.items():
        try:
            tomllib.loads(source)
        except ValueError as error:
            yield _problem(error, first_line, lines, path)


def _problem(error: ValueError, first_line: int, lines: list[str], path: Path) -> Problem:
    where = _WHERE.search(str(error))
    line = min(first_line + int((where and where[1]) or 1) - 1, len(lines))
    cause, fix = next(words for starts, words in _WORDING.items() if str(error).startswith(starts))
    return Problem(f"The line {quoted(lines[line - 1])} {cause}.", fix, Place(path, line))


def _locate_tables(document: Node) -> Iterator[tuple[Keys, Node]]:
    """The keys that lead to each table, value and list item, with the node where it is written."""
    yield from _locate_contents(document, ())
    lengths: Counter[Keys] = Counter()  # of each [[list of tables]], so far
    for table in (node for node in document.named_children if node.type.startswith("table")):
        keys: Keys = ()
        names = _key_names(table.named_children[0])
        for depth, name in enumerate(names, 1):
            keys = (*keys, name)
            yield keys, table
            if depth == len(names) and table.type == "table_array_element":
                lengths[keys] += 1
            if keys in lengths:
                keys = (*keys, lengths[keys] - 1)
        yield keys, table
        yield from _locate_contents(table, keys)


def _locate_contents(parent: Node, outer: Keys) -> Iterator[tuple[Keys, Node]]:
    for index, node in enumerate(parent.named_children):
        if parent.type == "array":
            yield (*outer, index), node
            yield from _locate_contents(node, (*outer, index))
        elif node.type == "pair":
            keys = outer
            for name in _key_names(node.named_children[0]):
                keys = (*keys, name)
                yield keys, node
            yield from _locate_contents(node.named_children[-1], keys)


def _key_names(key: Node) -> list[str]:
    if key.type == "dotted_key":
        return [name for part in key.named_children for name in _key_names(part)]
    text = (key.text or b"").decode()
    return list(tomllib.loads(f"{text} = 0")) if key.type == "quoted_key" else [text]
