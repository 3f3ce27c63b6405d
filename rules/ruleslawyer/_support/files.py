"""Listing folders, and writing files whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from ruleslawyer._support.errors import InputError, Place, Problem, input_error
from ruleslawyer._support.text import missing

_WRITING_FIXES = {
    errno.ENOSPC: "Free some space and try again.",
    errno.EDQUOT: "Free some space and try again.",
    errno.EACCES: "Change its permissions, or choose another place.",
}
_ADDED_BY_EDITORS = (".txt", ".rtf", ".doc", ".docx", ".odt", ".md")
_OTHER_FORMATS = (".html", ".pyc", ".pyi", ".xls", ".xlsb", ".xlsm", ".fods")  # not misspellings


def list_folder(folder: Path) -> list[Path]:
    """What a folder holds, in name order, without hidden files and editors' lock files."""
    try:
        found = sorted(folder.iterdir())
    except (FileNotFoundError, ValueError):
        raise InputError(missing("folder", folder)) from None
    except OSError as error:
        cause = f"This folder can't be read: {error.strerror}."
        raise input_error(cause, "Check its path and its permissions.", Place(folder)) from None
    return [path for path in found if not path.name.startswith((".", "~$"))]


def files_under(folder: Path, seen: set[str] | None = None) -> Iterator[Path]:
    seen = set() if seen is None else seen
    seen.add(os.path.realpath(folder))  # links may lead in a circle
    for path in list_folder(folder):
        if not is_folder(path):
            yield path
        elif os.path.realpath(path) not in seen:
            yield from files_under(path, seen)


def is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, this never raises: reading the path will say what is wrong."""
    return os.path.isdir(path)  # noqa: PTH112


def has_suffix(path: Path, *suffixes: str) -> bool:
    return path.suffix.lower() in suffixes


def check_suffix(path: Path, suffix: str) -> list[Problem]:
    """The problem of a file that only its name keeps from being read, like `a.feature.txt`."""
    ending = path.suffix.lower()
    if ending in _ADDED_BY_EDITORS and path.stem.lower().endswith(suffix):
        meant = path.stem
    elif ending not in (suffix, *_OTHER_FORMATS) and _nearly(ending, suffix):
        meant = path.stem + suffix
    else:
        return []
    cause = f"This file would be skipped, because its name doesn't end in {suffix}."
    return [Problem(cause, f"Save it as plain text named {meant}, or move it away.", Place(path))]


def _nearly(ending: str, suffix: str) -> bool:
    return ending[1:].isalpha() and bool(get_close_matches(ending, [suffix], cutoff=0.8))


def write_text(path: Path, text: str | bytes, *, overwrite: bool = False) -> None:
    """Write a file, text in UTF-8, so that a reader sees all of it or none of it."""
    content = text.encode("utf-8", "replace") if isinstance(text, str) else text
    try:
        if path.is_char_device() or path.is_fifo():  # a stream must not be replaced by a file
            path.write_bytes(content)
        else:
            _write(Path(os.path.realpath(path)), content, overwrite)
    except OSError as error:
        fix = _WRITING_FIXES.get(error.errno or 0, "Choose another place.")
        cause = f"This file can't be written: {error.strerror}."
        raise input_error(cause, fix, Place(path)) from None


def _write(path: Path, content: bytes, overwrite: bool) -> None:
    new_folders = [folder for folder in path.parents if not folder.exists()]
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        if new_folders:
            path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        (_replace if overwrite else _create)(path, draft)
        new_folders = []
    finally:
        with suppress(OSError):
            draft.unlink()
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()


def _replace(path: Path, draft: Path) -> None:
    if path.is_file():
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        shutil.copymode(path, draft)
    draft.replace(path)


def _create(path: Path, draft: Path) -> None:
    try:
        path.hardlink_to(draft)  # unlike a rename, this fails if another run got there first
    except OSError:
        if path.exists():
            fix = "Choose another name, or delete it first."
            raise input_error("This file already exists.", fix, Place(path)) from None
        draft.replace(path)  # some file systems have no links
