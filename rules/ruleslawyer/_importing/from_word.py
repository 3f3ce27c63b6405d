"""A Word file. Its automatic numbers are worked out and typed in, since no converter keeps them."""

import io
import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import docx
import mammoth
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsmap, qn
from lxml import etree

from ruleslawyer._importing.blocks import Manuscript
from ruleslawyer._importing.from_html import from_html
from ruleslawyer._importing.list_labels import label
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.limits import IMPORT_BYTES

_STYLE_MAP = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        "p[style-name='Quote'] => blockquote > p:fresh",
        "p[style-name='Intense Quote'] => blockquote > p:fresh",
        "p[style-name^='toc '] => nav:fresh",
        "p[style-name^='Contents '] => nav:fresh",
        "p[style-name='List Heading'] => dl > dt:fresh",
        *(f"p.Outline{n} => h{n}:fresh" for n in range(1, 7)),
    ]
)


def from_word(content: bytes, book: Manuscript) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > IMPORT_BYTES:
            cause = f"Unzipped, this is larger than the limit of {IMPORT_BYTES:,} bytes."
            raise input_error(cause, "Compress its pictures, or split it.")
        if "docProps/core.xml" in archive.namelist():
            book.title = parse_xml(archive.read("docProps/core.xml")).findtext("{*}title") or ""
    document = docx.Document(io.BytesIO(content))
    for run in _find(document.element, ".//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]]"):
        book.left_out["hidden text"] += _find(run, "w:t/text()")
        run.getparent().remove(run)
    numbering = _AutomaticNumbers(document)
    for each in [*document.element.body.iter(qn("w:p"))]:
        if not _find(each, "w:pPr/w:rPr/w:del | w:pPr/w:rPr/w:moveFrom"):
            numbering.type_into(each)
    for part in document.part.package.iter_parts():
        if re.search(r"/(?:header|footer|comments)\d*\.xml$", part.partname):
            reason = "comments" if "comments" in part.partname else "running heads and page numbers"
            texts = ("".join(_find(p, ".//w:t/text()")) for p in _find(part.element, ".//w:p"))
            book.left_out[reason] += filter(str.strip, texts)
    if _find(document.element, ".//w:ins | .//w:del"):
        book.remarks.append("It has tracked changes. They were read as if all were accepted.")
    document.save(numbered := io.BytesIO())
    converted = mammoth.convert_to_html(numbered, style_map=_STYLE_MAP)
    from_html(converted.value, Path(os.devnull), book)


class _AutomaticNumbers:
    def __init__(self, document: Any) -> None:
        self._styles = {
            s.get(qn("w:styleId")): s for s in _find(document.styles.element, "w:style")
        }
        self._lists: dict[str, Any] = {}
        self._definitions: dict[str, Any] = {}
        with suppress(KeyError, NotImplementedError):  # it has no lists
            root = document.part.numbering_part.element
            self._lists = {each.get(qn("w:numId")): each for each in _find(root, "w:num")}
            abstract = _find(root, "w:abstractNum")
            self._definitions = {each.get(qn("w:abstractNumId")): each for each in abstract}
        #: By definition, since the lists that share one count on from one another.
        self._counts = defaultdict[Any, dict[int, int]](dict)
        self._begun: set[tuple[Any, int]] = set()

    def type_into(self, paragraph: Any) -> None:
        sources = [paragraph, *self._styles_of(paragraph)]
        own = self._lists.get(_value(sources, "w:pPr/w:numPr/w:numId"))
        depth = int(_value(sources, "w:pPr/w:numPr/w:ilvl") or 0)
        levels = self._levels(own) if own is not None else {}
        style = _value([paragraph], "w:pPr/w:pStyle")
        if not _value(sources, "w:pPr/w:numPr/w:ilvl"):
            depth = next(
                (n for n, e in levels.items() if style and _value([e], "w:pStyle") == style), 0
            )
        if depth in levels and _value([levels[depth]], "w:numFmt") != "bullet":
            text = self._next(own, levels, depth)
            properties = paragraph.get_or_add_pPr()
            properties.get_or_add_numPr().get_or_add_numId().val = 0
            properties.numPr.get_or_add_ilvl().val = 0
            properties.addnext(run := OxmlElement("w:r"))
            run.text = f"{text} "
        if (outline := _value(sources, "w:pPr/w:outlineLvl")) in (*"012345",):
            paragraph.get_or_add_pPr().style = f"Outline{int(outline) + 1}"

    def _next(self, own: Any, levels: dict[int, Any], depth: int) -> str:
        counts = self._counts[self._definition(own)]
        starts = {n: int(_value([level], "w:start") or 0) for n, level in levels.items()}
        restart = _value([own], f"w:lvlOverride[@w:ilvl={depth}]/w:startOverride")
        is_restart = restart and (own, depth) not in self._begun
        self._begun.add((own, depth))
        counts[depth] = int(restart) if is_restart else counts.get(depth, starts[depth] - 1) + 1
        for n, level in levels.items():
            if n < depth:
                counts.setdefault(n, starts[n])
            elif n > depth and _value([level], "w:lvlRestart") != "0":
                counts.pop(n, None)
        is_legal = _find(levels[depth], "w:isLgl")  # which writes every level in digits

        def part(found: re.Match[str]) -> str:
            n = int(found[1]) - 1
            style = "decimal" if is_legal or n not in levels else _value([levels[n]], "w:numFmt")
            return label(counts.get(n, 1), style)

        return re.sub(r"%(\d)", part, _value([levels[depth]], "w:lvlText"))

    def _definition(self, own: Any) -> Any:
        definition = self._definitions.get(_value([own], "w:abstractNumId"))
        if definition is not None and (link := _value([definition], "w:numStyleLink")):
            linked = (d for d in self._definitions.values() if _value([d], "w:styleLink") == link)
            return next(linked, definition)
        return definition

    def _levels(self, own: Any) -> dict[int, Any]:
        definition = self._definition(own)
        usual = _find(definition, "w:lvl") if definition is not None else []
        return {int(each.get(qn("w:ilvl"))): each for each in (*usual, *_find(own, "*/w:lvl"))}

    def _styles_of(self, paragraph: Any) -> Iterator[Any]:
        name, seen = _value([paragraph], "w:pPr/w:pStyle"), set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = _value([self._styles[name]], "w:basedOn")


def _find(element: Any, path: str) -> list[Any]:
    return list(etree._Element.xpath(element, path, namespaces=nsmap))


def _value(elements: list[Any], path: str) -> str:
    """From the first of them that has it."""
    return next((str(v) for each in elements for v in _find(each, f"{path}/@w:val")), "")
