"""A view of a position that records which fields a rule reads, and copies only those."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from ruleslawyer._authoring.position import Position, copier, fields_of, tables_of
from ruleslawyer._support.memo import by_class

T = TypeVar("T")
P = TypeVar("P", bound=Position)
#: The fields that a view has fetched so far. `vars` would fetch them all.
_fetched: Callable[[Position], dict[str, Any]] = vars(Position)["__dict__"].__get__


def read(rule: Callable[..., T], *positions: Position) -> tuple[T, frozenset[str]]:
    """The rule's answer, and the fields that it read."""
    views = [_view(s, copying=False) for s in positions]
    return rule(*views), frozenset().union(*map(_fetched, views))


def scratch(s: Position) -> Position:
    """A copy for one rule to work on while `s` stays as it is. Only what it looks at is copied."""
    return _view(s, copying=True)


def changed(s: P, effect: Callable[[Position], object]) -> tuple[P, set[str]]:
    """The position after an effect, and the fields that may differ.

    It shares the other fields with `s`, so neither position may be altered in place.
    """
    effect(view := scratch(s))
    before, seen, tables = vars(s), _fetched(view), tables_of(type(s))
    differing = {
        name: value
        for name, value in seen.items()
        if name not in before
        or (value != before[name] if name in tables else value is not before[name])
    }
    after = object.__new__(type(s))
    after.__dict__ = before | differing
    return after, set(differing)


def _view(s: Position, copying: bool) -> Position:
    view: Any = object.__new__(_view_class(type(s), _extras(s)))
    view._of, view._copying = s, copying
    return cast(Position, view)


def _extras(s: Position) -> tuple[str, ...]:
    """Any attributes that its class doesn't declare."""
    names = _names(type(s))
    return () if len(_fetched(s)) <= len(names) else tuple(n for n in _fetched(s) if n not in names)


@by_class
def _names(position: type[Position]) -> tuple[str, ...]:
    return ("board", *fields_of(position))


class _TrackedField:
    """Fetches a field when it is first asked for. After that, Python finds it directly."""

    def __init__(self, name: str, copy: Callable[[Any], Any]) -> None:
        self.name, self.copy = name, copy

    def __get__(self, view: Any, _: type) -> Any:
        value = getattr(view._of, self.name)
        if view._copying:
            value = self.copy(value)
        setattr(view, self.name, value)
        return value


@by_class
def _view_class(position: type[Position], extras: tuple[str, ...]) -> Any:
    if "_of" in vars(position):
        return position  # a view of a view
    names = (*_names(position), *extras)

    def everything(view: Position) -> dict[str, Any]:
        """Copying or comparing a position looks at all of it."""
        for name in names:
            getattr(view, name)
        return _fetched(view)

    def whole(view: Position) -> Position:
        plain = object.__new__(position)
        plain.__dict__ = everything(view)
        return plain

    members = {
        "__slots__": ("_of", "_copying"),
        "__dict__": property(everything),
        "copy": lambda view: whole(view).copy(),
        # The copy module would otherwise make a second view, whose reads would go unrecorded.
        "__reduce_ex__": lambda view, protocol: whole(view).__reduce_ex__(protocol),
    }
    # A property is left to run on the view, so that the fields that it reads are recorded.
    stored = (name for name in names if not isinstance(getattr(position, name, None), property))
    fields = {name: _TrackedField(name, copier(fields_of(position).get(name))) for name in stored}
    return type(position.__name__, (position,), members | fields)
