"""Remembers what a rule has answered, so that it isn't translated again for the same question."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from ruleslawyer._checked.form import Function
from ruleslawyer._checked.types import is_plain_data
from ruleslawyer._solver.position import Unknown
from ruleslawyer._solver.values import Value

T = TypeVar("T")
_MOST_ANSWERS = 2_000
_answers: WeakKeyDictionary[Function, dict[Hashable, Any]] = WeakKeyDictionary()


def remembered(function: Function, arguments: Sequence[Any], answer: Callable[[], T]) -> T:
    if (question := _question(function, arguments)) is None:
        return answer()
    known: dict[Hashable, T] = _answers.setdefault(function, {})
    if question not in known:
        if len(known) > _MOST_ANSWERS:
            known.clear()
        known[question] = answer()
    return known[question]


def _question(function: Function, arguments: Sequence[Any]) -> Hashable | None:
    """All that the answer depends on, or None if that can't be told."""
    parts: list[Hashable] = []
    for each in arguments:
        if isinstance(each, Unknown):
            fields = function.fields
            parts.append(tuple(p for p in each.changed.items() if p[0].field.name in fields))
        elif each is None or isinstance(each, Value):
            parts.append(each)
        else:
            return None
    return tuple(parts) if is_plain_data(function.result) else None
