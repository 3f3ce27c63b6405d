"""HTML. Markdown and Word files are turned into this first."""

import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from lxml import etree, html

from ruleslawyer._importing.blocks import Block, Manuscript, Run, paragraph, tidied
from ruleslawyer._importing.html_notes import tidy
from ruleslawyer._importing.list_labels import label
from ruleslawyer._support.errors import InputError, input_error
from ruleslawyer._support.limits import IMPORT_BYTES
from ruleslawyer._support.text import read_bytes

_BLOCK_TAGS = """address article aside blockquote body br caption center dd details div dl dt
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main ol p section summary table
    pre tbody td tfoot th thead tr ul"""
_BLOCKS = frozenset(_BLOCK_TAGS.split())
_UNSEEN = ("head", "script", "style", "template", "noscript", "button", "select")
_STYLES = {
    "bold": (("b", "strong"), r"font-weight: ?(?:bold|[6-9]00)"),
    "italic": (("i", "em", "cite"), r"font-style: ?italic"),
    "struck": (("s", "del", "strike"), r"line-through"),
}
_LIST_TYPES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_DIGITS = "0123456789+-"
_RAISED = str.maketrans(_DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_PLAIN_RUN, _PLAIN_BLOCK = Run(""), Block("paragraph")


def from_html(text: str, folder: Path, book: Manuscript) -> None:
    """Pictures are looked for from `folder`."""
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    if (root := etree.fromstring(text.encode("utf-8", "replace"), parser)) is None:
        return
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise input_error("Its tags are nested too deeply to be read.", "Close those left open.")
    book.title = book.title or " ".join((root.findtext("head/title") or "").split())
    tidy(root, book)
    walker = _Walker(folder, book, book.blocks)
    walker.walk(root, _PLAIN_RUN, _PLAIN_BLOCK)
    walker.finish(_PLAIN_BLOCK)


@dataclass
class _Walker:
    folder: Path
    book: Manuscript
    blocks: list[Block]

    def __post_init__(self) -> None:
        self.runs, self.anchors = list[Run](), list[str]()
        self.marker: str | None = None  # of a list's item that hasn't had its first words yet

    def walk(self, element: Any, style: Run, within: Block) -> None:
        tag = str(element.tag)
        if tag in _UNSEEN:
            return
        if tag == "nav":
            self.book.left_out["contents and menus"].append(
                " ".join(element.text_content().split())
            )
            return
        if tag == "br" and within.kind == "heading":
            self.runs.append(Run(" "))
            return
        if is_block := tag in _BLOCKS:
            self.finish(within)
        self.anchors += filter(None, (element.get("id"), element.get("name")))
        if tag in ("img", "svg"):
            self.runs.append(self._picture(element))
        elif tag == "sup" and (power := element.text_content()) and not power.strip(_DIGITS):
            self.runs.append(style._replace(text=power.translate(_RAISED)))
        elif tag == "pre":
            self.blocks.append(Block("code", [Run(element.text_content().strip("\n"))]))
        elif tag == "table" and (rows := self._rows(element)):
            for caption in element.iterfind("caption"):
                self.walk(caption, style, within)
            self.blocks.append(replace(within, kind="table", rows=rows))
        else:
            self._inside(element, _styled(element, style), inner := _placed(tag, within))
            if is_block:
                self.finish(inner)

    def finish(self, within: Block) -> None:
        runs, self.runs = tidied(self.runs), []
        if not runs:
            return
        block = replace(within, runs=runs)
        if self.marker is not None:
            block = replace(block, runs=tidied([Run(self.marker), *runs]), is_item=True)
        elif block.kind == "paragraph" and not block.indent:
            block = replace(paragraph(runs), is_aside=block.is_aside)
        block.anchors, self.anchors, self.marker = self.anchors, [], None
        self.blocks.append(block)

    def _inside(self, element: Any, style: Run, within: Block) -> None:
        self.runs.append(style._replace(text=element.text or ""))
        count = _whole(element.get("start"), 1) - 1
        for child in element:
            if child.tag == "li":
                self.finish(within)
                count = _whole(child.get("value"), count + 1)
                kind = _LIST_TYPES.get(element.get("type"), "decimal")
                self.marker = f"{label(count, kind)}. " if element.tag == "ol" else ""
            self.walk(child, style, within)
            self.runs.append(style._replace(text=child.tail or ""))

    def _rows(self, table: Any) -> list[list[list[Run]]]:
        """None, if the table only lays the page out."""
        rows = [row.xpath("th|td") for row in table.xpath("tr|*/tr")]
        is_layout = table.xpath(".//table|.//h1|.//h2|.//h3")
        if is_layout or len(rows) < 2 or max(map(len, rows)) < 2:
            return []
        found, spanned = list[list[list[Run]]](), set[tuple[int, int]]()
        for y, row in enumerate(rows):
            found.append(own := list[list[Run]]())
            for cell in row:
                while (y, len(own)) in spanned:
                    own.append([])
                down, across = (min(_whole(cell.get(a), 1), 100) for a in ("rowspan", "colspan"))
                spanned |= {(y + n, len(own) + m) for n in range(down) for m in range(across)}
                own.append(tidied(self._in_a_cell(cell)))
        return found

    def _in_a_cell(self, cell: Any) -> Iterator[Run]:
        inner = _Walker(self.folder, self.book, [])
        inner.walk(cell, _PLAIN_RUN, _PLAIN_BLOCK)
        self.anchors += (anchor for block in inner.blocks for anchor in block.anchors)
        return (run for block in inner.blocks for run in (*block.runs, Run(" ")))

    def _picture(self, element: Any) -> Run:
        if element.tag == "svg":
            element.set("xmlns", "http://www.w3.org/2000/svg")
            drawing = etree.tostring(element, with_tail=False).replace(b"viewbox=", b"viewBox=")
            return self.book.picture(drawing, " ".join(" ".join(element.itertext()).split()), "")
        source, description, content = element.get("src", ""), element.get("alt", ""), b""
        if source.startswith(("http://", "https://")):
            return Run(description, picture=source)
        with suppress(InputError, ValueError, OSError):
            if source.startswith("data:"):
                content, source = b64decode(source.partition(",")[2]), "embedded in it"
            elif (path := self.folder / unquote(urlsplit(source).path)).is_file():
                content = read_bytes(path, IMPORT_BYTES)
        return self.book.picture(content, description, source)


def _styled(element: Any, style: Run) -> Run:
    css = element.get("style", "")
    own: dict[str, Any] = {
        n: True
        for n, (tags, rule) in _STYLES.items()
        if element.tag in tags or (css and re.search(rule, css))
    }
    if re.search("font-weight: ?(?:normal|400)", css):
        own["bold"] = False
    link = element.get("href", "") if element.tag == "a" else style.link
    return style._replace(**own, link=link) if own or link != style.link else style


def _placed(tag: str, within: Block) -> Block:
    if re.fullmatch("h[1-6]", tag):
        return replace(within, kind="heading", level=int(tag[1]))
    if tag in ("aside", "blockquote"):
        return replace(within, is_aside=True)
    if tag in ("dt", "dd"):
        return replace(within, kind="term" if tag == "dt" else "paragraph")
    return replace(within, indent=within.indent + 1) if tag in ("ul", "ol") else within


def _whole(text: str | None, otherwise: int) -> int:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 6 else otherwise
