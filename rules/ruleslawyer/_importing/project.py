"""Makes a project from a publisher's files."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ruleslawyer._engine.new_project import (
    TEMPLATE,
    check_new,
    common_files,
    is_taken,
    write_project,
)
from ruleslawyer._engine.project import Folders
from ruleslawyer._formats.model import Spec
from ruleslawyer._importing.book import Book, WordCount, count_words, files_of, read_books, spec_of
from ruleslawyer._importing.ids import slug_of
from ruleslawyer._support.text import read_text

LEFT_OUT = "left-out.txt"


@dataclass(frozen=True)
class Imported:
    spec: Spec
    words: WordCount
    remarks: tuple[str, ...]
    pictures: int


def name_for(path: Path) -> str:
    name = re.sub(r"^[\d-]+", "", slug_of(path.stem, 6)) or "my-game"
    return f"my-{name}" if is_taken(name.replace("-", "_")) else name


def import_project(path: Path, faq: Path | None, name: str, parent: Path) -> Imported:
    """Make the folder `parent/name`, whole or not at all."""
    new = Folders(name, parent / name, parent / name / "rules")
    check_new(new, TEMPLATE)
    books = read_books(path, faq)
    books[0].manuscript.title = books[0].manuscript.title or re.sub("[-_]", " ", name).title()
    files = files_of(books)
    result = account_of(books, spec_of(books, new.spec, files), files)
    game = f"format = 1\ntitle = {json.dumps(result.spec.title, ensure_ascii=False)}\n"
    readme = read_text(TEMPLATE.root / "IMPORTED.md").replace(TEMPLATE.game, name)
    contents: dict[Path, str | bytes] = dict(common_files(new))
    contents |= {new.spec / n: each for n, each in spec_files(books, files).items()}
    contents |= {new.spec / "game.toml": game, new.root / "README.md": readme}
    write_project(new, (contents | {new.root / LEFT_OUT: left_out_text(result)}).items())
    return result


def account_of(books: Sequence[Book], spec: Spec, files: dict[str, str]) -> Imported:
    remarks = dict.fromkeys(each for book in books for each in book.manuscript.remarks)
    pictures = len(spec_files(books, files)) - len(files)
    return Imported(spec, count_words(books, spec), tuple(remarks), pictures)


def spec_files(books: Sequence[Book], files: dict[str, str]) -> dict[str, str | bytes]:
    """The chapters, and the pictures that they show."""
    shown = {path for text in files.values() for path in re.findall(r"pictures/[\w.]+", text)}
    pictures = (each for book in books for each in book.manuscript.pictures.items())
    return {**files, **{path: content for path, content in pictures if path in shown}}


def left_out_text(result: Imported) -> str:
    return "\n".join(_left_out(result))


def _left_out(result: Imported) -> Iterator[str]:
    yield "What the last import left out of the chapters. Nothing reads this file.\n"
    for reason, texts in (*result.words.left_out.items(), ("to look at", result.remarks)):
        if texts:
            yield "\n    ".join([f"{reason[0].upper()}{reason[1:]}:", *texts]) + "\n"
