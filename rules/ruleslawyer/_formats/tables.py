"""Tables typed in a spreadsheet and saved as CSV."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ruleslawyer._formats.model import Document, Keys
from ruleslawyer._support.errors import Place, Problem, input_error, refuse
from ruleslawyer._support.limits import CSV_COLUMNS
from ruleslawyer._support.text import plain, quoted, read_text

_SEPARATOR_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_SEPARATORS = "\t;,"  # a tie goes to the one that is least likely inside a cell
_TITLE_ROWS = 5
_END = "\x01"  # never in text, so it ends up inside a cell only if a quote is left open


class _Row(NamedTuple):
    line: int
    cells: dict[int, str]  # those that aren't empty, by column


def read_csv(path: Path) -> Document:
    """A table as `{"rows": [{header: cell, ...}, ...]}`."""
    text = read_text(path)
    if declared := _SEPARATOR_LINE.match(text):
        text = text[declared.end() :]
    separator = declared[1] if declared else _separator(text)
    rows = _without_titles([row for row in _rows(text, separator, path) if row.cells])
    if len(rows) < 2:
        fix = "Put the names of the columns in one row, and the data below it."
        raise input_error("This table has no rows of data.", fix, Place(path, 1))
    header, *body = rows
    names = {column: name.lower().replace(" ", "_") for column, name in header.cells.items()}
    refuse([*_check_header(names, Place(path, header.line)), *_check_rows(names, body, path)])
    data = [{name: row.cells.get(column, "") for column, name in names.items()} for row in body]
    lines: dict[Keys, int] = {("rows", index): row.line for index, row in enumerate(body)}
    return Document(path, {"rows": data}, {("rows",): header.line, **lines})


def _separator(text: str) -> str:
    """The separator that is on the most lines, outside quotes."""
    lines = "".join(text.split('"')[::2]).split("\n")
    counts = {each: sum(each in line.strip(" ") for line in lines) for each in _SEPARATORS}
    if not any("\t" in line.strip() for line in lines):  # tabs that only pad
        del counts["\t"]
    return max(counts, key=counts.__getitem__)


def _rows(text: str, separator: str, path: Path) -> Iterator[_Row]:
    lines = [*(line + "\n" for line in text.split("\n")), _END]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            yield _Row(line, {at: cell for at, cell in enumerate(map(plain, cells)) if cell})
            if reader.line_num < len(lines):
                line = reader.line_num + 1
    except csv.Error:
        pass  # an open quote took in more than a cell can hold
    raise input_error("A cell in this row never ends.", 'Close or delete its ".', Place(path, line))


def _without_titles(rows: list[_Row]) -> list[_Row]:
    """The rows from the header on. A title is one cell, or is set apart from a wider row."""
    for index, row in enumerate(rows[:-1][: _TITLE_ROWS + 1]):
        below = rows[index + 1]
        set_apart = below.line > row.line + 1 or next(iter(row.cells.values())).endswith(":")
        if len(row.cells) > 1 and not (set_apart and len(below.cells) > len(row.cells)):
            return rows[index:]
    # With a single column, only an empty row can tell a title of several words from the header.
    titled = len(rows) > 2 and rows[1].line > rows[0].line + 1
    return rows[1:] if titled and " " in "".join(rows[0].cells.values()) else rows


def _check_header(names: dict[int, str], place: Place) -> Iterator[Problem]:
    if len(names) > CSV_COLUMNS:
        cause = f"This table has more columns than the limit of {CSV_COLUMNS}."
        yield Problem(cause, "Give each item a row, not a column.", place)
    seen = set()
    for name in names.values():
        if name in seen:
            yield Problem(f"Two columns are named {quoted(name)}.", "Rename or delete one.", place)
        seen.add(name)


def _check_rows(names: dict[int, str], rows: list[_Row], path: Path) -> Iterator[Problem]:
    for row in rows:
        if surplus := [cell for column, cell in row.cells.items() if column not in names]:
            cause = f"The cell {quoted(surplus[0])} is in a column that has no header."
            fix = "Delete it, name its column, or put quotes around a cell that has a separator."
            yield Problem(cause, fix, Place(path, row.line))
