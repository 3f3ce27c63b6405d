"""Results kept on disk, under a digest of everything that they depend on."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from ruleslawyer._support.memo import by_class

T = TypeVar("T")
_LIBRARIES = ("z3-solver", "hypothesis", "gherkin-official", "pydantic", "python-calamine")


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
            content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
            digest.update(sha256(content).digest())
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
            path = self.folder / key[:2] / key
            # The checksum shows an entry that is half written, so nothing waits for the disk.
            with suppress(OSError, ValueError):
                text = adapter(kind).dump_json(value).decode()
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(f"{self.key(key, text)}\n{text}", "utf-8")


@cache
def kit_key() -> str:
    """The kit's own code, and the versions of what it runs on."""
    kit = Path(__file__).resolve().parents[1]
    code = sorted([*kit.rglob("*.py"), *kit.glob("_compiled/*.wat")])
    engine = os.environ.get("RULESLAWYER_NO_COMPILE", "")  # as each plays its own games
    versions = sys.version, engine, *map(version, _LIBRARIES)
    return Cache.key(*versions, *(path.read_bytes() for path in code))


@by_class
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
