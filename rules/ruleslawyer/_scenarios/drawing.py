"""Pictures of a game, cropped to the hexes that matter."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.pictures import Cell, Picture, Token
from ruleslawyer._authoring.position import entries_of
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._language.step_templates import hexes_in


def picture_of(game: Game[Any], move: Move | None = None) -> Picture:
    """The whole position, with the hexes of a move marked."""
    picture: Picture = (game.rules.language.hook("diagram") or _plain_diagram)(game)
    return replace(picture, marked=tuple(map(str, hexes_of(move)))) if move else picture


def hexes_of(move: Move) -> list[Hex]:
    return list(dict.fromkeys(hexes_in(list(vars(move).values()))))


def cropped(pictures: list[Picture], board: Board, named: Collection[Hex]) -> list[Picture]:
    """The same part of each picture: what is named or changes, and whatever stands beside it."""
    cells = {Hex.named(cell.label): set[Cell]() for each in pictures for cell in each.hexes}
    for cell in (cell for each in pictures for cell in each.hexes):
        cells[Hex.named(cell.label)].add(cell)
    busy = {h for h, seen in cells.items() if any(cell.tokens or cell.grounds for cell in seen)}
    focus = {h for h, seen in cells.items() if h in named or len(seen) > 1} or busy or set(cells)
    focus |= {n for h in focus for n in board.near.get(h, ()) if n in busy}
    columns, rows = (
        range(min(values, default=0), max(values, default=0) + 1)
        for values in ([h.column for h in focus], [h.row for h in focus])
    )
    kept = {str(h) for h in cells if h.column in columns and h.row in rows}
    return [replace(p, hexes=tuple(c for c in p.hexes if c.label in kept)) for p in pictures]


def _plain_diagram(game: Game[Any]) -> Picture:
    """For a game without a diagram of its own: whatever differs from a blank position."""
    s = game.position
    blank = game.rules.blank(s.board)
    shown: dict[str, list[Token]] = {str(h): [] for h in s.board.hexes}
    facts = []
    for entry in entries_of(s):
        if (value := entry.get(s)) == entry.get(blank):
            continue
        at = [key for key in entry.keys if isinstance(key, Hex)]
        name = " ".join([entry.field.name, *(word_for(k) for k in entry.keys if k not in at[:1])])
        if at and type(value) is int:
            shown[str(at[0])].append(Token(name, name.split()[-1][0], value))
        elif at:
            shown[str(at[0])].append(Token(f"{name}: {word_for(value)}", word_for(value)[0]))
        else:
            facts.append(f"{name}: {word_for(value)}")
    return Picture(", ".join(facts), tuple(Cell(h, tuple(ts)) for h, ts in shown.items()))
