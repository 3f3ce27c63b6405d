"""A publisher's Markdown, which may have HTML in it."""

import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from ruleslawyer._formats.markdown import HEADING_ANCHOR
from ruleslawyer._importing.blocks import Manuscript, goes_on
from ruleslawyer._importing.from_html import from_html
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.limits import MARKDOWN_NESTING

_FOOTNOTES = {
    "footnote_ref": '<a href="#fn-{0}">[{0}]</a>',
    "footnote_reference_open": '<div id="fn-{0}">',
    "footnote_reference_close": "</div>",
}
_STYLED = re.compile(r"(?<!\{)\{[a-z]+\|([^{}]*)\}")  # a site generator's {nowrap|some words}


def from_markdown(text: str, folder: Path, book: Manuscript) -> None:
    from_html(as_html(_STYLED.sub(r"\1", text.lstrip("\n")), book), folder, book)


def as_html(text: str, book: Manuscript) -> str:
    tokens = _parser().parse(text, context := dict[str, object]())
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.level >= MARKDOWN_NESTING:
            cause = f"Its lists are nested more than {MARKDOWN_NESTING // 2} deep."
            raise input_error(cause, "Flatten them.")
        if token.type == "front_matter":
            title = re.search(r"""(?m)^title: *["']?(.*?)["']? *$""", token.content)
            book.title = title[1] if title else book.title
            book.left_out["front matter"].append(" ".join(token.content.split()))
        elif before and before.type == "heading_open" and token.children:
            if anchor := HEADING_ANCHOR.search(token.children[-1].content):
                before.attrs["id"] = anchor[0].strip(" {#}").partition(" ")[0]
                token.children[-1].content = token.children[-1].content[: anchor.start()]
        elif token.type == "list_item_open" and token.info not in ("", "0", "1"):
            token.attrs["value"] = token.info  # as it was typed, unless it is left to be counted
        elif token.children:
            _break_at_rules(token)
    return str(_parser().renderer.render(tokens, _parser().options, context))


def _break_at_rules(inline: Token) -> None:
    """Rules on lines of their own are one paragraph to Markdown, but not to a reader."""
    lines = [line.strip("*_ ").replace("**", "") for line in inline.content.split("\n")]
    breaks = [each for each in inline.children or () if each.type.endswith("break")]
    for token, before, line in zip(breaks, lines, lines[1:], strict=False):
        if not goes_on(before, line, is_full=len(before) > 40 or line[:1].isalpha()):
            token.type = "hardbreak"


@cache
def _parser() -> MarkdownIt:
    made = MarkdownIt("commonmark", {"maxNesting": MARKDOWN_NESTING + 4})
    made.enable(["table", "strikethrough"]).use(front_matter_plugin).use(deflist_plugin)
    made.use(anchors_plugin, max_level=6).use(
        footnote_plugin, move_to_end=False, always_match_refs=True
    )
    for name, markup in _FOOTNOTES.items():
        made.renderer.rules[name] = partial(_footnote, markup)  # type: ignore[attr-defined]
    return made


def _footnote(markup: str, tokens: Sequence[Token], at: int, *_: object) -> str:
    return markup.format(escapeHtml(tokens[at].meta.get("label", "")))
