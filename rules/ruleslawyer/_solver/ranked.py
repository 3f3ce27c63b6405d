"""A list whose order is unknown, as its possible items, each with a number to be sorted by.

Writing out such a list item by item is costly, and hides that it has the same things in it
whatever the order. So that is put off until a rule really depends on all of the order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.values import ABSENT, Item, Items


@dataclass(frozen=True, eq=False)
class Ranked:
    """Of two items with the same number, the earlier comes first."""

    unordered: Items
    numbers: tuple[Term, ...]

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

    def nth(self, n: Term) -> Any:
        return self.unordered.nth(n, self.places)

    @cached_property
    def in_order(self) -> Items:
        return by_place(self.unordered, self.places)

    def keyed(self) -> list[Item]:
        """Each item, as a pair of its number and itself."""
        pairs = zip(self.unordered.items, self.numbers, strict=True)
        return [replace(item, value=(v.integer(n), item.value)) for item, n in pairs]

    def reversed(self) -> "Ranked":
        backwards = Items(self.unordered.items[::-1])
        return Ranked(backwards, tuple(t.ZERO - n for n in self.numbers[::-1]))

    def changed(self, change: Callable[[Item, Term], Item]) -> "Ranked":
        """Each item, given its index, becomes another or drops out."""
        return ranked([*map(change, self.unordered.items, self.places)], self.numbers)


def ranked(items: list[Item], numbers: tuple[Term, ...]) -> Ranked:
    kept = [(i, n) for i, n in zip(items, numbers, strict=True) if i.present is not FALSE]
    return Ranked(Items(tuple(i for i, _ in kept)), tuple(n for _, n in kept))


def by_place(items: Items, places: Sequence[Term]) -> Items:
    """The items, each moved to its index."""
    indexes = map(t.number, range(len(places)))
    found = (Item(t.less(n, items.length), items.nth(n, places)) for n in indexes)
    return Items(tuple(item for item in found if item.value is not ABSENT))


def end_to_end(lists: Sequence[Items | Ranked]) -> Ranked:
    items, numbers, before = list[Item](), list[Term](), t.ZERO
    for each in lists:
        own = (each.unordered if isinstance(each, Ranked) else each).items
        items += own
        numbers += [before + place for place in each.places[: len(own)]]
        before += each.length
    return ranked(items, tuple(numbers))
