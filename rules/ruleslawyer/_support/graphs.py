"""Following edges."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def reachable(starts: Iterable[T], following: Callable[[T], Iterable[T]]) -> list[T]:
    """The starts and all that they lead to, each once, nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for each in found:
        found += (new := [n for n in dict.fromkeys(following(each)) if n not in seen])
        seen.update(new)
    return found
