"""A data file that lists things by name: a row or a TOML table for each, holding its attributes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer._formats.model import TABLES, Document, Keys
from ruleslawyer._support.errors import Problem, input_error, refuse
from ruleslawyer._support.files import has_suffix
from ruleslawyer._support.limits import LISTED, LISTED_NAME
from ruleslawyer._support.text import plain, quoted

_SWITCHES = {"yes": True, "true": True, "no": False, "false": False}
_FOOTERS = ("total", "totals", "grand total", "```")
_WHOLE = r"([-+]?[0-9]{1,9})(?:[.,]00?)?"  # a spreadsheet may show 2 as 2.0, or as 02
#: Columns that may hold any remark.
NOTES = ("note", "notes", "comment", "comments", "remark", "remarks")
#: The share of a column's cells that decides its type, so that a slip in the rest is reported.
MOST = 0.75


def listing(document: Document) -> Document:
    """Its data as `{name: {column: value}}`, whichever kind of file it is. A blank is ""."""
    if is_table := has_suffix(document.path, *TABLES):
        rows = document.data["rows"]
        first, *columns = rows[0]
        names = [(row[first], document.place("rows", n).line) for n, row in enumerate(rows)]
    else:
        names = [(name, document.place(name).line) for name in document.data]
    if not 0 < len(names) <= LISTED:
        cause = f"This file lists {len(names):,} things."
        raise input_error(cause, f"List from 1 to {LISTED:,}.", document.place())
    refuse(_misnamed(names, document))
    if not is_table:
        refuse(
            Problem(f"{quoted(name)} isn't a table.", f"Write [{name}].", document.place(name))
            for name, row in document.data.items()
            if not isinstance(row, Mapping)
        )
        return document
    cells = {column: _values([row[column] for row in rows]) for column in columns}
    data = {name: {c: cells[c][n] for c in columns} for n, (name, _) in enumerate(names)}
    lines: dict[Keys, int] = {(name,): line for name, line in names}
    return Document(document.path, data, lines)


def _misnamed(names: Sequence[tuple[str, int]], document: Document) -> Iterator[Problem]:
    seen, is_table = dict[str, int](), has_suffix(document.path, *TABLES)
    for name, line in names:
        place = replace(document.place(), line=line)
        if not name.strip():
            yield Problem("This row has no name.", "Put one in its first column.", place)
        elif name.casefold() in seen:
            cause = f"{quoted(name)} is on line {seen[name.casefold()]} too."
            yield Problem(cause, "Give each its own name, in the first column.", place)
        elif name.casefold().rstrip(":") in _FOOTERS and line == names[-1][1] and is_table:
            yield Problem(f"{quoted(name)} would be taken for a name.", "Delete this row.", place)
        elif len(name) > LISTED_NAME or name != plain(name) or name.casefold() == "none":
            fix = f'Use up to {LISTED_NAME} plain characters on one line, and not "none".'
            yield Problem(f"A step couldn't name {quoted(name)}.", fix, place)
        seen.setdefault(name.casefold(), line)


def _values(cells: Sequence[str]) -> list[Any]:
    """A column's cells as numbers or as bools, if most that aren't blank can be."""
    filled = [cell for cell in cells if cell]
    numbers = {cell: int(found[1]) for cell in filled if (found := re.fullmatch(_WHOLE, cell))}
    switches = {cell: _SWITCHES[cell.lower()] for cell in filled if cell.lower() in _SWITCHES}
    for read in (numbers, switches):
        if sum(cell in read for cell in filled) > MOST * len(filled):
            return [read.get(cell, cell) for cell in cells]
    return list(cells)
