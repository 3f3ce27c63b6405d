"""What an expression in a rule stands for, when the position is unknown."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, lru_cache
from itertools import accumulate, zip_longest
from typing import Any

from ruleslawyer._authoring.board import DIRECTIONS, Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._checked.classes import is_numeric
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import FALSE, TRUE, Symbol, Term
from ruleslawyer._support.memo import by_class

BOOL, INT, HEX = FieldType(bool), FieldType(int), FieldType(Hex)
NOTHING = t.number(-1)  # None, which is no hex's number and no enum member's
ON_BOARD = Symbol("on", BOOL, (True,))
DISTANCES = {name: Symbol(name, INT, (True, True)) for name in ("distance", "straight_distance")}
#: In place of the value of something that always raises an error.
ABSENT: Any = object()
_LONGEST_END_TO_END = 12  # two hexes' neighbours


@dataclass(frozen=True)
class Value:
    """A bool, an int, a hex or an enum member. The last two may be None, as `NOTHING`."""

    kind: FieldType
    term: Term


@dataclass(frozen=True)
class Perhaps:
    """Any other value, or None."""

    present: Term
    value: Any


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
        return Item(t.substitute(self.present, self.var, h), _at(self.value, self.var, h))


def _at(value: Any, var: Term, h: Term) -> Any:
    match value:
        case Value(kind, term):
            return Value(kind, t.substitute(term, var, h))
        case Perhaps(present, inner):
            return Perhaps(t.substitute(present, var, h), _at(inner, var, h))
    return value and tuple(_at(part, var, h) for part in value)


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

    @cached_property
    def places(self) -> list[Term]:
        """Each item's index, and then the length. This and `nth` aren't for the whole board."""
        ones = (t.ite(item.present, t.ONE, t.ZERO) for item in self.items)
        return list(accumulate(ones, initial=t.ZERO))

    @property
    def length(self) -> Term:
        return self.places[-1]

    def changed(self, change: Callable[[Item, Term], Item]) -> "Items":
        """Each item, given its index, becomes another or drops out."""
        found = map(change, self.items, self.places)
        return Items(tuple(item for item in found if item.present is not FALSE))

    def nth(self, n: Term, places: Sequence[Term] = ()) -> Any:
        pairs = zip(self.items, places or self.places, strict=False)
        return first_of([(t.and_(i.present, t.equal(n, place)), i.value) for i, place in pairs])

    def __add__(self, other: "Items") -> "Items":
        known = (self.nonempty or other.nonempty) and t.or_(self.has_items(), other.has_items())
        return Items(self.items + other.items, known)

    def __iter__(self) -> Iterator[Item]:
        return (item.renamed() for item in self.items)


@dataclass(frozen=True)
class Span:
    """A `range` that is uncertain, or too long to write out."""

    start: Term
    stop: Term
    step: Term


@dataclass(frozen=True)
class Either:
    """One of two things that can't be merged, such as two cards' data."""

    condition: Term
    yes: Any
    no: Any


def boolean(term: Term) -> Value:
    return Value(BOOL, term)


def integer(term: Term) -> Value:
    return Value(INT, term)


def code_of(value: bool | int | Enum | None) -> Term:
    if isinstance(value, Enum):
        return _codes(type(value))[value]
    if isinstance(value, bool):
        return t.truth(value)
    return NOTHING if value is None else t.number(value)


def code_in(kind: FieldType, value: bool | int | Enum | None) -> Term:
    """A constant, as a field of this kind holds it."""
    return stored(kind, lifted(value)) if _is_coded(kind) else code_of(value)


def _is_coded(kind: FieldType) -> bool:
    """A field that holds a bool or an int, or None, is an integer too.

    None is -1, as it is elsewhere. To make room, each negative number is held as one less.
    """
    return kind.optional and kind.base in (bool, int)


def stored(kind: FieldType, value: Any) -> Term:
    """The term that a field of this kind holds for a value."""
    if not _is_coded(kind):
        return NOTHING if value is None else value.term
    present, inner = split(value)
    if inner is ABSENT:
        return NOTHING
    n = as_int(inner)
    return t.ite(
        present, n if t.bounds(n)[0] >= 0 else t.ite(t.less(n, t.ZERO), n - t.ONE, n), NOTHING
    )


def loaded(kind: FieldType, term: Term) -> Value | Perhaps:
    """The value of a field that holds this term."""
    if not _is_coded(kind):
        return Value(FieldType(kind.base, kind.optional), term)
    present = t.not_(t.equal(term, NOTHING))
    if kind.base is bool:
        return Perhaps(present, boolean(t.equal(term, t.ONE)))
    return Perhaps(present, integer(t.ite(t.less(term, t.ZERO), term + t.ONE, term)))


def decoded(kind: FieldType, code: int) -> Any:
    """The constant that a model's number stands for."""
    if kind.optional and code == NOTHING.data:
        return None
    base: Any = kind.base
    return (
        list(base)[code] if issubclass(base, Enum) else base(code + (_is_coded(kind) and code < 0))
    )


@by_class
def _codes(enum: type[Enum]) -> dict[Enum, Term]:
    return {member: t.number(n) for n, member in enumerate(enum)}


def lifted(constant: Any) -> Any:
    """A frozen constant as the translator holds it."""
    if isinstance(constant, int | Enum):
        return _constant(constant)
    return tuple(map(lifted, constant)) if type(constant) is tuple else constant


