"""A picture, drawn in text."""

from collections import defaultdict

from ruleslawyer._reports.layout import Lines, wrapped
from ruleslawyer._vocabulary.board import Hex
from ruleslawyer._vocabulary.pictures import Cell, Picture
from ruleslawyer._vocabulary.words import counted, listed

_OUTLINE = ("  _______  ", " /       \\ ", "/         \\", "\\         /", " \\_______/ ")
_ACROSS, _DOWN = 9, 4


def sketch(picture: Picture) -> Lines:
    yield from wrapped(picture.caption[:1].upper() + picture.caption[1:])
    yield from _grid(picture)
    yield from (f"{area.label}: {contents(area)}" for area in picture.areas)
    key = {token.letter: token.name for cell in picture.hexes for token in cell.tokens}
    yield from wrapped(", ".join(f"{letter} = {name}" for letter, name in key.items()))


def contents(cell: Cell) -> str:
    """In words: "2 blue civilians and 1 stockpile"."""
    return listed(
        token.name
        if token.shape == "die" and token.count == 1
        else counted(token.count, token.name)
        for token in cell.tokens
    )


def _grid(picture: Picture) -> Lines:
    cells = {Hex.named(cell.label): cell for cell in picture.hexes}
    canvas = defaultdict[int, dict[int, str]](dict)
    left = min((h.column for h in cells), default=0)
    for h, cell in cells.items():
        x, y = (h.column - left) * _ACROSS, h.row * _DOWN + (0 if h.column % 2 else _DOWN // 2)
        for down, line in enumerate(_filled(cell)):
            canvas[y + down] |= {x + across: c for across, c in enumerate(line) if c != " "}
    for _, row in sorted(canvas.items()):
        yield "".join(row.get(x, " ") for x in range(max(row) + 1))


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
