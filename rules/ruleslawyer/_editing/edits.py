"""Writes several files or none, and never over what someone else has saved meanwhile."""

import codecs
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from ruleslawyer._engine.project import KIT
from ruleslawyer._support.errors import InputError, Place, Problem, input_error
from ruleslawyer._support.files import write_text


class ChangedOnDisk(InputError):
    """A file that is no longer as it was when an edit of it began."""


@dataclass(frozen=True)
class Edit:
    path: Path
    text: str | None  # None deletes the file
    was: str = ""  # the digest that it must still have; empty for a new file


def digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def refuse_if_changed(path: Path, was: str) -> None:
    if digest(path) != was:
        cause = "This file has been changed by something else, so nothing was written."
        raise ChangedOnDisk(Problem(cause, "Look at it as it is now, and try again.", Place(path)))


def refuse_outside(path: Path, project: Path) -> None:
    if not (real := path.resolve()).is_relative_to(project.resolve()) or real.is_relative_to(KIT):
        cause = "This leads outside the project, so it wasn't written."
        raise input_error(cause, "Put the file itself there, in place of a link.", Place(path))


def carry_out(edits: Sequence[Edit], project: Path) -> None:
    for edit in edits:
        refuse_outside(edit.path, project)
        refuse_if_changed(edit.path, edit.was)
    done: dict[Path, bytes | None] = {}
    try:
        for edit in edits:
            old = edit.path.read_bytes() if edit.was else None
            _put(edit.path, None if edit.text is None else _saved_like(old or b"", edit.text), old)
            done[edit.path] = old
    except (InputError, OSError):
        for path, old in done.items():
            _put(path, old, b"")
        raise


def _put(path: Path, content: bytes | None, old: bytes | None) -> None:
    if content is None:
        path.unlink()
    else:
        write_text(path, content, overwrite=old is not None)


def _saved_like(old: bytes, text: str) -> bytes:
    """In UTF-8, with the file's own line endings and mark, so that git sees only the edit."""
    mark = codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8)
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