@lru_cache(maxsize=4096, typed=True)
def _constant(constant: int | Enum) -> Value:
    return Value(FieldType(type(constant)), code_of(constant))


def as_int(value: Value) -> Term:
    base: Any = value.kind.base
    if base is int:
        return value.term
    if base is bool:
        return t.ite(value.term, t.ONE, t.ZERO)
    numbers = [int(member) for member in base]
    if numbers == [*range(numbers[0], numbers[0] + len(numbers))]:
        return value.term + t.number(numbers[0])
    options = [(t.equal(value.term, t.number(n)), lifted(each)) for n, each in enumerate(numbers)]
    return as_int(first_of(options))


def _is_number(value: Value) -> bool:
    return value.kind.base in (int, bool) or is_numeric(value.kind.base)


def listed(value: Items | tuple[Any, ...] | range) -> Items:
    if isinstance(value, Items):
        return value
    members = map(lifted, value) if isinstance(value, range) else value
    return Items(tuple(Item(TRUE, each) for each in members))


def on_board(h: Term) -> Term:
    return t.apply(ON_BOARD, h)


def whole_board() -> Items:
    var = t.variable()
    return Items((Item(TRUE, Value(HEX, var), var),))


def neighbours(h: Term) -> Items:
    around = [h + t.number(direction) for direction in DIRECTIONS]
    return Items(tuple(Item(on_board(n), Value(HEX, n)) for n in around))


def within(kind: FieldType, term: Term) -> Term:
    """The term is a value of this kind."""
    if _is_coded(kind) and kind.finite:
        ends = kind.span or (False, True)
        low, high = (code_in(kind, end) for end in (ends[0], ends[-1]))
        inside = t.and_(t.at_most(low, term), t.at_most(term, high))
    elif kind.base is Hex:
        inside = on_board(term)
    elif kind.base is bool or not kind.finite:
        return TRUE
    else:
        span = range(len(kind.base)) if issubclass(kind.base, Enum) else kind.span
        assert span is not None
        inside = t.and_(t.at_most(t.number(span.start), term), t.less(term, t.number(span.stop)))
    return t.or_(t.equal(term, NOTHING), inside) if kind.optional else inside


def split(value: Any) -> tuple[Term, Any]:
    """That it isn't None, and what it is then."""
    match value:
        case None:
            return FALSE, ABSENT
        case Perhaps(present, inner):
            return present, inner
        case Value(FieldType(base, True), term):
            return t.not_(t.equal(term, NOTHING)), Value(FieldType(base), term)
    return TRUE, value


def first_of(options: list[tuple[Term, Any]]) -> Any:
    """The value whose condition holds, given that just one does."""
    possible = [option for option in options if option[0] is not FALSE]
    return t.first(possible, merged) if possible else ABSENT


def merged(condition: Term, yes: Any, no: Any) -> Any:
    """The one value or the other."""
    if yes is no or no is ABSENT or (condition is TRUE and yes is not ABSENT):
        return yes
    if yes is ABSENT or condition is FALSE:
        return no
    values = [each for each in (yes, no) if each is not None]
    bases = {each.kind.base if isinstance(each, Value) else None for each in values}
    if len(bases) == 1 and (base := bases.pop()) and (len(values) == 2 or base not in (bool, int)):
        optional = len(values) == 1 or any(each.kind.optional for each in values)
        terms = [NOTHING if each is None else each.term for each in (yes, no)]
        choose = _tallied if base is int else t.ite
        return Value(FieldType(base, optional), choose(condition, *terms))
    (has_yes, yes), (has_no, no) = split(yes), split(no)
    if (present := t.ite(condition, has_yes, has_no)) is not TRUE or ABSENT in (yes, no):
        return Perhaps(present, merged(condition, yes, no))
    match yes, no:
        case Value(), Value() if _is_number(yes) and _is_number(no):
            return integer(t.ite(condition, as_int(yes), as_int(no)))
        case tuple(), tuple() if len(yes) == len(no):
            return tuple(merged(condition, *pair) for pair in zip(yes, no, strict=True))
        case tuple() | Items(), tuple() | Items():
            return _merged_items(condition, listed(yes), listed(no))
    return Either(condition, yes, no)


def _tallied(condition: Term, yes: Term, no: Term) -> Term:
    """What a loop adds up under a condition is a sum, and not one `ite` inside another."""
    mine, theirs = ({*t.parts_of(each)[1]} for each in (yes, no))
    if not any(part.op == "ite" for _, part in mine & theirs):
        return t.ite(condition, yes, no)
    common = t.linear(mine & theirs, t.parts_of(no)[0])
    return common + t.ite(condition, yes - common, no - common)


def _merged_items(condition: Term, yes: Items, no: Items) -> Items:
    both = yes.when(condition) + no.when(t.not_(condition))
    if len(both.items) <= _LONGEST_END_TO_END or any(item.var for item in both.items):
        return both
    # Place by place, or a list that grows in a loop would double at each turn.
    items = (
        Item(t.ite(condition, a.present, b.present), merged(condition, a.value, b.value))
        for a, b in zip_longest(yes.items, no.items, fillvalue=Item(FALSE, ABSENT))
    )
    return Items(tuple(items), both.nonempty)
