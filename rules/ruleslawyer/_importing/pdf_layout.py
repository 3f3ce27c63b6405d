"""Puts what is on a page into reading order, and its lines into paragraphs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from statistics import median

from ruleslawyer._importing.blocks import (
    BULLET,
    LEADING_NUMBER,
    LIST_MARKER,
    Block,
    Run,
    ends_a_sentence,
    goes_on,
    text_of,
    tidied,
)


@dataclass(eq=False)
class Piece:
    """A word, or words side by side; or else a table or a picture."""

    left: float
    right: float
    top: float
    bottom: float
    runs: list[Run] = field(default_factory=list)
    size: float = 0
    block: Block | None = None

    @property
    def text(self) -> str:
        return text_of(self.runs)

    @property
    def is_bold(self) -> bool:
        return all(run.bold for run in self.runs if any(map(str.isalpha, run.text)))


@dataclass(eq=False)
class Line(Piece):
    page: int = 0
    margins: tuple[float, float] = (0, 0)  # of its column


def joined(pieces: Sequence[Piece]) -> Piece:
    runs, gaps = [*pieces[0].runs], [b.left - a.right for a, b in pairwise(pieces)]
    letters = sum(len(each.text) == 1 and each.text.isalpha() for each in pieces)
    is_letter_spaced = letters > max(2, 0.6 * len(pieces)) and pieces[-1].text.isupper()
    for gap, piece in zip(gaps, pieces[1:], strict=True):
        is_a_space = gap > (1.5 * median(gaps) if is_letter_spaced else piece.size / 12)
        runs += [runs[-1]._replace(text=" ")] * is_a_space
        runs += piece.runs
    size = max(pieces, key=lambda each: len(each.text)).size
    top, bottom = min(each.top for each in pieces), max(each.bottom for each in pieces)
    return Piece(pieces[0].left, pieces[-1].right, top, bottom, runs, size)


def rows_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """From the top down, and each from left to right."""
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda each: each.top if each.block else _middle(each)):
        first = rows[-1][0] if rows else None
        is_level = first and _middle(piece) - _middle(first) < 0.45 * max(piece.size, first.size)
        if first and is_level and not piece.block and not first.block:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def side_by_side(row: Sequence[Piece], gap: float, after_a_label: float = 5) -> list[Piece]:
    """Joins what is less than `gap` letters' heights apart, and a bullet to what follows it."""
    groups = [[row[0]]]
    for before, piece in pairwise(row):
        is_label = len(groups[-1]) == 1 and _is_a_label(before.text)
        if piece.left - before.right < (after_a_label if is_label else gap) * max(
            piece.size, before.size
        ):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [joined(each) if len(each) > 1 else each[0] for each in groups]


def lines_of(pieces: Sequence[Piece], page: int) -> Iterator[Line]:
    """In reading order. Rows of cells that stand under one another are a table."""
    for column in _columns(pieces):
        margins = min(each.left for each in column), max(each.right for each in column)
        rows = [side_by_side(row, 1.8) for row in rows_of(column)]
        for width, group in groupby(rows, len):
            own = [*group]
            if width > 1 and len(own) > 1 and all(map(_line_up, own, own[1:])):
                table = Block("table", rows=[[tidied(cell.runs) for cell in row] for row in own])
                own = [[replace(own[0][0], block=table, runs=[])]]
            for row in own:
                yield Line(
                    **vars(joined(row) if len(row) > 1 else row[0]), page=page, margins=margins
                )


def paragraphs_of(lines: Sequence[Line]) -> Iterator[list[Line]]:
    steps = Counter((b.size, round(b.top - a.top)) for a, b in pairwise(lines) if a.size == b.size)
    usual = [(size, step) for (size, step), _ in steps.most_common() if size < step < 1.9 * size]
    leading, own = dict(reversed(usual)), list[Line]()
    for line in lines:
        if own and _is_a_stray_bullet(own[-1], line):
            own[0] = replace(own[0], runs=[Run("• "), *own[0].runs])
            line = replace(line, runs=line.runs[1:])
            if not line.text.strip():
                continue
        if own and not _continues(own[-1], line, leading.get(line.size, 1.3 * line.size)):
            yield own
            own = []
        own.append(line)
    yield from [own] if own else []


