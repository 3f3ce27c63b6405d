"""Finds a workbook's formulas that have no value, which its reader gives as empty cells."""

from collections.abc import Iterator
from posixpath import join
from typing import Any
from zipfile import ZipFile

from lxml import etree


def failed_formulas(book: ZipFile, sheet: str) -> Iterator[int]:
    """The row of each that shows an error, such as #REF!, or that was never worked out."""
    if "content.xml" in book.namelist():
        yield from _in_ods(_part(book, "content.xml"), sheet)
    elif "xl/workbook.xml" in book.namelist():
        sheets = _part(book, "xl/workbook.xml").iter("{*}sheet")
        id = next(_attribute(each, "id") for each in sheets if each.get("name") == sheet)
        links = _part(book, "xl/_rels/workbook.xml.rels")
        target = next(each.get("Target") for each in links if each.get("Id") == id)
        yield from _in_xlsx(_part(book, join("xl", target).lstrip("/")))


def _in_xlsx(sheet: Any) -> Iterator[int]:
    for number, row in enumerate(sheet.iter("{*}row"), 1):
        for cell in row:
            is_unworked = cell.find("{*}f") is not None and not cell.findtext("{*}v")
            if cell.get("t") == "e" or (is_unworked and cell.get("t") != "str"):
                yield int(row.get("r", number))


def _in_ods(content: Any, sheet: str) -> Iterator[int]:
    for table in (each for each in content.iter("{*}table") if _attribute(each, "name") == sheet):
        number = 1
        for row in table.iter("{*}table-row"):
            if row.xpath("*[@*[local-name() = 'value-type'] = 'error']"):
                yield number
            number += int(_attribute(row, "number-rows-repeated") or 1)


def _part(book: ZipFile, name: str) -> Any:
    return etree.fromstring(book.read(name), etree.XMLParser(resolve_entities=False))


def _attribute(element: Any, name: str) -> str:
    """In whatever namespace."""
    return str(element.xpath("string(@*[local-name() = $name])", name=name))
