"""A picture, drawn as SVG.

A drawing has no ids, styles or scripts, so a page can hold any number of them. Everything is
drawn on an opaque ground of its own, so it reads the same on a light page and a dark one.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise
from typing import NamedTuple

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.pictures import Cell, Ground, Picture, Space, Token
from ruleslawyer._reports.picture_text import Point, description, laid_out, routes
from ruleslawyer._reports.text.layout import xml_safe

INK, PAPER, EDGE, ACCENT = "#22262b", "#f7f5f0", "#9a968c", "#8b3fd1"
_ACROSS, _DOWN, _MARGIN = 66, 76, 4  # between the centres of hexes, and around them all
_HEX = "M-44 0L-22-38H22L44 0L22 38H-22Z"
_DISC = "M-39 0a39 39 0 1 0 78 0a39 39 0 1 0-78 0Z"  # a space, at the size of a hex
_SQUARE, _RING = "M-23-23H23V23H-23Z", "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0Z"
_HALO, _FROM_LEFT = (
    f' stroke="{PAPER}" stroke-width="3" paint-order="stroke"',
    ' text-anchor="start"',
)
_STEP, _BORDER = 46, 36  # between spaces, and around them all
_SPACE_SCALE = 0.36
_LEGIBLE = 8  # pixels, for the height of a label's type
_LABEL, _LARGE_LABEL, _SPACE_LABEL = 11.5, 18, 10.5
_WIDE = 450  # a board that is wider is shown smaller on a phone, so it has large labels
_PITCH = 22  # between pieces
_AREAS_WIDTH = 300  # the least width at which areas wrap
_SHAPES = {
    "circle": '<circle r="10"/>',
    "triangle": '<path d="M0-12L11.5 9H-11.5Z"/>',
    "square": '<path d="M-9-9H9V9H-9Z"/>',
    "diamond": '<path d="M0-12L11 0L0 12L-11 0Z"/>',
    "die": '<rect x="-10" y="-10" width="20" height="20" rx="4"/>',
}
_MOTIFS = {
    "waves": '<path d="M-15 32q2.5-4 5 0t5 0t5 0t5 0t5 0t5 0" transform="rotate({})"/>',
    "dots": '<path d="M-12 32h0M0 32h0M12 32h0" stroke-width="3.5" transform="rotate({})"/>',
    "stripes": '<path d="M-14 29v6m7-6v6m7-6v6m7-6v6m7-6v6" transform="rotate({})"/>',
    "cross": '<path d="M-8 28l7 7m0-7l-7 7m10-7l7 7m0-7l-7 7" transform="rotate({})"/>',
}


class Region(NamedTuple):
    """Where a hex, a space or an area is drawn, or one of an area's pieces."""

    cell: Cell
    token: Token | None
    centre: Point
    size: Point


def svg(picture: Picture) -> str:
    """The board, the move and the areas. The caption is only in the text alternative."""
    width, height, body = drawing(picture)
    return document(width, height, body, description(picture))


def least_width(picture: Picture, width: float) -> int:
    """How narrow its drawing may be shown, in pixels, before its labels can't be read."""
    has_small_type = picture.spaces or picture.areas
    size = _SPACE_LABEL if has_small_type else _LARGE_LABEL if width > _WIDE else _LABEL
    return math.ceil(width * _LEGIBLE / size)


def key(pictures: Iterable[Picture]) -> dict[str, str]:
    """A small drawing of each kind of piece and ground in the pictures, by name."""
    cells = [cell for each in pictures for cell in (*each.hexes, *each.spaces, *each.areas)]
    tokens = {t.name: t for cell in cells for t in cell.tokens if t.shape != "die"}
    grounds = {g.name: (g, isinstance(cell, Space)) for cell in cells for g in cell.grounds}
    drawn = {name: _token(replace(tokens[name], count=1)) for name in sorted(tokens)}
    for name, (ground, is_round) in grounds.items():
        drawn[name] = _at((0, 0), _ground(ground, _DISC if is_round else _HEX), _SPACE_SCALE)
    return {name: document(34, 30, _at((17, 15), body), name) for name, body in drawn.items()}


