"""A picture, drawn in text or described in words."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.pictures import Cell, Picture, Space
from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._reports.text.layout import Lines, sentence, wrapped

_OUTLINE = ("  _______  ", " /       \\ ", "/         \\", "\\         /", " \\_______/ ")
_ACROSS, _DOWN = 9, 4
_STEP_ACROSS, _STEP_DOWN, _MOST_STEPS = 6, 2, 15  # a map of routes, as wide as fits a terminal
Point = tuple[float, float]
Canvas = defaultdict[int, dict[int, str]]


def sketch(picture: Picture) -> Lines:
    yield from wrapped(sentence(picture.caption))
    yield from _grid(picture)
    yield from _map(picture)
    yield from (f"{area.label}: {contents(area)}" for area in picture.areas)
    drawn = (*picture.hexes, *(each for each in picture.spaces if _piece_on(each, picture)))
    key = {token.letter: token.name for cell in drawn for token in cell.tokens}
    if picture.style == "map":
        key |= {each.short: each.label for each in picture.spaces if each.short != each.label}
    if picture.style != "chart" and picture.marked:
        key["*"] = f"the move: {', then '.join(picture.marked)}"
    yield from wrapped(", ".join(f"{letter} = {name}" for letter, name in key.items()))


def description(picture: Picture) -> str:
    """Everything that the picture shows, in words."""
    parts = [sentence(picture.caption)]
    parts += [f"At {space.label}: {_occupants(space)}" for space in picture.spaces if space.tokens]
    for cell in (*(c for c in picture.hexes if c.tokens or c.grounds), *picture.areas):
        parts.append(f"{cell_name(cell)}: {contents(cell)}")
    if empty := sum(not (cell.tokens or cell.grounds) for cell in picture.hexes):
        parts.append("One hex is empty" if empty == 1 else f"{empty} hexes are empty")
    if picture.style == "grid":
        parts.append(f"The grid has {counted(len(picture.spaces), 'square')}")
    elif picture.spaces:
        size = counted(len(picture.spaces), "space"), counted(len(routes(picture.spaces)), "route")
        parts.append(f"The map has {listed(size)}")
    if picture.marked:
        parts.append(f"The move names {', then '.join(picture.marked)}")
    return " ".join(f"{part.rstrip('.')}." for part in parts if part) or "Nothing to show."


def cell_name(cell: Cell) -> str:
    """Its label and its terrain: "C3 (ice)"."""
    return f"{cell.label} ({listed(g.name for g in cell.grounds)})" if cell.grounds else cell.label


def contents(cell: Cell) -> str:
    """In words: "2 blue civilians and 1 stockpile"."""
    return listed(
        token.name
        if token.shape == "die" and token.count == 1
        else counted(token.count, token.name)
        for token in cell.tokens
    )


def _occupants(space: Space) -> str:
    """In words: "Pirate 1 and 2 Crates". On a map, most pieces have names of their own."""
    return listed(t.name if t.count == 1 else counted(t.count, t.name) for t in space.tokens)


def laid_out(spaces: Sequence[Space]) -> dict[str, Point]:
    """Where each space lies from the top left, with the closest two a step apart."""
    points = frozenset(space.at for space in spaces)
    step = _least_gap(points)
    left, top = (min((point[axis] for point in points), default=0) for axis in (0, 1))
    return {each.label: ((each.at[0] - left) / step, (each.at[1] - top) / step) for each in spaces}


@lru_cache(maxsize=8)  # a replay draws one map many times
def _least_gap(points: frozenset[Point]) -> float:
    gaps = (max(abs(x - u), abs(y - v)) for (x, y), (u, v) in combinations(points, 2))
    return min(gaps, default=1)


def routes(spaces: Sequence[Space]) -> list[tuple[str, str]]:
    """Each route once, whichever end lists it. One that leaves the picture is left out."""
    shown = {space.label for space in spaces}
    ends = ((space.label, to) for space in spaces for to in space.routes if to in shown)
    return sorted({(min(a, b), max(a, b)) for a, b in ends if a != b})


def _map(picture: Picture) -> Lines:
    """The spaces, with the occupied ones in brackets, and then what is on them."""
    points = laid_out(picture.spaces)
    if picture.style == "grid":
        yield from _printed(_squares(picture, points))
    elif is_too_large := any(max(x, y / 2) > _MOST_STEPS for x, y in points.values()):
        yield from wrapped("The map is too large to draw in text.")
    else:
        yield from _printed(_map_canvas(picture, points))
    for space in (space for space in picture.spaces if space.tokens):
        if not _piece_on(space, picture) or (picture.style == "map" and is_too_large):
            yield from wrapped(f"At {space.label}: {_occupants(space)}", 2)


def _piece_on(space: Space, picture: Picture) -> str:
    """What stands for its pieces in text, if they are few enough to show in place."""
    text = "".join(f"{'' if t.count == 1 else t.count}{t.letter}" for t in space.tokens)
    fits = len(space.tokens) == 1 and len(text) <= (2 if picture.style == "grid" else 3)
    return text if fits and picture.style != "chart" else ""


def _squares(picture: Picture, points: dict[str, Point]) -> Canvas:
    """With the rows' numbers to the left, and the columns' letters below."""
    canvas, bottom = Canvas(dict), max((round(y) for _, y in points.values()), default=0) + 1
    for space in picture.spaces:
        x, y = round(points[space.label][0]) * 3 + 4, round(points[space.label][1])
        piece = _piece_on(space, picture) or ("+" if space.tokens else ".")
        canvas[y] |= dict(enumerate(space.label[1:].rjust(2))) | dict(enumerate(piece, x))
        canvas[y] |= {x - 1: "*"} if space.label in picture.marked else {}
        canvas[bottom][x] = space.label[0]
    return canvas


def _map_canvas(picture: Picture, points: dict[str, Point]) -> Canvas:
    spaces = picture.spaces
    at = {k: (round(x * _STEP_ACROSS) + 2, round(y * _STEP_DOWN)) for k, (x, y) in points.items()}
    canvas = Canvas(dict)
    for a, b in routes(spaces):
        (x, y), across, down = at[a], at[b][0] - at[a][0], at[b][1] - at[a][1]
        stroke = "-" if not down else "|" if not across else "\\" if across * down > 0 else "/"
        length = abs(down or across)
        if picture.style == "map" and abs(across) > 3 * abs(down) > 0:  # too flat for slashes
            stroke, length = ".", abs(across) // 2
        for n in range(1, length):
            canvas[y + round(down * n / length)][x + across * n // length] = stroke
    for space in spaces:
        (x, y), short = at[space.label], space.short[:3] or "o"
        name = f"[{_piece_on(space, picture) or short}]" if space.tokens else f" {short} "
        start = x - (len(name) - 1) // 2
        if space.label in picture.marked and picture.style != "chart":
            name = f"{name.rstrip()}*"
        canvas[y] |= dict(enumerate(name, start))
    return canvas


def _grid(picture: Picture) -> Lines:
    cells = {Hex.named(cell.label): cell for cell in picture.hexes}
    canvas = Canvas(dict)
    left = min((h.column for h in cells), default=0)
    for h, cell in cells.items():
        x, y = (h.column - left) * _ACROSS, h.row * _DOWN + (0 if h.column % 2 else _DOWN // 2)
        for down, line in enumerate(_filled(cell)):
            canvas[y + down] |= {x + across: c for across, c in enumerate(line) if c != " "}
    return _printed(canvas)


def _printed(canvas: Canvas) -> Lines:
    for _, row in sorted(canvas.items()):
        yield "".join(row.get(x, " ") for x in range(max(row) + 1)).rstrip()


def _filled(cell: Cell) -> list[str]:
    ground = " ".join(each.name for each in cell.grounds)
    tokens = [f"{token.count}{token.letter}" for token in cell.tokens]
    pieces = " ".join(tokens) if len(" ".join(tokens)) <= 9 else "".join(tokens)
    top, first, second, third, bottom = _OUTLINE
    texts = ((first, cell.label), (second, pieces), (third, ground))
    return [top, *(_centred(line, text) for line, text in texts), bottom]


def _centred(line: str, text: str) -> str:
    text = text if len(text) <= 9 else f"{text[:8]}+"
    start = (len(line) - len(text)) // 2
    return f"{line[:start]}{text}{line[start + len(text) :]}"
