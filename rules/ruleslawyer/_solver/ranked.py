"""A list whose order is unknown, as its possible items, each with a number to be sorted by.

Writing out such a list item by item is costly, and hides that it has the same things in it
whatever the order. So that is put off until a rule really depends on all of the order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, reduce
from typing import Any
from weakref import WeakKeyDictionary

from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import FALSE, Symbol, Term
from ruleslawyer._solver.values import ABSENT, Item, Items, Value

_MANY_ENDS = 3
#: The terms for the first or the last card of some list.
_ends: WeakKeyDictionary[Term, FieldType] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Ranked:
    """Of two items with the same number, the earlier comes first."""

    unordered: Items
    numbers: tuple[Term, ...]
    #: In any real position, the numbers of the items that are present differ, and are above 0.
    are_apart: bool

    @cached_property
    def places(self) -> list[Term]:
        """Each item's index."""
        pairs = [*zip(self.unordered.items, self.numbers, strict=True)]

        def place(n: int, number: Term) -> Term:
            ahead = (
                t.and_(other.present, (t.at_most if m < n else t.less)(theirs, number))
                for m, (other, theirs) in enumerate(pairs)
                if m != n
            )
            return t.linear((1, t.ite(each, t.ONE, t.ZERO)) for each in ahead)

        return [place(n, number) for n, number in enumerate(self.numbers)]

    @property
    def length(self) -> Term:
        return self.unordered.length

    @cached_property
    def ceiling(self) -> Term:
        """No number is above it, and nor is 0."""
        return reduce(lambda a, b: t.ite(t.less(a, b), b, a), self.numbers, t.ZERO)

    def nth(self, n: Term) -> Any:
        return self.unordered.nth(n, self.places)

    @cached_property
    def in_order(self) -> Items:
        return by_place(self.unordered, self.places)

    def reversed(self) -> "Ranked":
        backwards = Items(self.unordered.items[::-1])
        return Ranked(
            backwards, tuple(self.ceiling + t.ONE - n for n in self.numbers[::-1]), self.are_apart
        )

    def where(self, tests: Sequence[Term]) -> "Ranked":
        pairs = zip(self.unordered.items, tests, strict=True)
        items = [replace(item, present=t.and_(item.present, test)) for item, test in pairs]
        return ranked(items, self.numbers, self.are_apart)

    def changed(self, change: Callable[[Item, Term], Item]) -> "Ranked":
        """Each item, given its index, becomes another or drops out."""
        return ranked(
            [*map(change, self.unordered.items, self.places)], self.numbers, self.are_apart
        )


def ranked(items: list[Item], numbers: Sequence[Term], are_apart: bool) -> Ranked:
    kept = [(i, n) for i, n in zip(items, numbers, strict=True) if i.present is not FALSE]
    return Ranked(Items(tuple(i for i, _ in kept)), tuple(n for _, n in kept), are_apart)


def by_place(items: Items, places: Sequence[Term]) -> Items:
    """The items, each moved to its index."""
    indexes = map(t.number, range(len(places)))
    found = (Item(t.less(n, items.length), items.nth(n, places)) for n in indexes)
    return Items(tuple(item for item in found if item.value is not ABSENT))


def apart(whole: Items | Ranked) -> Ranked:
    """The same list, with numbers that `are_apart`. Gaps are left, as closing them takes sums."""
    if isinstance(whole, Items):
        return Ranked(whole, tuple(map(t.number, range(1, len(whole.items) + 1))), True)
    if whole.are_apart:
        return whole
    return Ranked(whole.unordered, tuple(place + t.ONE for place in whole.places), True)


def end_to_end(lists: Sequence[Items | Ranked]) -> Ranked:
    items, numbers, before = list[Item](), list[Term](), t.ZERO
    for each in map(apart, lists):
        items += each.unordered.items
        numbers += [before + number for number in each.numbers]
        before += each.ceiling
    return ranked(items, numbers, True)


def noted_as_end(value: Any) -> Any:
    if isinstance(value, Value) and issubclass(value.kind.base, Enum) and value.term.op == "ite":
        _ends[value.term] = value.kind
    return value


def names_for_ends(assertions: Sequence[Term]) -> dict[Term, Term]:
    """An unknown to stand for each card that is drawn from a list, unless only a few are.

    A deal from a pile keeps most claims whichever cards come up, and is far quicker proved so.
    """
    ends = [each for each in t.walk(assertions, set()) if each in _ends] if _ends else []
    names = {end: t.apply(Symbol(f"end.{n}", _ends[end])) for n, end in enumerate(ends)}
    return names if len(ends) >= _MANY_ENDS else {}
