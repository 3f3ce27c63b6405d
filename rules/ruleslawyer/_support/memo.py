"""Results kept in memory."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def by_class(function: F) -> F:
    """`lru_cache`, for a function of a class, which mypy doesn't take to be hashable."""
    return cast(F, lru_cache(maxsize=256)(function))
