"""Results kept on disk, under a digest of everything that they depend on."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from ruleslawyer._support.errors import InputError
from ruleslawyer._support.files import write_text
from ruleslawyer._support.memo import by_class

T = TypeVar("T")


def default_folder() -> Path:
    """The user's own, and never the project's: a cache in a pull request could forge a proof."""
    if chosen := os.environ.get("RULESLAWYER_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ruleslawyer"


class Cache:
    """An entry that is missing, damaged or can't be written just counts as a miss."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    @staticmethod
    def key(*parts: str | bytes) -> str:
        digest = sha256()
        for part in parts:
            digest.update(sha256(part.encode() if isinstance(part, str) else part).digest())
        return digest.hexdigest()

    def get(self, key: str, kind: type[T]) -> T | None:
        if self.folder:
            with suppress(OSError, ValueError):
                seal, _, text = (self.folder / key[:2] / key).read_text("utf-8").partition("\n")
                if seal == self.key(key, text):
                    value: T = adapter(kind).validate_json(text)
                    return value
        return None

    def put(self, key: str, value: T, kind: type[T]) -> None:
        if self.folder:
            text = adapter(kind).dump_json(value).decode()
            with suppress(InputError):
                sealed = f"{self.key(key, text)}\n{text}"
                write_text(self.folder / key[:2] / key, sealed, overwrite=True)


@by_class
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
