"""The types of value that a position or a move holds, read from its annotations."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import combinations
from math import comb
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.dice import Dice
from ruleslawyer._support.limits import MOVE_WAYS
from ruleslawyer._support.memo import by_class


class OneOfEach:
    """Marks an enum whose members are single things, so that a list holds each at most once."""


@dataclass(frozen=True)
class _NoneOr(Sequence[Any]):
    """None and then some numbers, which may be too many to list."""

    numbers: range

    def __len__(self) -> int:
        return len(self.numbers) + 1

    def __contains__(self, value: object) -> bool:
        return value is None or (isinstance(value, int) and value in self.numbers)

    def __getitem__(self, index: Any) -> Any:
        at = range(self.numbers.start - 1, self.numbers.stop)[index]
        if isinstance(at, range):
            return tuple(n if n in self.numbers else None for n in at)
        return at if at in self.numbers else None


@dataclass(frozen=True)
class FieldType:
    """A bool, an int, a hex or a member of an enum; or, if it is `optional`, None."""

    base: type
    optional: bool = False
    span: range | None = None  # from Annotated[int, range(1, 7)]

    @property
    def finite(self) -> bool:
        return self.base is not int or self.span is not None

    def size(self, board: Board) -> int:
        """How many values a finite type has, without listing them."""
        return (
            self.span.stop - self.span.start + self.optional
            if self.span
            else len(self.values(board))
        )

    def values(self, board: Board) -> Sequence[Any]:
        """Every value of a finite type, the default first."""
        some: Sequence[Any]
        if issubclass(self.base, Enum):
            some = _members(self.base)
        else:
            some = {bool: (False, True), Hex: board.hexes, int: self.span or ()}[self.base]
        if not (self.optional and self.finite):
            return some
        return _NoneOr(some) if isinstance(some, range) and some[1_000:] else (None, *some)

    def default(self, board: Board) -> Any:
        return next(iter(self.values(board)), None) if self.finite or self.optional else 0

    def holds(self, value: Any, board: Board) -> bool:
        if value is None:
            return self.optional
        if type(value) is not self.base:
            return False
        return value in board.near if self.base is Hex else not self.span or value in self.span


@dataclass(frozen=True, kw_only=True)
class Several(FieldType):
    """A move's choice of several things: a frozenset, whose size is within the `span`."""

    span: range
    item: FieldType

    def size(self, board: Board) -> int:
        """Past the limit, it stops counting."""
        things, ways = self.item.size(board), 0
        for n in self.span:
            ways += (
                comb(things, min(n, things - n, 20)) if n <= things else 0
            )  # 20 of 40 is past it
            if ways > MOVE_WAYS:
                break
        return ways

    def values(self, board: Board) -> Sequence[Any]:
        return _every_choice(self)

    def among(self, things: Container[Any]) -> list[frozenset[Any]]:
        """The choices that can be made from these things, always in one order."""
        offered = [each for each in self.item.values(Board()) if each in things]
        return [frozenset(some) for size in self.span for some in combinations(offered, size)]

    def holds(self, value: Any, board: Board) -> bool:
        is_sized = type(value) is frozenset and len(value) in self.span
        return is_sized and all(self.item.holds(each, board) for each in value)


@by_class
def _members(enum: type[Enum]) -> tuple[Enum, ...]:
    return tuple(enum)


@by_class
def _every_choice(kind: Several) -> Sequence[frozenset[Any]]:
    return kind.among(kind.item.values(Board()))


def several_of(annotation: Any) -> Several | None:
    """For `Annotated[frozenset[Card], 3]`, or with a range of sizes; or with none, for any."""
    whole, size = (
        get_args(annotation)[:2] if get_origin(annotation) is Annotated else (annotation, None)
    )
    if get_origin(whole) is not frozenset or not (item := _item_type(get_args(whole)[0])):
        return None
    most = item.size(Board())
    sizes = (
        range(most + 1) if size is None else range(size, size + 1) if type(size) is int else size
    )
    is_sound = isinstance(sizes, range) and sizes and sizes.step == 1 and sizes.start >= 0
    return Several(frozenset, span=sizes[: most + 1], item=item) if is_sound else None


def collection_of(annotation: Any) -> tuple[type, FieldType] | None:
    """`set` or `list`, and the type of the items, if the prover supports such a collection."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (set, list) and (item := _item_type(arguments[0])):
        return (origin, item) if origin is set or issubclass(item.base, OneOfEach) else None
    return None


def _item_type(annotation: Any) -> FieldType | None:
    kind = field_type_of(annotation)
    return (
        kind
        if kind and kind.finite and not kind.optional and kind.base not in (bool, Hex)
        else None
    )


def field_type_of(annotation: Any) -> FieldType | None:
    """The type that an annotation stands for, or None if the prover doesn't support it."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        span = arguments[1]
        span = span.totals if isinstance(span, Dice) else span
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