def document(width: float, height: float, body: str, alternative: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"'
        f' width="{width:g}" height="{height:g}" role="img" font-family="system-ui,sans-serif"'
        ' text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">'
        f"<title>{_escaped(alternative)}</title>{body}</svg>"
    )


def drawing(picture: Picture, regions: list[Region] | None = None) -> tuple[float, float, str]:
    """Its width, its height and its elements. What can be pointed at is added to `regions`."""
    centres, regions = _centres(picture.hexes), [] if regions is None else regions
    regions += (Region(cell, None, centres[cell.label], (88, _DOWN)) for cell in picture.hexes)
    width = max((x + 44 + _MARGIN for x, _ in centres.values()), default=0)
    height = max((y + 38 + _MARGIN for _, y in centres.values()), default=0)
    parts = [_at(centres[cell.label], _hex(cell, width > _WIDE)) for cell in picture.hexes]
    parts += _move([centres.get(label) for label in picture.marked])
    if picture.spaces:
        across, down, chart, own = _map(picture)
        regions += _moved((0, height), own)
        parts += (_at((0, height), part) for part in chart)
        width, height = max(width, across), height + down
    x, y, limit = float(_MARGIN), height + _MARGIN, max(width, _AREAS_WIDTH)
    for area in picture.areas:
        across, down, drawn, own = _area(area, area.label in picture.marked)
        if x > _MARGIN and x + across > limit:
            x, y = _MARGIN, height + _MARGIN / 2
        parts.append(_at((x, y), drawn))
        regions += _moved((x, y), own)
        width, height = max(width, x + across + _MARGIN), max(height, y + down + _MARGIN)
        x += across + 6
    return width, height, "".join(parts)


def _moved(by: Point, regions: Iterable[Region]) -> Iterator[Region]:
    return (r._replace(centre=(r.centre[0] + by[0], r.centre[1] + by[1])) for r in regions)


def text(at: Point, words: str, size: float, colour: str = INK, more: str = "") -> str:
    place = f'x="{at[0]:g}" y="{at[1]:g}" font-size="{size:g}"'
    return f'<text {place} fill="{colour}"{more}>{_escaped(words)}</text>'


def _centres(cells: Sequence[Cell]) -> dict[str, Point]:
    hexes = {cell.label: Hex.named(cell.label) for cell in cells}
    points = {
        label: (h.column * _ACROSS, h.row * _DOWN + (0 if h.column % 2 else _DOWN / 2))
        for label, h in hexes.items()
    }
    left = min((x for x, _ in points.values()), default=0) - 44 - _MARGIN
    top = min((y for _, y in points.values()), default=0) - 38 - _MARGIN
    return {label: (x - left, y - top) for label, (x, y) in points.items()}


def _hex(cell: Cell, is_large: bool) -> str:
    grounds = cell.grounds or (Ground("", "plain", PAPER),)
    # Each ground lies inside the one before it, so that all of them show.
    layers = (_at((0, 0), _ground(each), 0.78**n) for n, each in enumerate(grounds))
    halo = f' stroke="{_escaped(grounds[0].colour)}" stroke-width="3" paint-order="stroke"'
    ink, pieces = _text_colour_on(grounds[0].colour), "".join(_pieces(cell.tokens))
    if not is_large:
        return "".join([*layers, text((-10, -25), cell.label, _LABEL, ink, halo), pieces])
    # A large label reaches the innermost ground, and a few pieces have room to grow with it.
    colour = grounds[-1].colour
    halo = f' stroke="{_escaped(colour)}" stroke-width="5" paint-order="stroke"'
    label = text((0, -19), cell.label, _LARGE_LABEL, _text_colour_on(colour), halo)
    scale = {1: 1.6, 2: 1.45, 3: 1.15}.get(sum(each.count for each in cell.tokens), 1)
    return "".join([*layers, label, _at((0, 6), pieces, scale) if pieces else ""])


