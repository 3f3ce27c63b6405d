"""Plain text, whose lines may be whole paragraphs or wrapped."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import filterfalse, pairwise, zip_longest

from ruleslawyer._importing.blocks import (
    BULLET,
    LEADING_NUMBER,
    Block,
    Manuscript,
    Run,
    goes_on,
    is_like_a_title,
    paragraph,
    rejoined,
    tidied,
    words_in,
)
from ruleslawyer._importing.page_margins import is_page_number, running_heads

_WIDEST_WRAPPED = 130
_UNDERLINE = re.compile(r"([-=~*_])\1{2,}")
_TABLE_RULE = re.compile(r"\s*\|[-:| ]*-[-:| ]*")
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
    words, rows = words_in(text.split("\n")), list[list[list[Run]]]()
    for each, following in zip_longest(found, found[1:]):
        ends = (rejoined(before, line, words) for before, line in pairwise(each.lines))
        block = paragraph([Run("".join([*ends, each.lines[-1]]))], each.indent)
        row = _cells(each)
        if rows and (each.is_set_off or len(row) != len(rows[0])):
            book.blocks.append(Block("table", rows=rows))
            rows = []
        if rows or (
            row and following and not following.is_set_off and len(_cells(following)) == len(row)
        ):
            rows.append(row)
        elif not row and (level := _heading_level(each, block, following, is_spaced)):
            book.blocks.append(replace(block, kind="heading", level=level, indent=0, is_item=False))
        else:
            book.blocks.append(block)
    book.blocks += [Block("table", rows=rows)] if rows else []


def _cells(own: _Paragraph) -> list[list[Run]]:
    """None, unless it could be a row of a table."""
    line = own.lines[0]
    cells = line.strip("|").split("|") if line[0] == "|" else _COLUMNS.split(line)
    is_a_row = len(cells) > 1 and len(own.lines) == 1 and not _is_labelled(line)
    return [tidied([Run(cell)]) for cell in cells] if is_a_row else []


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
    for line in filterfalse(_TABLE_RULE.fullmatch, lines):
        words = line.strip()
        is_full = is_wrapped and len(before) + 1 + len(words.partition(" ")[0]) > width * 0.9
        if _UNDERLINE.fullmatch(words):
            if before:
                found[-1].underline = words[0]
            line = ""
        elif words and before and words.count("\t") < 2 and goes_on(before, words, is_full):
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
    is_bulleted = len(own.lines) > 1 or BULLET.match(own.lines[0])
    if is_bulleted or not following or not is_like_a_title(block.text):
        return 0
    if is_spaced and not own.is_set_off:
        return 0
    is_attached = not following.is_set_off
    is_in_a_list = block.is_item and is_attached and is_like_a_title(following.lines[0])
    return 0 if is_in_a_list else 3 + (not block.text.isupper()) + 2 * is_attached
