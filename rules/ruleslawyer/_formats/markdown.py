"""The one Markdown parser, and the words, links and pictures in the tree that it gives."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from ruleslawyer._formats.model import Span
from ruleslawyer._support.limits import MARKDOWN_NESTING

PARAMETERS = "game.toml#"
#: For writing an amended value into a clause's own Markdown.
PARAMETER_LINK = re.compile(r"\[(?P<shown>[^][]*)\]\(game\.toml#(?P<name>[^][()\s]*)\)")
#: A comment; or an export's bookmark or page break, which is an element with nothing in it.
HIDDEN = re.compile(
    r"<!--.*?-->|\[\]\{#[^{}\n]*\}"
    r"""|<(?P<tag>a|span|div) (?:id=|name=|style=["']?(?:page-)?break)[^<>]*>\s*</(?P=tag)>""",
    re.S | re.I,
)
_BREAK = re.compile("<br ?/?>", re.I)
#: What pandoc puts after a picture, and round underlined or highlighted words.
_PICTURE_SIZE = re.compile(r'\{(?:\s*(?:width|height)="[^"{}]*")+\}')
_STYLED = re.compile(r"\[([^][]*)\]\{\.(?:underline|mark|smallcaps)\}")
_MARKUP = re.compile(r"[\\`*_\[<&~\n]")
HEADING_ANCHOR = re.compile(r" *(?<!\\)\{(?:#[^{}]*|\.[a-z][^{}]*|-)\}\s*$")


@cache
def parser() -> MarkdownIt:
    """Comments, empty anchors and <br> are the only HTML. Any other tag is text."""
    options = {"html": True, "maxNesting": MARKDOWN_NESTING + 4, "inline_definitions": True}
    made = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    made.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    made.block.ruler.at("html_block", _comment, {"alt": ["paragraph", "reference", "blockquote"]})
    made.inline.ruler.at("html_inline", _break)
    made.inline.ruler.before("link", "hidden", _hidden)
    made.core.ruler.at("inline", _inline)
    return made


def parse(markdown: str) -> list[Token]:
    return parser().parse(markdown)


def spans(tokens: Iterable[Token]) -> Iterator[Span]:
    """Lines are counted from 1. Each paragraph, heading or cell ends in a span of its own."""
    line = 1
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.children:
            yield from _inline_spans(token.children, line)
            yield Span("end", "\n", line + token.content.count("\n"))
        elif token.type in ("fence", "code_block"):
            yield Span("verbatim", token.content, line)
        elif token.type == "html_block" and (after := token.content.partition("-->")[2].strip()):
            yield from (span._replace(line=line) for span in spans(parse(after)))


def words_of(found: Iterable[Span]) -> str:
    """What a reader sees, on one line."""
    return " ".join("".join(span.text for span in found).split())


def shown(markdown: str) -> str:
    return words_of(spans(parse(markdown)))


def _inline_spans(children: Sequence[Token], line: int) -> Iterator[Span]:
    words, target = "", None
    for token in children:
        if token.type == "text":
            words += token.content
        elif token.type.endswith("break"):
            words += "\n" if token.markup != "<br>" else " "
        elif token.type == "code_inline" and target is not None:
            words += token.content
        elif token.type in ("link_open", "link_close", "image", "code_inline", "footnote_ref"):
            if words or token.type == "link_close":
                yield Span("text" if target is None else "link", words, line, target or "")
            line, words = line + words.count("\n"), ""
            if token.type.startswith("link"):
                target = unquote(str(token.attrs["href"])) if token.nesting > 0 else None
            elif token.type == "image":
                description = words_of(_inline_spans(token.children or (), line))
                yield Span("picture", description, line, unquote(str(token.attrs["src"])))
            elif token.type == "footnote_ref":
                yield Span("footnote", " ", line, token.meta["label"])
            else:
                yield Span("code", token.content, line)
    if words:
        yield Span("text", words, line)


def _comment(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    is_comment = state.src.startswith("<!--", state.bMarks[first] + state.tShift[first])
    return is_comment and html_block(state, first, last, silent)


def _hidden(state: StateInline, silent: bool) -> bool:
    follows_picture = not state.pending and state.tokens and state.tokens[-1].type == "image"
    for pattern in (HIDDEN, _PICTURE_SIZE) if follows_picture else (HIDDEN,):
        if found := pattern.match(state.src, state.pos, state.posMax):
            state.pos = found.end()
            return True
    if found := _STYLED.match(state.src, state.pos, state.posMax):
        if not silent:
            end, (state.pos, state.posMax) = state.posMax, found.span(1)
            state.md.inline.tokenize(state)
            state.posMax = end
        state.pos = found.end()
    return bool(found)


def _break(state: StateInline, silent: bool) -> bool:
    if not (found := _BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0).markup = "<br>"
    state.pos = found.end()
    return True


def _inline(state: StateCore) -> None:
    """The library's own step, less a heading's {#anchor}. Plain words skip it, for speed."""
    opener = ""
    for token in state.tokens:
        if token.type == "inline":
            if opener == "heading_open":
                token.content = HEADING_ANCHOR.sub("", token.content)
            if _MARKUP.search(token.content):
                token.children = state.md.inline.parse(token.content, state.md, state.env, [])
            else:
                token.children = [Token("text", "", 0, content=token.content)]
        opener = token.type