def _map(picture: Picture) -> tuple[float, float, list[str], list[Region]]:
    """Its size, its elements and its regions. The empty map is one element, for a page to reuse."""
    spaces, is_grid = picture.spaces, picture.style == "grid"
    in_full = picture.style == "map" and any(each.short != each.label for each in spaces)
    step, border = (_STEP * 1.4, _BORDER * 1.4) if in_full else (_STEP, _BORDER)
    at = {k: (x * step + border, y * step + border) for k, (x, y) in laid_out(spaces).items()}
    width, height = (max(point[axis] for point in at.values()) + border for axis in (0, 1))
    lines = "".join("M{:g} {:g}L{:g} {:g}".format(*at[a], *at[b]) for a, b in routes(spaces))
    empty = [
        f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{width - 2 * _MARGIN:g}"'
        f' height="{height - 2 * _MARGIN:g}" rx="7" fill="{PAPER}"/>',
        f'<path d="{lines}" stroke="{EDGE}" stroke-width="1.5"/>',
        *(
            _at(at[each.label], _square(each) if is_grid else _space(each, in_full))
            for each in spaces
        ),
    ]
    pieces = [
        _at(at[each.label], _crowd(each) if is_grid else _occupied(each, in_full))
        for each in spaces
        if each.tokens
    ]
    stops = [at.get(label) for label in picture.marked]
    move = _move(stops, _SQUARE if is_grid else _RING, 16)
    regions = [Region(each, None, at[each.label], (_STEP, _STEP)) for each in spaces]
    return width, height, [f'<g stroke-width="3">{"".join(empty)}</g>', *pieces, *move], regions


def _square(space: Space) -> str:
    colour = _escaped(space.grounds[-1].colour) if space.grounds else "#fff"
    face = f'<path d="{_SQUARE}" fill="{colour}" stroke="{EDGE}" stroke-width="1"/>'
    return face + text(
        (-21, -13), space.short[:3], _SPACE_LABEL, _text_colour_on(colour), _FROM_LEFT
    )


def _space(space: Space, in_full: bool) -> str:
    if in_full:
        return _disc(space) + text((0, 27), space.label, _SPACE_LABEL, INK, _HALO)
    ink = _text_colour_on(space.grounds[-1].colour) if space.grounds else INK
    return _disc(space) + text((0, 3.5), space.short[:3], _SPACE_LABEL, ink)


def _disc(space: Space) -> str:
    grounds = space.grounds or (Ground("", "plain", "#fff"),)
    layers = (_at((0, 0), _ground(g, _DISC), _SPACE_SCALE * 0.78**n) for n, g in enumerate(grounds))
    return "".join(layers)


def _occupied(space: Space, in_full: bool) -> str:
    """Drawn over the empty space, with its name moved clear of the pieces."""
    name = "" if in_full else text((0, -18), space.short[:3], _SPACE_LABEL, INK, _HALO)
    return _disc(space) + _crowd(space) + name


def _crowd(space: Space) -> str:
    return _at((0, -1), "".join(_pieces(space.tokens)), 1 if len(space.tokens) < 3 else 0.75)


def _ground(ground: Ground, outline: str = _HEX) -> str:
    face = f'<path d="{outline}" fill="{_escaped(ground.colour)}" stroke="{EDGE}"/>'
    if not (motif := _MOTIFS.get(ground.pattern)):
        return face
    edges = "".join(map(motif.format, (0, 60, 120, 240, 300)))  # the sixth has the label
    pen = f'fill="none" stroke="{_text_colour_on(ground.colour)}" stroke-width="1.3" opacity=".55"'
    return f"{face}<g {pen}>{edges}</g>"


def _pieces(tokens: Sequence[Token]) -> Iterator[str]:
    """Up to six are drawn one by one. With more, each kind is drawn once, with its count."""
    pieces = _spread(tokens, 6)
    across = max(math.ceil(len(pieces) / 2), 1) if 3 < len(pieces) <= 6 else 3
    across = max(across, math.ceil(math.sqrt(len(pieces))))
    rows = [pieces[n : n + across] for n in range(0, len(pieces), across)]
    scale = min(1.0 if len(pieces) < 3 else 0.88, 2 / max(len(rows), 1))
    pitch = (_PITCH + 1) * scale
    for down, row in enumerate(rows):
        for n, piece in enumerate(row):
            at = (n - (len(row) - 1) / 2) * pitch, (down - (len(rows) - 1) / 2) * pitch + 1
            yield _at(at, _token(piece), scale)


