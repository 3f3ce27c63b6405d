"""The types of value that a position or a move holds, read from its annotations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from ruleslawyer._authoring.board import Board, Hex


@dataclass(frozen=True)
class FieldType:
    """A bool, an int, a hex or a member of an enum; or, if it is `optional`, None."""

    base: type
    optional: bool = False
    span: range | None = None  # from Annotated[int, range(1, 7)]

    @property
    def finite(self) -> bool:
        return self.base is not int or self.span is not None

    def values(self, board: Board) -> Sequence[Any]:
        """Every value of a finite type, the default first."""
        some: Sequence[Any]
        if issubclass(self.base, Enum):
            some = tuple(self.base)
        else:
            some = {bool: (False, True), Hex: board.hexes, int: self.span or ()}[self.base]
        return (None, *some) if self.optional and self.finite else some

    def default(self, board: Board) -> Any:
        return next(iter(self.values(board)), None) if self.finite or self.optional else 0

    def holds(self, value: Any, board: Board) -> bool:
        if value is None:
            return self.optional
        if type(value) is not self.base:
            return False
        return value in board.near if self.base is Hex else not self.span or value in self.span


def field_type_of(annotation: Any) -> FieldType | None:
    """The type that an annotation stands for, or None if the prover doesn't support it."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        span = arguments[1]
        if arguments[0] is int and isinstance(span, range) and span.step == 1 and span:
            return FieldType(int, span=span)
    elif origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        kind = field_type_of(arguments[arguments[0] is NoneType])
        if kind:
            return replace(kind, optional=True)
    elif annotation in (bool, int, Hex) or (origin is None and _is_enum(annotation)):
        return FieldType(annotation)
    return None


def _is_enum(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Enum)


def keys_of(annotation: Any) -> tuple[FieldType, ...] | None:
    """The types of a table's keys: `dict[Hex, int]` has one, and a tuple key has several."""
    if get_origin(annotation) is not dict:
        return None
    key = get_args(annotation)[0]
    kinds = [field_type_of(part) for part in (get_args(key) if get_origin(key) is tuple else [key])]
    keys = tuple(kind for kind in kinds if kind and kind.finite and not kind.optional)
    return keys if len(keys) == len(kinds) else None
