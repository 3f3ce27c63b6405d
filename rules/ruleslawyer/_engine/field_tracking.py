"""A position that notes which of its fields a rule looks at, so that the rest cost nothing."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from ruleslawyer._authoring.position import Position, copy_of, fields_of, tables_of
from ruleslawyer._support.memo import by_class

T = TypeVar("T")
P = TypeVar("P", bound=Position)
_own: Callable[[Position], dict[str, Any]] = vars(Position)["__dict__"].__get__


def read(rule: Callable[..., T], *positions: Position) -> tuple[T, frozenset[str]]:
    """The rule's answer, and the fields that it rests on."""
    glimpses = [_glimpse(s, copying=False) for s in positions]
    return rule(*glimpses), frozenset().union(*map(_own, glimpses))


def scratch(s: Position) -> Position:
    """A copy for one rule to work on while `s` stays as it is. Only what it looks at is copied."""
    return _glimpse(s, copying=True)


def changed(s: P, effect: Callable[[Position], object]) -> tuple[P, set[str]]:
    """The position after an effect, and the fields that may differ.

    It shares the other fields with `s`, so neither position may be altered in place.
    """
    effect(glimpse := scratch(s))
    before, seen, tables = vars(s), _own(glimpse), tables_of(type(s))
    differing = {
        name: value
        for name, value in seen.items()
        if name not in before
        or (value != before[name] if name in tables else value is not before[name])
    }
    after = object.__new__(type(s))
    after.__dict__ = before | differing
    return after, set(differing)


def _glimpse(s: Position, copying: bool) -> Position:
    glimpse: Any = object.__new__(_glimpse_class(type(s), _extras(s)))
    glimpse._of, glimpse._copying = s, copying
    return cast(Position, glimpse)


def _extras(s: Position) -> tuple[str, ...]:
    """Any attributes that its class doesn't declare."""
    names = _names(type(s))
    return () if len(_own(s)) <= len(names) else tuple(n for n in _own(s) if n not in names)


@by_class
def _names(position: type[Position]) -> tuple[str, ...]:
    return ("board", *fields_of(position))


class _TrackedField:
    """Fetches a field when it is first asked for. After that, Python finds it directly."""

    def __init__(self, name: str, is_table: bool) -> None:
        self.name, self.is_table = name, is_table

    def __get__(self, glimpse: Any, _: type) -> Any:
        value = getattr(glimpse._of, self.name)
        if glimpse._copying:
            value = copy_of(value, self.is_table)
        setattr(glimpse, self.name, value)
        return value


@by_class
def _glimpse_class(position: type[Position], extras: tuple[str, ...]) -> Any:
    if "_of" in vars(position):
        return position  # a glimpse of a glimpse
    names = (*_names(position), *extras)

    def everything(glimpse: Position) -> dict[str, Any]:
        """Copying or comparing a position looks at all of it."""
        for name in names:
            getattr(glimpse, name)
        return _own(glimpse)

    def whole(glimpse: Position) -> Position:
        plain = object.__new__(position)
        plain.__dict__ = everything(glimpse)
        return plain

    members = {
        "__slots__": ("_of", "_copying"),
        "__dict__": property(everything),
        "copy": lambda glimpse: whole(glimpse).copy(),
        # The copy module would otherwise make a second glimpse, whose looks nobody notes.
        "__reduce_ex__": lambda glimpse, protocol: whole(glimpse).__reduce_ex__(protocol),
    }
    # A property is left to run on the glimpse, so that what it looks at is noted.
    stored = (name for name in names if not isinstance(getattr(position, name, None), property))
    fields = {name: _TrackedField(name, name in tables_of(position)) for name in stored}
    return type(position.__name__, (position,), members | fields)
