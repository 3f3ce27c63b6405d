"""A chapter's Markdown tree, by line, so that a clause can keep its text just as it was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from ruleslawyer._formats.markdown import HIDDEN, PARAMETER_LINK, PARAMETERS, parse, spans, words_of
from ruleslawyer._formats.model import Span
from ruleslawyer._support.errors import Place, Problem
from ruleslawyer._support.limits import MARKDOWN_NESTING
from ruleslawyer._support.text import plain

LineKind = Literal["text", "heading", "code", "comment", "definition"]
#: YAML, which is empty or begins with a key; or TOML, which only other programs read.
_FRONT_MATTER = re.compile(
    r"""\s*(?: --- [ \t]*\n (?: (?:\#[^\n]*)? \n )*+ ( ["']?\w[\w \t"'-]* : .*?\n )? (?:---|\.\.\.)
             | \+\+\+ [ \t]*\n .*? ^\+\+\+ ) [ \t]* (?:\n|\Z)""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_KINDS: dict[str, LineKind] = {"fence": "code", "html_block": "comment"}
_OPENERS = ("heading_open", "paragraph_open")
#: What a word processor may put where Markdown needs a plain space, or nothing.
_INVISIBLE = re.compile(r"^([\ufeff\u200b-\u200f]*)(#+)[^\S\n]", re.M)
_MEANT_AS_TEXT = re.compile(r"## [A-Z][A-Z0-9-]*\.[a-z0-9-]+: |[*_]+(?:Source|No effect|Not yet)")


@dataclass
class ChapterLine:
    number: int
    raw: str
    text: str  # in plain typography
    kind: LineKind = "text"
    level: int = 0  # of a heading, whose words are its `title`
    title: str = ""
    spans: list[Span] = field(default_factory=list)  # those that start on this line


@dataclass(frozen=True)
class ChapterTree:
    front_matter: str
    lines: list[ChapterLine]
    definitions: dict[str, str]  # of links and footnotes, by their labels in lower case


def read_tree(text: str, path: Path, problems: list[Problem]) -> ChapterTree:
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = [ChapterLine(n, raw.rstrip(), plain(raw)) for n, raw in enumerate(text.split("\n"), 1)]
    tokens, definitions = parse(_INVISIBLE.sub(r"\2 ", text)), dict[str, str]()
    for at, token in enumerate(tokens):
        if not token.map:
            continue
        own = lines[slice(*token.map)]
        problems += (Problem(*each, Place(path, own[0].number)) for each in _faults(token, own))
        if token.type in ("inline", "html_block") and HIDDEN.search(token.content):
            _hide(own)
        if token.type in _OPENERS and not token.level and _shows_nothing(tokens[at + 1]):
            for line in own:  # an empty heading would still be published as one
                line.kind, line.raw = "comment", line.raw * (token.type != "heading_open")
        elif token.type == "heading_open" and not token.level:
            own[0].level, own[0].title = int(token.tag[1]), words_of(spans([tokens[at + 1]]))
            for line in own:
                line.kind = "heading"
        elif token.type in ("definition", "footnote_reference_open"):
            label = "^" * (token.type != "definition") + token.meta["label"]
            definitions.setdefault(label.lower(), "\n".join(line.raw for line in own).strip())
            for line in own:
                line.kind = "definition"
        elif token.type in _KINDS and not HIDDEN.sub("", token.content.partition("-->")[2]).strip():
            for line in own:
                line.kind = _KINDS[token.type]
        elif token.type in ("fence", "code_block"):
            for line in own:  # a heading or a note that is merely indented still counts
                is_text = token.type != "fence" and _MEANT_AS_TEXT.match(line.text)
                line.kind = line.kind if is_text else "code"
    for span in (*spans(tokens), *_cells_left_out(tokens, lines)):
        lines[min(span.line, len(lines)) - 1].spans.append(span)
    return ChapterTree((front and front[1]) or "", lines, definitions)


def _hide(lines: list[ChapterLine]) -> None:
    """Take comments out of their `text`, so that none is read as a note or as part of one."""
    text = HIDDEN.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(e.text for e in lines))
    for line, rest in zip(lines, text.split("\n"), strict=True):
        line.text = rest.strip()


def _shows_nothing(inline: Token) -> bool:
    """As a word processor's empty paragraph does, in whatever style it was left."""
    if len(inline.content) > 20 and not inline.content.startswith(("<", "[", "&")):
        return False
    found = [*spans([inline])]
    return all(each.kind in ("text", "end") for each in found) and not words_of(found).strip("\\* ")


def _faults(token: Token, own: list[ChapterLine]) -> Iterator[tuple[str, str]]:
    """What would make the parser drop text, or take the rest of the chapter for something else."""
    if token.level == MARKDOWN_NESTING and token.nesting > 0:
        yield f"Lists are nested here more than {MARKDOWN_NESTING // 2} deep.", "Flatten them."
    elif token.type == "fence" and not token.level:
        if len(own) < 2 or not own[-1].text.startswith(token.markup):
            yield "This code block never ends.", f"Close it with a line of {token.markup[:9]}."
    elif token.type == "html_block" and "-->" not in token.content:
        yield "This comment never ends.", "Close it with -->."
    elif token.children and "]" in token.content:
        links = [e for e in token.children if str(e.attrs.get("href")).startswith(PARAMETERS)]
        if len(links) > len(PARAMETER_LINK.findall(token.content)):
            yield "This link to a parameter can't be read.", "Write [value](game.toml#name)."


def _cells_left_out(tokens: list[Token], lines: list[ChapterLine]) -> Iterator[Span]:
    """Markdown drops the cells of a row that has more than its table's heading."""
    width = 0
    for token in tokens:
        width = 0 if token.type == "table_open" else width + (token.type == "th_open")
        if token.type == "tr_open" and token.map and width:
            cells = escapedSplit(lines[token.map[0]].text.lstrip("> ").removeprefix("|"))
            if extra := " ".join(cells[width:]).strip():
                yield Span("left out", "", token.map[0] + 1, extra)
