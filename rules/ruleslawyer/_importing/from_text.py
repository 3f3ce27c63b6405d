"""Plain text, whose lines may be whole paragraphs or wrapped."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from ruleslawyer._importing.blocks import (
    LEADING_NUMBER,
    Block,
    Manuscript,
    Run,
    goes_on,
    is_like_a_title,
    paragraph,
)
from ruleslawyer._importing.page_margins import is_page_number, running_heads

_WIDEST_WRAPPED = 130
_UNDERLINE = re.compile(r"([-=~*_])\1{2,}")
_COLUMNS = re.compile(r"\t+| {3,}| \| ")


@dataclass
class _Paragraph:
    lines: list[str]
    indent: int
    is_set_off: bool  # by a blank line above it
    underline: str = ""


def from_text(text: str, book: Manuscript) -> None:
    found = _paragraphs(_without_margins(text, book))
    is_spaced = sum(each.is_set_off for each in found) > len(found) / 10
    for each, following in zip_longest(found, found[1:]):
        block = paragraph([Run(" ".join(each.lines))], each.indent)
        cells = [cell.strip("| ") for cell in _COLUMNS.split(each.lines[0])]
        if level := _heading_level(each, block, following, is_spaced):
            block = replace(block, kind="heading", level=level, indent=0, is_item=False)
        if len(cells) > 1 and len(each.lines) == 1 and not _is_labelled(each.lines[0]):
            rows = [[[Run(cell)] for cell in cells]]
            last = book.blocks[-1] if book.blocks and not each.is_set_off else None
            if last and last.rows and len(last.rows[0]) == len(cells):
                block = Block("table", rows=[*book.blocks.pop().rows, *rows])
            elif following and len(_COLUMNS.split(following.lines[0])) == len(cells):
                block = Block("table", rows=rows)
        book.blocks.append(block)


def _is_labelled(line: str) -> bool:
    """Whether its only tab is the one after a number or a bullet."""
    first, *rest = _COLUMNS.split(line)
    is_number = LEADING_NUMBER.fullmatch(first) and not first.isalnum()
    return len(rest) == 1 and bool(is_number or not any(map(str.isalnum, first)))


def _without_margins(text: str, book: Manuscript) -> list[str]:
    """Text that was saved from pages has form feeds, or at least page numbers."""
    pages = [page.strip("\n").split("\n") for page in text.split("\f")]
    edges = [[line.strip() for line in page if line.strip()] for page in pages]
    edges = [[*lines[:2], *lines[2:][-2:]] if len(pages) > 1 else [] for lines in edges]
    kept: list[str] = []
    for page, heads in zip(pages, running_heads(edges), strict=True):
        own = []
        for line in page:
            words = line.strip()
            if words in heads or (is_page_number(words) and "age" in words):
                book.left_out["running heads and page numbers"].append(words)
            else:
                own.append(line)
        body = "\n".join(own).strip("\n").split("\n")
        kept += body if len(body) > 1 and kept and kept[-1].rstrip()[-1:] != "." else ["", *body]
    return kept


def _paragraphs(lines: list[str]) -> list[_Paragraph]:
    lengths = sorted(len(line.rstrip()) for line in lines if line.strip())
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    pairs = pairwise(lines)
    runs_on = Counter(b.strip()[:1].islower() for a, b in pairs if a.strip() and b.strip())
    is_wrapped = width <= _WIDEST_WRAPPED and runs_on[True] > runs_on.total() / 10
    found, before = list[_Paragraph](), ""
    for line in lines:
        words = line.strip()
        is_full = is_wrapped and len(before) + 1 + len(words.partition(" ")[0]) > width * 0.9
        if _UNDERLINE.fullmatch(words):
            if before:
                found[-1].underline = words[0]
            line = ""
        elif words and before and goes_on(before, words, is_full):
            found[-1].lines.append(words)
        elif words:
            indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
            found.append(_Paragraph([words], indent, not before))
        before = line.rstrip()
    return found


def _heading_level(
    own: _Paragraph, block: Block, following: _Paragraph | None, is_spaced: bool
) -> int:
    """Capitals outrank lower case, and a line by itself outranks one with text straight below."""
    if own.underline and len(own.lines) == 1:
        return 1 if own.underline == "=" else 2
    is_bulleted = block.text != " ".join(own.lines[0].split())
    if is_bulleted or not following or not is_like_a_title(block.text):
        return 0
    if is_spaced and not own.is_set_off:
        return 0
    is_attached = not following.is_set_off
    is_in_a_list = block.is_item and is_attached and is_like_a_title(following.lines[0])
    return 0 if is_in_a_list else 3 + (not block.text.isupper()) + 2 * is_attached
