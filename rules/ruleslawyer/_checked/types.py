"""The types of the checked form. A plain value's type is its class: bool, int, Hex or an enum."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce
from typing import Any, Literal

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import Field
from ruleslawyer._checked.classes import is_numeric


class Special(Enum):
    NEVER = auto()  # no value has it: the items of an empty list, or a statement
    NUMBER = auto()  # an int, a bool or a member of an IntEnum, depending on the position
    LOOP_HEX = auto()  # the hex that a `for` statement over the whole board has got to
    POSITION = auto()
    BOARD = auto()
    NEAR = auto()  # `board.near`
    REFUSED = auto()  # its expression has been reported, so its uses needn't be


NEVER, NUMBER, LOOP_HEX, POSITION, BOARD, NEAR, REFUSED = Special


@dataclass(frozen=True)
class Maybe:
    """A value, or None."""

    of: "Type"


Flavour = Literal["tuple", "list", "range", "set", "enum", "iterator", "view", "any"]
#: Python works out their items late, so they have to be used up where they are made.
LAZY = ("iterator", "view")


@dataclass(frozen=True)
class Seq:
    """A collection. One whose length is fixed has the type of each of its `parts`."""

    flavour: Flavour
    item: "Type"
    parts: "tuple[Type, ...] | None" = None
    ordered: bool = True  # a set has no order, and nor has a list that was made from one
    #: "hexes" if it is some of the board's hexes, each once; "other" if it grows with the board.
    board: Literal["", "hexes", "other"] = ""
    #: The fields whose very set or list it may be, so that it changes when they do.
    live: frozenset[str] = frozenset()


@dataclass(frozen=True)
class OneOf:
    """One of these constant dicts or records."""

    options: frozenset[Any]


@dataclass(frozen=True)
class TableType:
    """One of these tables of a position."""

    fields: frozenset[Field]


@dataclass(frozen=True)
class Method:
    """One of the board's methods, still to be called."""

    name: str


@dataclass(frozen=True)
class Unusable:
    """A value that may be passed along, but not looked at. `what` it is, and how to `fix` that."""

    what: str
    fix: str
    blocks: bool = True


Type = type | Special | Maybe | Seq | OneOf | TableType | Method | Unusable
NONE = Maybe(NEVER)
MIXED = Unusable(
    "a value whose type depends on the position", "Give each type a variable or a list of its own."
)


def type_of(kind: FieldType) -> Type:
    if isinstance(kind, Several):
        return Seq("set", kind.item.base, ordered=False)
    return Maybe(kind.base) if kind.optional else kind.base


def fixed(flavour: Flavour, parts: Iterable[Type]) -> Seq:
    types = tuple(parts)
    return Seq(flavour, joined(*dict.fromkeys(types)), types)


def present(type_: Type) -> Type:
    """The type, less None."""
    return type_.of if isinstance(type_, Maybe) else type_


def is_number(type_: Type) -> bool:
    return type_ in (int, bool, NUMBER, NEVER) or (isinstance(type_, type) and is_numeric(type_))


def is_plain(type_: Type) -> bool:
    return isinstance(present(type_), type) or present(type_) in (NUMBER, LOOP_HEX, NEVER)


def is_plain_data(type_: Type) -> bool:
    """Whether it holds no position or table, which would go on changing."""
    match present(type_):
        case Seq(_, item, parts):
            return all(map(is_plain_data, parts or [item]))
        case TableType() | Unusable():
            return False
    return present(type_) is not POSITION


def live_in(type_: Type) -> frozenset[str]:
    """The fields whose own sets and lists are within such a value."""
    if not isinstance(seq := present(type_), Seq):
        return frozenset()
    return seq.live.union(*map(live_in, seq.parts or [seq.item]))


def joined(*types: Type) -> Type:
    """The type of a value that may have any of these."""
    return reduce(_joined, types) if types else NEVER


def _joined(one: Type, other: Type) -> Type:
    if one == other or other is NEVER:
        return one
    if one is NEVER:
        return other
    if REFUSED in (one, other):
        return REFUSED
    match one, other:
        case (Unusable() as unusable, _) | (_, Unusable() as unusable):
            return unusable
        case (Maybe(), _) | (_, Maybe()):
            inner = _joined(present(one), present(other))
            return inner if isinstance(inner, Unusable) else Maybe(inner)
        case Seq(), Seq():
            return _joined_collections(one, other)
        case OneOf(these), OneOf(those):
            return OneOf(these | those)
        case TableType(these), TableType(those):
            return TableType(these | those)
    if {one, other} == {Hex, LOOP_HEX}:
        return Hex
    return NUMBER if is_number(one) and is_number(other) else MIXED


def _joined_collections(one: Seq, other: Seq) -> Seq:
    boards = {each.board for each in (one, other) if each.item is not NEVER}
    both = Seq(
        _stricter(one.flavour, other.flavour),
        _joined(one.item, other.item),
        ordered=one.ordered and other.ordered,
        board="other" if len(boards) > 1 else one.board or other.board,
        live=one.live | other.live,
    )
    if one.parts is None or other.parts is None or len(one.parts) != len(other.parts):
        return both
    return replace(both, parts=tuple(map(_joined, one.parts, other.parts)))


def _stricter(one: Flavour, other: Flavour) -> Flavour:
    """It allows only what both do."""
    if one == other:
        return one
    if one in LAZY or other in LAZY:
        return "view"
    return "enum" if "enum" in (one, other) else "any"
