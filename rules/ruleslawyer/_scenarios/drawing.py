"""Pictures of a game, cropped to the hexes that matter."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ruleslawyer._authoring.board import Board, Hex, Location
from ruleslawyer._authoring.pictures import Cell, Picture
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._language.step_templates import hexes_in
from ruleslawyer._scenarios.default_picture import default_picture


def picture_of(game: Game[Any], move: Move | None = None) -> Picture:
    """The whole position, with the places of a move marked."""
    picture: Picture = (game.rules.language.hook("diagram") or default_picture)(game)
    return replace(picture, marked=_in_order_of_travel(move)) if move else picture


def _in_order_of_travel(move: Move) -> tuple[str, ...]:
    """An arrow joins them, so it starts where the move's phrase says "from" and ends at "to"."""

    def follows(words: str, place: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{words}) (?:the )?{re.escape(place)}(?!\w)", str(move)))

    places = map(str, places_of(move))
    return tuple(sorted(places, key=lambda p: follows("to|into|onto", p) - follows("from", p)))


def places_of(move: Move) -> list[Hex | Location]:
    return [*hexes_of(move), *(each for each in vars(move).values() if isinstance(each, Location))]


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
