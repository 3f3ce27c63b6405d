"""What an expression in a rule stands for, when the position is unknown."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import Any

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._vocabulary.board import DIRECTIONS, Hex
from ruleslawyer._vocabulary.kinds import Kind

BOOL, INT, HEX = Kind(bool), Kind(int), Kind(Hex)
NOTHING = t.number(-1)  # None, which is no hex's number and no enum member's
ON_BOARD = Symbol("on", BOOL, (True,))
DISTANCES = {name: Symbol(name, INT, (True, True)) for name in ("distance", "straight_distance")}


class Unsupported(Exception):
    """Python that the prover can't translate exactly. The message says what it is."""


@dataclass(frozen=True)
class Value:
    """A bool, an int, a hex or an enum member."""

    kind: Kind
    term: Term


@dataclass(frozen=True)
class Item:
    """A member of a collection, if `present`. With a `var`, there is one for each hex."""

    present: Term
    value: Any
    var: Term | None = None

    def renamed(self) -> "Item":
        """With a variable of its own, so that a collection can be looped over inside itself."""
        if not self.var:
            return self
        var = t.variable()
        return replace(self.at(var), var=var)

    def at(self, h: Term) -> "Item":
        assert self.var
        if not isinstance(self.value, Value):
            raise Unsupported("a list over the whole board whose items aren't plain values")
        value = Value(self.value.kind, t.substitute(self.value.term, self.var, h))
        return Item(t.substitute(self.present, self.var, h), value)


@dataclass(frozen=True)
class Items:
    """A list or a tuple whose members are uncertain."""

    items: tuple[Item, ...]
    nonempty: Term | None = None  # when more is known than the items alone would prove

    def any(self, test: Callable[[Any], Term]) -> Term:
        found = [(item, t.and_(item.present, test(item.value))) for item in self]
        return t.or_(*[t.some(item.var, holds) if item.var else holds for item, holds in found])

    def has_items(self) -> Term:
        return self.nonempty or self.any(lambda _: TRUE)

    def when(self, condition: Term) -> "Items":
        items = (replace(item, present=t.and_(condition, item.present)) for item in self.items)
        kept = tuple(item for item in items if item.present is not FALSE)
        return Items(kept, self.nonempty and t.and_(condition, self.nonempty))

    def __add__(self, other: "Items") -> "Items":
        known = (self.nonempty or other.nonempty) and t.or_(self.has_items(), other.has_items())
        return Items(self.items + other.items, known)

    def __iter__(self) -> Iterator[Item]:
        return (item.renamed() for item in self.items)


@dataclass(frozen=True)
class Span:
    """A `range` with uncertain ends. It can be tested with `in`, but not looped over."""

    start: Term
    stop: Term


@dataclass(frozen=True)
class Either:
    """One of two constant objects, such as two cards' data."""

    condition: Term
    yes: Any
    no: Any


def boolean(term: Term) -> Value:
    return Value(BOOL, term)


def integer(term: Term) -> Value:
    return Value(INT, term)


def code_of(value: bool | int | Enum | None) -> Term:
    if isinstance(value, Enum):
        return t.number(list(type(value)).index(value))
    if isinstance(value, bool):
        return t.truth(value)
    return NOTHING if value is None else t.number(value)


def lifted(constant: Any) -> Any:
    """A Python constant as the translator holds it."""
    if isinstance(constant, Hex):
        raise Unsupported("a particular hex, since proofs are for every board")
    if isinstance(constant, int | Enum):
        return _constant(constant)
    if type(constant) in (tuple, list):
        return tuple(map(lifted, constant))
    return constant


@lru_cache(maxsize=4096, typed=True)
def _constant(constant: int | Enum) -> Value:
    return Value(Kind(type(constant)), code_of(constant))


def as_bool(value: Any) -> Term:
    if isinstance(value, Value) and value.kind.base is bool:
        return value.term
    raise Unsupported("something other than True or False where a condition belongs")


def as_test(value: Any) -> Term:
    """What `if` makes of a value: a condition, or whether a list has anything in it."""
    return as_items(value).has_items() if isinstance(value, Items | tuple) else as_bool(value)


