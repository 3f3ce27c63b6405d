"""A PDF that has text. Its headings are told by their type."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import Any

import pdfplumber
from pdfplumber.utils.text import extract_words

from ruleslawyer._importing.blocks import (
    LEADING_NUMBER,
    Block,
    Manuscript,
    Run,
    is_like_a_title,
    paragraph,
    rejoined,
    tidied,
    words_in,
)
from ruleslawyer._importing.page_margins import running_heads
from ruleslawyer._importing.pdf_layout import (
    Line,
    Piece,
    joined,
    lines_of,
    paragraphs_of,
    rows_of,
    side_by_side,
)
from ruleslawyer._importing.pdf_pictures import Box, box_of, is_inside, pictures_on
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.limits import PDF_PAGES

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|[-+,]bd")
_ITALIC = re.compile(r"(?i)ital|oblique|-it\b")
_MARGIN = 0.1  # of a page's height, where running heads are
_RESOLUTION = 120
_Style = tuple[float, bool]


def from_pdf(content: bytes, book: Manuscript) -> None:
    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on every odd font
    with pdfplumber.open(io.BytesIO(content)) as pdf:
        if len(pdf.pages) > PDF_PAGES:
            raise input_error(f"It has more than the limit of {PDF_PAGES:,} pages.", "Split it.")
        pages = [_pieces_on(page, book) for page in pdf.pages]
        heights = [page.height for page in pdf.pages]
        title = pdf.metadata.get("Title")
    _refuse_a_scan(pages, book)
    pages = _without_margins(pages, heights, book)
    lines = [line for n, own in enumerate(pages, 1) for line in lines_of(own, n)]
    book.blocks += _blocks([*paragraphs_of(lines)], len(pages))
    cover = [each for each in lines if each.page == 1 and re.search(r"[^\W\d]{3}", each.text)]
    is_named = isinstance(title, str) and not re.search(r"(?i)\.\w{3,4}$|untitled|^\s*$", title)
    book.title = str(title) if is_named else max(cover, key=lambda e: e.size).text if cover else ""


def _refuse_a_scan(pages: list[list[Piece]], book: Manuscript) -> None:
    sizes = [sum(len(p.block.text if p.block else p.text) for p in own) for own in pages]
    unreadable = sum(p.text.count("(cid:") for own in pages for p in own)
    if sum(size < 20 for size in sizes) > len(pages) / 2 or unreadable * 20 > sum(sizes):
        cause = "This PDF has no text that can be read: its pages are scans or drawings."
        raise input_error(cause, "Run it through OCR, or import the file that it was made from.")
    book.remarks += (f"Page {n} has no text." for n, size in enumerate(sizes, 1) if not size)


def _pieces_on(page: Any, book: Manuscript) -> list[Piece]:
    # A shadow or a fake bold prints each letter twice.
    letters = {(c["text"], round(c["x0"]), round(c["top"])): c for c in page.chars}.values()
    found = extract_words([*letters], x_tolerance_ratio=0.18, return_chars=True)
    book.left_out["text set sideways"] += (each["text"] for each in found if not each["upright"])
    words = [_word(each) for each in found if each["upright"]]
    blocks: list[tuple[Box, Block]] = []
    for box in pictures_on(page):
        inside = [word for word in words if is_inside(_box(word), box)]
        # Where prose is set over it, it is the background of a sidebar.
        if all(len(p.text.split()) < 7 for row in rows_of(inside) for p in side_by_side(row, 1)):
            blocks.append((box, _picture(page, box, inside, book)))
            words = [word for word in words if word not in inside]
    for table in page.find_tables():
        inside = [word for word in words if is_inside(_box(word), table.bbox)]
        if block := _table(table, inside):
            blocks.append((table.bbox, block))
            words = [word for word in words if word not in inside]
    page.close()
    pieces = [piece for row in rows_of(words) for piece in side_by_side(row, 0.6, 0.6)]
    return pieces + [Piece(a, c, b, d, block=block) for (a, b, c, d), block in blocks]


def _word(word: Any) -> Piece:
    letter = next((each for each in word["chars"] if each["text"].isalnum()), word["chars"][0])
    font = str(letter["fontname"])
    run = Run(word["text"], bool(_BOLD.search(font)), bool(_ITALIC.search(font)))
    left, top, right, bottom = box_of(word)
    return Piece(left, right, top, bottom, [run], round(letter["size"], 1))


def _box(piece: Piece) -> Box:
    return piece.left, piece.top, piece.right, piece.bottom


def _runs(words: Sequence[Piece]) -> list[Run]:
    return tidied(run for row in rows_of(words) for run in (*joined(row).runs, Run(" ")))


def _picture(page: Any, box: Box, labels: Sequence[Piece], book: Manuscript) -> Block:
    page.crop(box).to_image(_RESOLUTION, antialias=True).save(image := io.BytesIO())
    description = "".join(run.text for run in _runs(labels))
    return Block("paragraph", [book.picture(image.getvalue(), description, "")])


def _table(table: Any, words: Sequence[Piece]) -> Block | None:
    """None for ruled lines that are only a frame or an ornament."""
    left, rows = [*words], []
    for row in table.rows:
        rows.append([[w for w in left if cell and is_inside(_box(w), cell)] for cell in row.cells])
        left = [word for word in left if not any(word in cell for cell in rows[-1])]
    columns = [column for column in zip(*filter(any, rows), strict=True) if any(column)]
    cells = [cell for column in columns for cell in column]
    is_grid = len(columns) > 1 and len(columns[0]) > 1 and sum(map(bool, cells)) > 0.6 * len(cells)
    if left or not is_grid or max(map(len, cells)) > 150:
        return None
    return Block("table", rows=[[*map(_runs, row)] for row in zip(*columns, strict=True)])


def _without_margins(
    pages: list[list[Piece]], heights: Sequence[float], book: Manuscript
) -> list[list[Piece]]:
    edges = [[*_in_the_margins(*each)] for each in zip(pages, heights, strict=True)]
    heads = running_heads([[text for text, _ in own] for own in edges])
    found = [
        each for own, texts in zip(edges, heads, strict=True) for each in own if each[0] in texts
    ]
    book.left_out["running heads and page numbers"] += (text for text, _ in found)
    cut = [piece for _, pieces in found for piece in pieces]
    ornaments = Counter(r.picture for own in pages for p in own if p.block for r in p.block.runs)
    repeated = {path for path, n in ornaments.items() if n > max(2, len(pages) / 3)}
    gone = {
        *cut,
        *(
            p
            for own in pages
            for p in own
            if p.block and p.block.runs and p.block.runs[0].picture in repeated
        ),
    }
    return [[piece for piece in own if piece not in gone] for own in pages]


def _in_the_margins(pieces: list[Piece], height: float) -> Iterator[tuple[str, list[Piece]]]:
    """Each text at the top or the bottom of a page that stands clear of the lines inside it."""
    rows = rows_of([each for each in pieces if not each.block])
    for outermost in (rows[:4], rows[::-1][:4]):
        steps = [abs(b[0].top - a[0].top) / max(a[0].size, 1) for a, b in pairwise(outermost)]
        clear = [n for n, step in enumerate([*steps, inf][:3], 1) if step > 1.6]
        for row in outermost[: max(clear, default=0)]:
            if row[0].top < _MARGIN * height or row[0].bottom > (1 - _MARGIN) * height:
                for text in side_by_side(row, 1.8):
                    yield text.text, [each for each in row if text.left <= each.left < text.right]


def _blocks(paragraphs: list[list[Line]], pages: int) -> Iterator[Block]:
    sizes = Counter[float]()
    for line in (line for lines in paragraphs for line in lines):
        sizes[line.size] += len(line.text)
    body = sizes.most_common(1)[0][0]
    words = words_in(line.text for lines in paragraphs for line in lines)
    blocks = [lines[0].block or _joined(lines, words) for lines in paragraphs]
    styles = [_heading_style(*each, body) for each in zip(paragraphs, blocks, strict=True)]
    # Type that only the cover has is no heading.
    used = {
        s
        for s, lines in zip(styles, paragraphs, strict=True)
        if s and (lines[0].page > 1 or pages < 4)
    }
    ranks = sorted(used, reverse=True)
    for block, style in zip(blocks, styles, strict=True):
        level = ranks.index(style) + 1 if style and style in used else 0
        yield (
            replace(block, kind="heading", level=level, indent=0, is_item=False) if level else block
        )


def _heading_style(lines: list[Line], block: Block, body: float) -> _Style | None:
    size, is_bold = lines[0].size, all(line.is_bold for line in lines)
    number = LEADING_NUMBER.match(block.text)
    title = block.text[number.end() :] if number and number.end() < len(block.text) else block.text
    if lines[0].block or not is_like_a_title(title) or (block.is_item and not number):
        return None
    stands_out = size > 1.12 * body or (is_bold and size > 0.85 * body)
    return (round(size * 2) / 2, is_bold) if stands_out else None


def _joined(lines: list[Line], words: set[str]) -> Block:
    runs = [*lines[0].runs]
    for line in lines[1:]:
        runs[-1:] = [runs[-1]._replace(text=rejoined(runs[-1].text, line.text, words)), *line.runs]
    return paragraph(runs, round((lines[0].left - lines[0].margins[0]) / 8))