def _spread(tokens: Sequence[Token], room: int) -> list[Token]:
    if sum(token.count for token in tokens) > room or any(token.count < 1 for token in tokens):
        return list(tokens)
    return [replace(token, count=1) for token in tokens for _ in range(token.count)]


def _token(token: Token) -> str:
    paint = f'fill="{_escaped(token.colour)}" stroke="{INK}"'
    size = min(13 if token.shape == "die" else 11, 19 / max(len(token.letter), 1))
    outline = _SHAPES[token.shape]
    if (width := _width(token)) > 20:
        size, outline = 11, f'<rect x="{-width / 2:g}" y="-10" width="{width}" height="20" rx="4"/>'
    drop = size * 0.35 + (2.5 if token.shape == "triangle" else 0)
    letter = text((0, round(drop, 1)), token.letter, size, _text_colour_on(token.colour))
    count = ""
    if token.count != 1:
        badge = f'<circle cx="8" cy="-10" r="6" fill="{INK}" stroke="#fff"/>'
        count = badge + text((8, -7), str(token.count), 8, "#fff")
    return f'<g {paint}>{outline}</g><g font-weight="700">{letter}{count}</g>'


def _width(token: Token) -> int:
    """A die with a word on it grows to fit."""
    return 7 * len(token.letter) + 10 if token.shape == "die" and len(token.letter) > 2 else 20


def _move(stops: Sequence[Point | None], outline: str = _HEX, clear: int = 24) -> Iterator[str]:
    ring = f'<path d="{outline}" fill="none" stroke="{ACCENT}" stroke-width="3"/>'
    yield from (_at(stop, ring) for stop in stops if stop)
    for start, end in pairwise(stops):
        if start and end and start != end:
            angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
            tip = math.dist(start, end) - clear
            aside = 9 if start[0] == end[0] and outline == _HEX else 0  # clear of the label
            yield _at(
                (start[0] + aside, start[1]),
                f'<path d="M{clear + 2}-3H{tip - 12:.0f}v-5l12 8l-12 8v-5H{clear + 2}Z"'
                f' fill="{ACCENT}"'
                f' stroke="#fff" stroke-width="1.5" transform="rotate({angle:.0f})"/>',
            )


def _area(area: Cell, marked: bool) -> tuple[float, float, str, list[Region]]:
    """An area's width, its height, its elements and its regions."""
    pieces, pitch = _spread(area.tokens, 20), _PITCH + 4
    wide = max(map(_width, pieces), default=20) + 6
    across = max(10 * pitch // wide, 1)
    title = " · ".join([area.label, *(ground.name for ground in area.grounds)])
    width = max(min(len(pieces), across) * wide, math.ceil(len(title) * 6.2), pitch) + 16
    height = 26 + max(math.ceil(len(pieces) / across), 1) * pitch
    colour = area.grounds[-1].colour if area.grounds else PAPER
    edge = f'stroke="{ACCENT}" stroke-width="3"' if marked else f'stroke="{EDGE}"'
    parts = [
        f'<rect width="{width}" height="{height}" rx="7" fill="{_escaped(colour)}" {edge}/>',
        text((9, 15), title, _SPACE_LABEL, _text_colour_on(colour), _FROM_LEFT),
    ]
    regions = [Region(area, None, (width / 2, height / 2), (width, height))]
    for n, piece in enumerate(pieces):
        centre = 8 + wide / 2 + n % across * wide, 34 + n // across * pitch
        parts.append(_at(centre, _token(piece)))
        regions.append(Region(area, piece, centre, (wide, pitch)))
    return width, height, "".join(parts), regions


def _at(point: Point, body: str, scale: float = 1) -> str:
    moved = f"translate({point[0]:.5g} {point[1]:.5g})" if any(point) else ""
    transform = moved + (f"scale({scale:.2g})" if scale != 1 else "")
    return f'<g transform="{transform}">{body}</g>' if transform else body


def _text_colour_on(colour: str) -> str:
    """Whichever of dark and white reads better on a colour."""
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    if not re.fullmatch("[0-9a-fA-F]{6}", digits):
        return INK
    red, green, blue = bytes.fromhex(digits)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else "#fff"


def _escaped(words: str) -> str:
    return escape(xml_safe(words))
