"""A game's rulebook and errata sheet, to print. Typst sets the same HTML that the site has."""

import json
import re
import shutil
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote

import typst
from lxml import html

from ruleslawyer._site.templating import TEMPLATES
from ruleslawyer._support.errors import input_error

_LONG_CELL = 600  # characters; a shorter cell is never split between pages
_CONTAINERS = ("blockquote", "div", "ol", "table", "tbody", "thead", "tr", "ul")


def pdf_of(page: str, title: str, pictures: dict[str, Path]) -> bytes:
    """The page reaches Typst as data, so nothing in a user's text can be taken for its markup."""
    root = html.fragment_fromstring(page, "div", parser=html.HTMLParser(huge_tree=True))
    with TemporaryDirectory() as scratch:
        folder, anchors = Path(scratch), {*root.xpath("//@id")}
        for n, image in enumerate(root.iter("img")):
            kind, _, data = image.get("src").removeprefix("data:image/").partition(";base64,")
            path = pictures.get(image.get("src").removeprefix("file:"))
            image.set("src", name := f"{n}{path.suffix.lower() if path else f'.{kind}'}")
            (folder / name).write_bytes(path.read_bytes() if path else b64decode(unquote(data)))
        data = json.dumps({"title": title, "body": _tree(root, anchors)})
        (folder / "page.json").write_text(data, "utf-8")
        try:
            source = str(shutil.copy(TEMPLATES / "print.typ", folder))
            return typst.compile(source, root=scratch, pdf_tags=False)
        except typst.TypstError as error:
            fix = "If it names a picture, save that again as PNG."
            raise input_error(f"The PDF of {title} can't be made: {error}.", fix) from None


def _tree(element: Any, anchors: set[str]) -> dict[str, Any]:
    """A link keeps its address only if that is on the web, or in this same document."""
    children = [element.text, *(e for c in element for e in (_tree(c, anchors), c.tail))]
    texts = (
        re.sub(r"[ \n]+", " ", e) if isinstance(e, str) and element.tag != "code" else e
        for e in children
    )
    address = element.get("href") or element.get("src") or ""
    if address.startswith("page:"):
        anchor = address.partition("#")[2]
        address = f"#{anchor}" if anchor in anchors else ""
    return {
        "tag": element.tag,
        "class": element.get("class", ""),
        "id": element.get("id", ""),
        "address": "" if address.startswith("file:") else address,
        "start": int(element.get("start", 1)),
        "rowspan": int(element.get("rowspan", 1)),
        "is_long": element.tag in ("td", "th") and len(element.text_content()) > _LONG_CELL,
        "children": [e for e in texts if e and not (e == " " and element.tag in _CONTAINERS)],
    }
