"""Check a board game's rules. What this module exports is public; the rest is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ruleslawyer._public import *  # noqa: F403
else:
    # Loaded on first use, so that `ruleslawyer --help` doesn't wait for pydantic.
    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            public = import_module("ruleslawyer._public")
            if name == "__all__" or name in public.__all__:
                return getattr(public, name)
        raise AttributeError(f"module 'ruleslawyer' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
