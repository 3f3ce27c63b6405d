"""A table typed in a spreadsheet, and saved as CSV or as a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from ruleslawyer._formats.model import WORKBOOKS, Document, Keys
from ruleslawyer._support.errors import Place, Problem, input_error, refuse
from ruleslawyer._support.files import has_suffix
from ruleslawyer._support.limits import TABLE_COLUMNS, WORKBOOK_BYTES, WORKBOOK_CELLS
from ruleslawyer._support.text import plain, quoted, read_bytes, read_text

_SEPARATOR_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_SEPARATORS = "\t;,"  # a tie goes to the one that is least likely inside a cell
_TITLE_ROWS = 5
_MARKS = dict.fromkeys("✓✔☑✅🗸🗹√", "yes") | dict.fromkeys("✗✘❌☐🗴", "no")
_END = "\x01"  # a last line to add: it is swallowed by a cell if a quote is left open


class _Row(NamedTuple):
    line: int
    cells: dict[int, str]  # those that aren't empty, by column


def read_table(path: Path) -> Document:
    """A table as `{"rows": [{header: cell, ...}, ...]}`, in which every cell is text."""
    found = _workbook_rows(path) if has_suffix(path, *WORKBOOKS) else _csv_rows(path)
    rows = _without_titles([row for row in found if row.cells])
    if len(rows) < 2:
        fix = "Put the names of the columns in one row, and the data below it."
        raise input_error("This table has no rows of data.", fix, Place(path, 1))
    header, *body = rows
    names = {column: name.lower().replace(" ", "_") for column, name in header.cells.items()}
    refuse([*_check_header(names, Place(path, header.line)), *_check_rows(names, body, path)])
    data = [{name: row.cells.get(column, "") for column, name in names.items()} for row in body]
    lines: dict[Keys, int] = {("rows", index): row.line for index, row in enumerate(body)}
    return Document(path, {"rows": data}, {("rows",): header.line, **lines})


def _row(line: int, values: Iterable[object]) -> _Row:
    # A workbook holds the 18 that was typed as 18.0.
    texts = (f"{value:.15g}" if isinstance(value, float) else plain(str(value)) for value in values)
    cells = {column: text for column, text in enumerate(texts) if text}
    # A phone's keyboard follows a tick with an invisible character, to have it drawn in colour.
    return _Row(
        line, {n: _MARKS.get(text.rstrip("\ufe0e\ufe0f"), text) for n, text in cells.items()}
    )


def _workbook_rows(path: Path) -> list[_Row]:
    """The rows of the visible sheet that is named as the file is, or else of the only one used."""
    from python_calamine import CalamineError, CellError, SheetVisibleEnum, load_workbook

    file, place = io.BytesIO(read_bytes(path)), Place(path)
    shrink = "Keep only the table in it, and delete any cell that is far from the rest."
    try:
        if sum(part.file_size for part in ZipFile(file).infolist()) > WORKBOOK_BYTES:
            cause = f"Unzipped, this workbook is larger than the limit of {WORKBOOK_BYTES:,} bytes."
            raise input_error(cause, shrink, place)
        file.seek(0)
        book = load_workbook(file)
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = [name for name in visible if name.casefold() == path.stem.casefold()] or visible
        read = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        sheets = list(islice((s for s in read if s.end), 2))
    except (BadZipFile, CalamineError, NotImplementedError, ValueError):
        cause = "This workbook can't be read: it is damaged, has a password or is far too large."
        raise input_error(cause, "Save its table in a new workbook, or as CSV.", place) from None
    if len(sheets) > 1:
        cause = f"Both the sheets {quoted(sheets[0].name)} and {quoted(sheets[1].name)} have data."
        raise input_error(cause, f'Name the one to read "{path.stem}".', place)
    if sheets and (sheets[0].total_height + 1) * (sheets[0].total_width + 1) > WORKBOOK_CELLS:
        cause = f"This sheet spans more cells than the limit of {WORKBOOK_CELLS:,}."
        raise input_error(cause, shrink, place)
    values: Sequence[Sequence[object]] = []
    if sheets:
        values = sheets[0].to_python(skip_empty_area=False, preserve_errors=True)
    for line, row in enumerate(values, 1):
        for error in (cell for cell in row if isinstance(cell, CellError)):
            cause = f"A cell in this row shows {error.value}."
            raise input_error(cause, "Correct its formula, or clear it.", Place(path, line))
    return [_row(line, row) for line, row in enumerate(values, 1)]


def _separator(text: str) -> str:
    """The separator that is on the most lines, outside quotes. csv.Sniffer is misled by titles."""
    lines = "".join(text.split('"')[::2]).split("\n")
    counts = {each: sum(each in line.strip(" ") for line in lines) for each in _SEPARATORS}
    if not any("\t" in line.strip() for line in lines):  # tabs that only pad
        del counts["\t"]
    return max(counts, key=counts.__getitem__)


def _csv_rows(path: Path) -> Iterator[_Row]:
    text = read_text(path)
    if declared := _SEPARATOR_LINE.match(text):
        text = text[declared.end() :]
    separator = declared[1] if declared else _separator(text)
    lines = [*(line + "\n" for line in text.split("\n")), _END]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            yield _row(line, cells)
            if reader.line_num < len(lines):
                line = reader.line_num + 1
    except csv.Error:
        pass  # a quote was left open, and the cell grew past the csv module's limit
    raise input_error("A cell in this row never ends.", 'Close or delete its ".', Place(path, line))


def _without_titles(rows: list[_Row]) -> list[_Row]:
    """The rows from the header on. A title is one cell, or is set apart from a wider row."""
    for index, row in enumerate(rows[:-1][: _TITLE_ROWS + 1]):
        below = rows[index + 1]
        set_apart = below.line > row.line + 1 or next(iter(row.cells.values())).endswith(":")
        if len(row.cells) > 1 and not (set_apart and len(below.cells) > len(row.cells)):
            if index and _is_data(row, rows[index - 1], rows[index + 1 :]):
                break
            return rows[index:]
    # With a single column, only an empty row can tell a title of several words from the header.
    titled = len(rows) > 2 and rows[1].line > rows[0].line + 1
    return rows[1:] if titled and " " in "".join(rows[0].cells.values()) else rows


def _is_data(row: _Row, above: _Row, rest: list[_Row]) -> bool:
    """Whether the first row of several cells is data, under a header that names only one column."""
    if row.line > above.line + 1 or len(above.cells) > 1:
        return False
    below, ((column, first), *others) = rest[0], row.cells.items()
    is_alone = not any(n in each.cells for each in rest for n, _ in others)
    if is_alone or "".join(above.cells.values()).casefold() in ("name", "id"):
        return True
    is_like_next = "9" in _shape(first) and _shape(first) == _shape(below.cells.get(column, ""))
    # Columns may be headed by numbers, such as of players, but then there are several.
    numbers = [cell for _, cell in others if cell.isdecimal()]
    has_value = len(numbers) == 1 or any(cell.lower() in ("yes", "true") for _, cell in others)
    return is_like_next or has_value or any(below.cells.get(n) == cell for n, cell in others)


def _shape(cell: str) -> str:
    """As "a9" for B12."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", cell))


def _check_header(names: dict[int, str], place: Place) -> Iterator[Problem]:
    if len(names) > TABLE_COLUMNS:
        cause = f"This table has more columns than the limit of {TABLE_COLUMNS}."
        yield Problem(cause, "Give each item a row, not a column.", place)
    seen = set()
    for name in names.values():
        if name in seen:
            yield Problem(f"Two columns are named {quoted(name)}.", "Rename or delete one.", place)
        seen.add(name)


def _check_rows(names: dict[int, str], rows: list[_Row], path: Path) -> Iterator[Problem]:
    """Each column with no header is reported once."""
    reported = {*names}
    for row in rows:
        if surplus := [cell for column, cell in row.cells.items() if column not in reported]:
            cause = f"The cell {quoted(surplus[0])} is in a column that has no header."
            fix = "Delete it, name its column, or put quotes around a cell that has a separator."
            yield Problem(cause, fix, Place(path, row.line))
            reported |= row.cells.keys()
