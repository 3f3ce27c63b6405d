"""Chooses the reader for a file."""

from pathlib import Path

from ruleslawyer._importing.blocks import Manuscript
from ruleslawyer._support.errors import InputError, Place, blaming, input_error
from ruleslawyer._support.limits import IMPORT_BYTES
from ruleslawyer._support.text import read_bytes, read_text

_FORMS = "plain text, Markdown, HTML, Word (.docx), PDF or YAML"
_OTHER_FORMS = """.csv .doc .epub .gdoc .gif .idml .indd .jpeg .jpg .ods .odt .pages .png .rtf
    .tif .tiff .xlsx .zip"""
_SIGNATURES = {b"%pdf-": ".pdf", b"pk\3\4": ".docx", b"<!doctype html": ".html", b"<html": ".html"}


def read_manuscript(path: Path) -> Manuscript:
    with blaming(Place(path)):
        try:
            _read(path, book := Manuscript())
        except RecursionError:
            raise input_error("This is nested too deeply to be read.", "Flatten it.") from None
        if not any(any(map(str.isalpha, block.text)) for block in book.blocks):
            raise input_error("There is no text in this file.", f"Give a rulebook in {_FORMS}.")
    return book


def _read(path: Path, book: Manuscript) -> None:
    """Each reader is imported only when it is needed, as their libraries are slow to load."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMS.split():
        raise input_error(f"A {suffix} file can't be imported.", f"Save it as {_FORMS}.")
    content = read_bytes(path, IMPORT_BYTES)
    start = content[:20].lower().lstrip()
    suffix = next((own for sign, own in _SIGNATURES.items() if start.startswith(sign)), suffix)
    if suffix in (".pdf", ".docx"):
        return _read_binary(content, suffix, book)
    text = read_text(path, IMPORT_BYTES)
    if suffix in (".html", ".htm", ".xhtml"):
        from ruleslawyer._importing.from_html import from_html

        from_html(text, path.parent, book)
    elif suffix in (".md", ".markdown"):
        from ruleslawyer._importing.from_markdown import from_markdown

        from_markdown(text, path.parent, book)
    elif suffix in (".yml", ".yaml", ".json"):
        from ruleslawyer._importing.from_yaml import from_yaml

        from_yaml(text, path, book)
    else:
        from ruleslawyer._importing.from_text import from_text

        from_text(text, book)


def _read_binary(content: bytes, suffix: str, book: Manuscript) -> None:
    if suffix == ".pdf":
        from ruleslawyer._importing.from_pdf import from_pdf as read
    else:
        from ruleslawyer._importing.from_word import from_word as read
    try:
        read(content, book)
    except InputError:
        raise
    except Exception as error:  # the libraries raise all sorts for a damaged file
        cause = f"This can't be read as a {suffix} file. It may be damaged, or need a password."
        raise input_error(cause, "Open it, and save a new copy.") from error