def as_int(value: Any) -> Term:
    if isinstance(value, Value) and value.kind.base is int:
        return value.term
    raise Unsupported("arithmetic or ordering on something other than an int")


def as_items(value: Any) -> Items:
    if isinstance(value, Items):
        return value
    if isinstance(value, Either):
        return _merged_items(value.condition, value.yes, value.no)
    if isinstance(value, tuple) and type(value) is tuple:
        return Items(tuple(Item(TRUE, each) for each in value))
    if isinstance(value, range | dict) or (isinstance(value, type) and issubclass(value, Enum)):
        return as_items(lifted(tuple(value)))
    raise Unsupported("a loop over something whose length isn't fixed")


def on_board(h: Term) -> Term:
    return t.apply(ON_BOARD, h)


def whole_board() -> Items:
    var = t.variable()
    return Items((Item(TRUE, Value(HEX, var), var),))


def neighbours(h: Term) -> Items:
    around = [h + t.number(direction) for direction in DIRECTIONS]
    return Items(tuple(Item(on_board(n), Value(HEX, n)) for n in around))


def within(kind: Kind, term: Term) -> Term:
    """The term is a value of this kind."""
    if kind.base is Hex:
        inside = on_board(term)
    elif kind.base is bool or not kind.finite:
        return TRUE
    else:
        span = kind.span or range(len(list(kind.base)))  # type: ignore[call-overload]
        inside = t.and_(t.at_most(t.number(span.start), term), t.less(term, t.number(span.stop)))
    return t.or_(t.equal(term, NOTHING), inside) if kind.optional else inside


def same(left: Any, right: Any) -> Term:
    """Python's `==`, refused where the two sides could never be equal but by accident."""
    if left is None or right is None:
        other = right if left is None else left
        if isinstance(other, Value):
            return t.equal(other.term, NOTHING) if other.kind.optional else FALSE
        if other is None:
            return TRUE
    elif isinstance(left, Value) and isinstance(right, Value) and left.kind.base is right.kind.base:
        return t.equal(left.term, right.term)
    raise Unsupported("a comparison of lists, or of two different types")


def contains(collection: Any, value: Any) -> Term:
    if isinstance(collection, range) and collection.step == 1:
        collection = Span(t.number(collection.start), t.number(collection.stop))
    if isinstance(collection, Span):
        n = as_int(value)
        return t.and_(t.at_most(collection.start, n), t.less(n, collection.stop))
    found = []
    for item in as_items(collection).items:
        if item.var and item.value == Value(HEX, item.var) and isinstance(value, Value):
            same(item.value, value)
            found.append(t.and_(t.not_(same(value, None)), item.at(value.term).present))
        else:
            found.append(Items((item,)).any(lambda member: same(member, value)))
    return t.or_(*found)


def merged(condition: Term, yes: Any, no: Any) -> Any:
    """The one value or the other."""
    if condition is TRUE or yes is no:
        return yes
    if condition is FALSE:
        return no
    if isinstance(yes, Value) or isinstance(no, Value):
        return _merged_values(condition, yes, no)
    if type(yes) is tuple and type(no) is tuple and len(yes) == len(no):
        return tuple(merged(condition, *pair) for pair in zip(yes, no, strict=True))
    if isinstance(yes, Items) or isinstance(no, Items) or tuple in (type(yes), type(no)):
        return _merged_items(condition, yes, no)
    return Either(condition, yes, no)


def _merged_items(condition: Term, yes: Any, no: Any) -> Items:
    return as_items(yes).when(condition) + as_items(no).when(t.not_(condition))


def _merged_values(condition: Term, yes: Any, no: Any) -> Value:
    values = [each for each in (yes, no) if each is not None]
    bases = {each.kind.base if isinstance(each, Value) else None for each in values}
    base = bases.pop()
    optional = len(values) == 1 or any(getattr(each, "kind", INT).optional for each in values)
    if bases or not base or (optional and base in (bool, int)):
        raise Unsupported("a value whose type depends on the position")
    either = [NOTHING if each is None else each.term for each in (yes, no)]
    return Value(Kind(base, optional), t.ite(condition, *either))