def _is_a_stray_bullet(before: Line, line: Line) -> bool:
    """One that is set halfway down its item."""
    bullet = BULLET.match(line.text)
    is_own_run = bool(bullet) and line.runs[0].text.strip() == line.text[0]
    is_lone = len(line.text.strip()) == 1 and line.top < before.bottom
    is_in_a_sentence = line.text[2:3].islower() and before.left > line.left + 1
    return is_own_run and not before.block and (is_lone or is_in_a_sentence)


def _continues(before: Line, line: Line, leading: float) -> bool:
    if before.block or line.block or abs(before.size - line.size) > 0.6:
        return False
    first = line.text.strip().partition(" ")[0]
    needs = (line.right - line.left) * (len(first) + 2) / max(len(line.text), 1)
    is_full = before.right + needs > before.margins[1] - before.size
    is_open = not ends_a_sentence(before.text)
    is_long = before.right - before.left > 0.7 * (before.margins[1] - before.margins[0])
    if before.page != line.page or line.top < before.top:
        return is_open and not line.is_bold and goes_on(before.text, line.text, is_full)
    if line.top - before.top > 1.2 * leading + 1:
        return False
    if before.is_bold != line.is_bold and not line.text[:1].islower() and not (is_full and is_open):
        return False
    is_indented = line.left > before.left + line.size / 2 and not _is_a_label(
        before.text.split()[0]
    )
    is_full = (is_full and not (is_indented and not is_open)) or (is_open and is_long)
    return goes_on(before.text, line.text, is_full)


def _columns(pieces: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    """Splits at the gutter that has the most lines of prose on each side, and then again."""
    if not pieces:
        return
    ordered, edges = sorted(pieces, key=lambda p: p.top), Counter(round(p.left) for p in pieces)
    splits = (each for edge, n in edges.items() if n > 1 for each in _splits(ordered, edge - 3))
    prose, parts = max(splits, key=lambda each: each[0], default=(0, []))
    yield from (column for part in parts for column in _columns(part)) if prose > 1 else [pieces]


def _splits(ordered: list[Piece], gutter: float) -> Iterator[tuple[int, list[list[Piece]]]]:
    """For each stretch that nothing crosses: what is above it, on its left and right, and below."""
    start = 0
    for is_crossed, group in groupby(ordered, lambda each: each.left < gutter < each.right):
        band = [*group]
        left, right = [p for p in band if p.left < gutter], [p for p in band if p.left >= gutter]
        start += len(band)
        if is_crossed or not (left and right) or left[0].top > right[-1].bottom:
            continue
        # A line of prose comes up to the gutter, and a table's cell seldom does.
        wide = [p for p in _prose(left) if p.right > gutter - 0.5 * (p.right - p.left)]
        fewer, more = sorted((len(wide), len(_prose(right))))
        if fewer and right[0].top < left[-1].bottom:
            above, below = ordered[: start - len(band)], ordered[start:]
            yield fewer + (more > 7), [above, left, right, below]  # a last column may be short


def _prose(pieces: Sequence[Piece]) -> list[Piece]:
    lines = (piece for row in rows_of(pieces) for piece in side_by_side(row, 1.8))
    return [each for each in lines if each.block or len(each.text.split()) >= 5]


def _is_a_label(text: str) -> bool:
    found = LEADING_NUMBER.fullmatch(text)
    return bool(
        BULLET.fullmatch(f"{text} ")
        or LIST_MARKER.fullmatch(f"{text} ")
        or (found and not text.isalnum())
    )


def _line_up(row: Sequence[Piece], other: Sequence[Piece]) -> bool:
    return all(a.left < b.right and b.left < a.right for a, b in zip(row, other, strict=True))


def _middle(piece: Piece) -> float:
    return (piece.top + piece.bottom) / 2
