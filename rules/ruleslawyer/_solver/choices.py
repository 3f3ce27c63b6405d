"""The unknowns that stand for a move's fields.

A field that holds several things has an unknown for each: in their enum's order, and then None.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._authoring.words import in_order
from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.terms import Symbol, Term


def _unknowns(name: str, kind: FieldType) -> dict[str, Term]:
    kinds = {name: kind}
    if isinstance(kind, Several):
        slots = range(kind.span[-1])
        kinds = {f"{name}.{n}": replace(kind.item, optional=n >= kind.span[0]) for n in slots}
    return {each: t.apply(Symbol(f"move.{each}", own)) for each, own in kinds.items()}


def choices_for(kind: type[Move]) -> Mapping[str, Term]:
    """The unknowns for all the fields of a move."""
    fields = choices_of(kind).items()
    return {name: term for field in fields for name, term in _unknowns(*field).items()}


def value_of(kind: type[Move], name: str) -> Any:
    """A field, as a rule is given it."""
    field = choices_of(kind)[name]
    values = [v.loaded(term.data.kind, term) for term in _unknowns(name, field).values()]
    if isinstance(field, Several):
        return v.Items(tuple(v.Item(*v.split(value)) for value in values))
    return values[0]


def is_possible(kind: type[Move]) -> Term:
    """Its fields hold values that such a move can have."""
    return t.and_(*_bounds(kind))


def _bounds(kind: type[Move]) -> Iterator[Term]:
    for term in choices_for(kind).values():
        own = term.data.kind
        least = v.NOTHING if own.optional else t.ZERO
        yield v.within(own, term) if own.finite else t.at_most(least, term)
    for name in (name for name, each in choices_of(kind).items() if isinstance(each, Several)):
        for one, other in pairwise(value_of(kind, name).items):
            is_later = t.and_(one.present, t.less(one.value.term, other.value.term))
            yield t.implies(other.present, is_later)


def chosen_in(move: Move) -> dict[Term, Term]:
    found = {}
    for name, kind in choices_of(type(move)).items():
        value = getattr(move, name)
        values = iter(in_order(value) if isinstance(kind, Several) else [value])
        for term in _unknowns(name, kind).values():
            found[term] = v.code_in(term.data.kind, next(values, None))
    return found


def move_from(kind: type[Move], codes: Sequence[int]) -> Move:
    """From a model's values for its unknowns."""
    rest, fields = iter(codes), []
    for name, field in choices_of(kind).items():
        values = [v.decoded(term.data.kind, next(rest)) for term in _unknowns(name, field).values()]
        fields.append(frozenset(values) - {None} if isinstance(field, Several) else values[0])
    return kind(*fields)
