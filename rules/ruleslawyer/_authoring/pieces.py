"""Which fields of a position hold the cards and pieces that the kit keeps count of."""

from collections.abc import Iterator, Mapping
from typing import Any

from ruleslawyer._authoring.field_types import FieldType, OneOfEach
from ruleslawyer._authoring.position import Entry, Field, Position, fields_of
from ruleslawyer._support.memo import by_class


class Conserved:
    """Marks an enum whose members stand for things that moves neither make nor destroy."""


@by_class
def holders_of(position: type[Position]) -> Mapping[Any, list[Field]]:
    """For each such enum, the fields that hold its things."""
    found: dict[Any, list[Field]] = {}
    for field in fields_of(position).values():
        if field.name not in getattr(position, "mentions", ()) and (kind := _held_in(field)):
            found.setdefault(kind, []).append(field)
    return found


def _held_in(field: Field) -> type | None:
    kinds = [key.base for key in field.keys if issubclass(key.base, Conserved)]
    if field.collection:
        return field.keys[-1].base if field.keys[-1].base in kinds else None
    if field.kind and field.kind.optional and issubclass(field.kind.base, Conserved):
        return field.kind.base
    is_count = field.kind and field.kind.base is int and not field.kind.optional
    many = [kind for kind in kinds if is_count and not issubclass(kind, OneOfEach)]
    return many[-1] if many else None


def is_counted(field: Field) -> bool:
    """Whether a holder's entries are numbers of things, rather than things."""
    return not field.collection and isinstance(field.kind, FieldType) and field.kind.base is int


def whereabouts(s: Position, card: Any) -> Iterator[Entry]:
    """The entries that say that a card is there."""
    for field in holders_of(type(s)).get(type(card), ()):
        for whole in field.wholes(s.board):
            if field.collection and card in whole.get(s):
                yield field.at(*whole.keys, card)
            elif whole.get(s) is card:
                yield whole
