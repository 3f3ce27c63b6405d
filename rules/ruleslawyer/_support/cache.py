"""Results kept on disk, under a digest of everything that they depend on."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from ruleslawyer._support.errors import InputError
from ruleslawyer._support.files import write_text
from ruleslawyer._support.memo import by_class

T = TypeVar("T")


def default_folder() -> Path:
    """A folder outside the project, where a pull request can't plant a forged proof."""
    return Path(os.environ.get("RULESLAWYER_CACHE") or user_cache_path("ruleslawyer"))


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
                entry = (self.folder / key[:2] / key).read_text("utf-8")
                checksum, _, text = entry.partition("\n")
                if checksum == self.key(key, text):
                    value: T = adapter(kind).validate_json(text)
                    return value
        return None

    def put(self, key: str, value: T, kind: type[T]) -> None:
        if self.folder:
            text = adapter(kind).dump_json(value).decode()
            with suppress(InputError):
                entry = f"{self.key(key, text)}\n{text}"
                write_text(self.folder / key[:2] / key, entry, overwrite=True)


@by_class
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
