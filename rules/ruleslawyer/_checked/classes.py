"""What proofs take for granted about a game's classes, and where a class departs from that."""

import sys
from collections.abc import Iterator, Mapping
from enum import Enum, EnumType, Flag
from inspect import getattr_static, isfunction

from ruleslawyer._authoring.field_types import Several
from ruleslawyer._authoring.position import NO_BOARD, Position, fields_of, place_of_class
from ruleslawyer._authoring.rules import Move, choices_of, place_of
from ruleslawyer._engine.listed import ListedType
from ruleslawyer._support.errors import Place, Problem
from ruleslawyer._support.memo import by_class

_IDENTITY = ("__eq__", "__ne__", "__hash__")
_ACCESS = ("__getattribute__", "__setattr__")
_NO_ARITHMETIC = ("__new__", "__init__", "__str__", "__repr__", "__format__")


@by_class
def written_in(kind: type) -> dict[str, Place]:
    """The methods that a game wrote for a class, rather than inherited or had generated."""
    methods = (
        (name, getattr(value, "__func__", value))
        for base in reversed(kind.__mro__)
        if base.__module__.partition(".")[0] not in (*sys.stdlib_module_names, "ruleslawyer")
        for name, value in vars(base).items()
    )
    return {
        name: place_of(method)
        for name, method in methods
        if isfunction(method)
        and method.__name__ != "__annotate__"  # from Python 3.14, each class's annotations make one
        and method.__code__.co_filename.endswith(".py")
        and method.__globals__.get("__name__", "").partition(".")[0] not in sys.stdlib_module_names
    }


@by_class
def is_numeric(kind: type) -> bool:
    """Whether it is an IntEnum whose members add and compare as their numbers do."""
    if not (issubclass(kind, Enum) and issubclass(kind, int)):
        return False
    special = (name for name in written_in(kind) if name.startswith("__"))
    return all(name in _NO_ARITHMETIC for name in special)


@by_class
def enum_fault(kind: type) -> tuple[str, str] | None:
    """What an enum is and how to mend it, unless its values are just its distinct members."""
    if not issubclass(kind, Enum):
        return None
    if issubclass(kind, Flag):
        what = f"the Flag {kind.__name__}, whose members combine into values that it doesn't list"
        return what, "Make it an Enum with a member for each combination, or use a table of bools."
    for name in (name for name in (*_IDENTITY, *_ACCESS) if name in written_in(kind)):
        return f"the enum {kind.__name__}, which defines {name}", "Delete that method."
    if type(kind) not in (EnumType, ListedType):
        return f"the enum {kind.__name__}, which has a metaclass", "Make it a plain Enum."
    return None


@by_class
def field_fault(position: type[Position], name: str) -> tuple[str, str] | None:
    """What a field is and how to mend it, unless it holds whatever was last put in it."""
    if hasattr(type(getattr_static(position, name, None)), "__set__"):
        fix = "Make it a plain field that effects set, or work it out in a @rule."
        return f"{name}, which is a property and not a field", fix
    field = fields_of(position).get(name)
    kinds = (*field.keys, field.kind) if field else ()
    return next(filter(None, (enum_fault(kind.base) for kind in kinds if kind)), None)


def position_faults(position: type[Position]) -> Iterator[Problem]:
    """What could falsify any proof about such positions."""
    methods = written_in(position)
    for name in (name for name in (*_ACCESS, "copy") if name in methods):
        cause = f"{position.__name__} defines {name}, so a move may do more than its effect says."
        yield Problem(cause, "Delete the method, and do its work in the effects.", methods[name])
    for name, field in fields_of(position).items():
        if field.dict_keys and hasattr(position, name):
            default = getattr(position, name)
            keys = {entry.key for entry in field.wholes(NO_BOARD)}
            if not isinstance(default, Mapping) or (keys and not keys.issuperset(default)):
                cause = f"The default of {name} isn't a dict of its keys, so some of it is ignored."
                yield Problem(cause, "Fill the table in the setup.", place_of_class(position))


@by_class
def move_fault(move: type[Move]) -> Problem | None:
    """Why such a move is more than the values of its fields, if it is."""
    methods = written_in(move)
    for name in (n for n in ("__new__", "__post_init__", "__init__", *_IDENTITY) if n in methods):
        cause = f"{move.__name__} defines {name}, so a move may be other than its fields say."
        return Problem(cause, "Delete the method, and do its work in a guard.", methods[name])
    for name, kind in choices_of(move).items():
        if fault := enum_fault((kind.item if isinstance(kind, Several) else kind).base):
            cause = f"{move.__name__}.{name} holds {fault[0]}."
            return Problem(cause, fault[1], place_of_class(move))
    return None
