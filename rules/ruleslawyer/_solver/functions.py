"""The meaning of each op of the checked form that works out all its operands first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._checked.constants import Dictionary
from ruleslawyer._checked.form import Node
from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.position import UnknownTable
from ruleslawyer._solver.ranked import Ranked, apart, by_place, end_to_end, noted_as_end, ranked
from ruleslawyer._solver.terms import FALSE, TRUE, Term
from ruleslawyer._solver.values import ABSENT, Either, Item, Items, Span, Value
from ruleslawyer._support.limits import LOOP_TURNS, PIECES

_LONGEST_RANGE = 5 * PIECES  # of a constant one, for it to be written out
_LONGEST_SPAN = 4 * LOOP_TURNS  # of an uncertain one, whose ends have ranges

#: The slices that only part a list's end from the rest: whether it is the first, and is kept.
_AT_AN_END: Mapping[Any, tuple[bool, bool]] = {
    (None, t.ONE): (True, True),
    (t.ONE, None): (True, False),
    (t.number(-1), None): (False, True),
    (None, t.number(-1)): (False, False),
}


class Raises(Exception):
    """Python raises an error wherever control gets here, so there is no value to go on with."""


class Path:
    """When control is here, and when Python would have gone wrong on the way."""

    def __init__(self) -> None:
        self.live, self.errors = TRUE, list[Term]()
        #: When a loop takes more turns than were written out. Nothing is known from there on.
        self.overruns: list[Term] = []

    def raises_if(self, condition: Term) -> None:
        self.errors.append(t.and_(self.live, condition))
        if condition is TRUE:
            raise Raises

    def overruns_if(self, condition: Term) -> None:
        self.overruns.append(t.and_(self.live, condition))

    def existing(self, value: Any) -> Any:
        self.raises_if(t.truth(value is ABSENT))
        return value

    def only_if(self, condition: Term, work: Callable[[Any], Any], subject: Any) -> Any:
        """The result of work that is done only under a condition; or `ABSENT`, if it has none."""
        live, self.live = self.live, t.and_(self.live, condition)
        try:
            return ABSENT if condition is FALSE else work(subject)
        except Raises:
            return ABSENT
        finally:
            self.live = live

    def spread(self, value: Any, work: Callable[[Any], Any]) -> Any:
        """The result of some work on whichever thing the value is."""
        if not isinstance(value, Either):
            return work(value)
        yes = self.only_if(value.condition, lambda x: self.spread(x, work), value.yes)
        no = self.only_if(t.not_(value.condition), lambda x: self.spread(x, work), value.no)
        return self.existing(v.merged(value.condition, yes, no))

    @contextmanager
    def at_any_hex(self, item: Item) -> Iterator[None]:
        """For a whole-board item, whatever goes wrong at any hex counts."""
        lists = [(each, len(each)) for each in (self.errors, self.overruns)]
        yield
        for conditions, start in lists if item.var else ():
            assert item.var
            conditions[start:] = [t.some(item.var, t.or_(*conditions[start:]))]

    def items(self, collection: Any) -> Items:
        found: Items = self.spread(collection, self._items)
        return found

    def unordered(self, collection: Any) -> Items:
        """The same items, for a use in which their order doesn't matter."""
        found: Items = self.spread(
            collection, lambda x: x.unordered if isinstance(x, Ranked) else self._items(x)
        )
        return found

    def _items(self, collection: Any) -> Items:
        if isinstance(collection, Ranked):
            return collection.in_order
        if not isinstance(collection, Span):
            return v.listed(collection)
        start, stop, step = collection.start, collection.stop, collection.step

        def item(n: int) -> Item:
            at = start + t.times(t.number(n), step)
            inside = t.ite(t.less(t.ZERO, step), t.less(at, stop), t.less(stop, at))
            return Item(inside, v.integer(at))

        most = t.bounds(stop - start)[1]
        if step is t.ONE and most <= _LONGEST_SPAN:
            return Items(tuple(map(item, range(int(most)))))
        self.overruns_if(item(LOOP_TURNS).present)
        return Items(tuple(map(item, range(LOOP_TURNS))))

    def same(self, left: Any, right: Any) -> Term:
        both_plain = isinstance(left, Value) and isinstance(right, Value)
        if both_plain and left.kind.base is right.kind.base:
            return t.equal(left.term, right.term)
        (has_left, left), (has_right, right) = v.split(left), v.split(right)
        if left is ABSENT or right is ABSENT:
            return t.not_(t.or_(has_left, has_right))
        if isinstance(left, Value):
            terms = (x.term if left.kind == right.kind else v.as_int(x) for x in (left, right))
            equal = t.equal(*terms)
        else:
            equal = self._same_items(self.items(left), self.items(right))
        return t.ite(has_left, t.and_(has_right, equal), t.not_(has_right))

    def _same_items(self, one: Items, other: Items) -> Term:
        equal = [t.equal(length := one.length, other.places[-1])]
        for n in map(t.number, range(min(len(one.items), len(other.items)))):
            if equal[0] is not FALSE and ABSENT not in (pair := (one.nth(n), other.nth(n))):
                equal.append(t.implies(t.less(n, length), self.same(*pair)))
        return t.and_(*equal)

    def fitted(self, value: Any, kind: FieldType) -> Any:
        """It is an error if the value is out of the kind's range."""
        present, number = v.split(value)
        if kind.span and number is not ABSENT:
            span, inside = number.term.span, v.within(replace(kind, optional=False), number.term)
            if not (span and span[0] in kind.span and span[-1] in kind.span):
                self.raises_if(t.and_(present, t.not_(inside)))
        return value


def less(left: Any, right: Any, or_equal: bool = False) -> Term:
    """For numbers, or for tuples of them."""
    if isinstance(left, Value):
        return (t.at_most if or_equal else t.less)(v.as_int(left), v.as_int(right))
    result = t.truth(len(left) < len(right) + or_equal)
    for a, b in reversed(list(zip(left, right, strict=False))):
        result = t.or_(less(a, b), t.and_(less(a, b, True), result))
    return result


def _unwrap(path: Path, _: Node, value: Any) -> Any:
    present, inner = v.split(value)
    path.raises_if(t.not_(present))
    return inner


def _attribute(path: Path, node: Node, owner: Any) -> Any:
    if not isinstance(owner, Value):
        return path.spread(owner, lambda record: v.lifted(node.data[record].data))
    parts = node.data.items()
    return v.first_of([(t.equal(owner.term, v.code_of(m)), v.lifted(p.data)) for m, p in parts])


def _lookup(path: Path, _: Node, owner: Any, index: Any) -> Any:
    def look_up(table: Dictionary) -> Any:
        entries = _entries(table)
        if isinstance(index, Value) and index in entries:
            return entries[index]
        options = [(path.same(key, index), value) for key, value in entries.items()]
        path.raises_if(t.not_(t.or_(*[fits for fits, _ in options])))
        return v.first_of(options[::-1])

    return path.spread(owner, look_up)


@lru_cache(maxsize=1024)
def _entries(table: Dictionary) -> Mapping[Any, Any]:
    return {v.lifted(key.data): v.lifted(value.data) for key, value in table.entries}


def _entry(path: Path, _: Node, owner: Any, *keys: Value) -> Any:
    def read(table: UnknownTable) -> Any:
        return table.position.read(table.field, [*map(path.fitted, keys, table.field.keys)])

    return path.spread(owner, read)


def _collection(path: Path, node: Node, owner: Any, *keys: Value) -> Any:
    things = [v.lifted(each) for each in node.data.keys[-1].values(NO_BOARD)]
    entries = [_entry(path, node, owner, *keys, thing).term for thing in things]
    if node.data.collection is set:
        return Items(tuple(map(Item, entries, things))).when(TRUE)
    return ranked([*map(Item, (t.less(t.ZERO, n) for n in entries), things)], entries, True)


def _keys(path: Path, _: Node, owner: Any) -> Any:
    def keys(table: UnknownTable | Dictionary) -> Any:
        if isinstance(table, Dictionary):
            return tuple(v.lifted(key.data) for key, _ in table.entries)
        kinds, (board,) = table.field.dict_keys, v.whole_board().items
        if len(kinds) == 1 and kinds[0].span:
            return kinds[0].span
        columns = [
            [board.value] if kind.base is Hex else map(v.lifted, kind.values(NO_BOARD))
            for kind in kinds
        ]
        var = board.var if any(kind.base is Hex for kind in kinds) else None
        return Items(
            tuple(Item(TRUE, row if row[1:] else row[0], var) for row in product(*columns))
        )

    return path.spread(owner, keys)


def _nearest(path: Path, _: Node, origin: Value, among: Any) -> Items:
    hexes = path.items(among)

    def steps(h: Value) -> Term:
        return t.apply(v.DISTANCES["distance"], origin.term, h.term)

    def if_nearest(item: Item) -> Item:
        beaten = hexes.any(lambda other: t.less(steps(other), steps(item.value)))
        return Item(t.and_(item.present, t.not_(beaten)), item.value, item.var)

    # A board is finite, so if there is any hex at all then some hex is nearest.
    return Items(tuple(map(if_nearest, hexes)), hexes.has_items())


def _distance(_: Path, node: Node, origin: Value, to: Value) -> Value:
    return v.integer(t.apply(v.DISTANCES[node.op], origin.term, to.term))


def _contains(path: Path, _: Node, member: Any, collection: Any) -> Any:
    present, value = v.split(member)

    def within(whole: Any) -> Value:
        if isinstance(whole, range):
            whole = Span(*map(t.number, (whole.start, whole.stop, 1))) if whole.step == 1 else whole
        if isinstance(whole, Span) and whole.step is t.ONE and value is not ABSENT:
            n = v.as_int(value)
            return v.boolean(t.and_(present, t.at_most(whole.start, n), t.less(n, whole.stop)))
        return v.boolean(t.or_(*map(is_item, path.unordered(whole).items)))

    def is_item(item: Item) -> Term:
        if item.var and item.value == Value(v.HEX, item.var) and value is not ABSENT:
            return t.and_(present, item.at(value.term).present)
        return Items((item,)).any(lambda each: path.same(each, member))

    return path.spread(collection, within)


def _arithmetic(path: Path, node: Node, left: Value, right: Value) -> Value:
    a, b = v.as_int(left), v.as_int(right)
    if node.op in ("//", "%"):
        path.raises_if(t.equal(b, t.ZERO))
    return v.integer(ARITHMETIC[node.op](a, b))


ARITHMETIC: Mapping[str, Callable[[Term, Term], Term]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": t.times,
    "//": t.floor_divide,
    "%": lambda a, b: a - t.times(b, t.floor_divide(a, b)),
}


def _abs(_: Path, __: Node, value: Value) -> Value:
    n = v.as_int(value)
    return v.integer(t.ite(t.less(n, t.ZERO), t.ZERO - n, n))


def _range(path: Path, _: Node, *arguments: Value) -> range | Span:
    ends = [v.as_int(each) for each in arguments]
    path.raises_if(t.equal(ends[2], t.ZERO))
    if all(end.op == "number" for end in ends):
        known = range(*[end.data for end in ends])
        return Span(*ends) if known[_LONGEST_RANGE:] else known
    return Span(*ends)


def _item(path: Path, _: Node, collection: Any, index: Value) -> Any:
    n = v.as_int(index)

    def item(whole: Any) -> Any:
        if isinstance(whole, tuple | range) and n.op == "number":
            path.raises_if(t.truth(not -len(whole) <= n.data < len(whole)))
            return v.lifted(whole[n.data]) if isinstance(whole, range) else whole[n.data]
        if isinstance(whole, Ranked) and n in (t.ZERO, t.number(-1)):
            # These two mean the same, but an invariant or a guard may have said either.
            path.raises_if(t.and_(t.not_(whole.unordered.has_items()), t.less(whole.length, t.ONE)))
            values = [item.value for item in whole.unordered.items]
            return noted_as_end(_end(whole, n is t.ZERO, values))
        items = whole if isinstance(whole, Ranked) else path.items(whole)
        length = items.length
        place = n if t.bounds(n)[0] >= 0 else t.ite(t.less(n, t.ZERO), n + length, n)
        path.raises_if(t.or_(t.less(place, t.ZERO), t.at_most(length, place)))
        return path.existing(items.nth(place))

    return path.spread(collection, item)


def _end(whole: Ranked, is_first: bool, values: Sequence[Any]) -> Any:
    """Of these values, the one for its first or its last item."""
    parts = zip(whole.unordered.items, whole.numbers, values, strict=True)
    keyed = [Item(item.present, (v.integer(n), value)) for item, n, value in parts]
    return _best(not is_first, keyed if is_first else keyed[::-1]).value[1]


def _exactly(path: Path, node: Node, collection: Any) -> tuple[Any, ...]:
    items = path.items(collection)
    path.raises_if(t.not_(t.equal(items.length, t.number(node.data))))
    return tuple(path.existing(items.nth(t.number(n))) for n in range(node.data))


def _slice(path: Path, _: Node, collection: Any, start: Any, stop: Any) -> Items | Ranked:
    items = _in_order(path, collection)
    ends = [None if each is None else getattr(each, "term", ABSENT) for each in (start, stop)]
    if isinstance(items, Ranked) and items.numbers and (found := _AT_AN_END.get(tuple(ends))):
        is_first, is_kept = found
        indexes = [v.lifted(n) for n in range(len(items.numbers))]
        index = _end(items, is_first, indexes).term
        at_end = (t.equal(index, n.term) for n in indexes)
        return items.where([each if is_kept else t.not_(each) for each in at_end])
    length = items.length

    def end(given: Any, otherwise: Term) -> Term:
        present, value = v.split(given)
        n = otherwise if value is ABSENT else v.as_int(value)
        return t.ite(present, t.ite(t.less(n, t.ZERO), n + length, n), otherwise)

    low, high = end(start, t.ZERO), end(stop, length)
    return items.changed(
        lambda item, n: replace(
            item, present=t.and_(item.present, t.at_most(low, n), t.less(n, high))
        )
    )


def _in_order(path: Path, collection: Any) -> Items | Ranked:
    return collection if isinstance(collection, Ranked) else path.items(collection)


def _numbered(path: Path, _: Node, collection: Any, start: Value) -> Items | Ranked:
    return _in_order(path, collection).changed(
        lambda item, n: Item(item.present, (v.integer(n + v.as_int(start)), item.value))
    )


def _ranks(path: Path, _: Node, collection: Any) -> Items:
    whole = apart(_in_order(path, collection))
    pairs = zip(whole.unordered.items, whole.numbers, strict=True)
    return Items(tuple(Item(item.present, (v.integer(n), item.value)) for item, n in pairs))


def _reversed(path: Path, _: Node, collection: Any) -> Items | Ranked:
    items = _in_order(path, collection)
    return items.reversed() if isinstance(items, Ranked) else Items(items.items[::-1])


def _join(path: Path, _: Node, *parts: Any) -> Items | Ranked:
    lists = [_in_order(path, part) for part in parts]
    plain = [each for each in lists if isinstance(each, Items)]
    if len(plain) == len(lists) or any(item.var for each in plain for item in each.items):
        return sum(map(path.items, lists), Items(()))
    return lists[0] if len(lists) == 1 else end_to_end(lists)


def _zip(path: Path, _: Node, strict: Value, *collections: Any) -> Items:
    columns = [path.items(each) for each in collections]
    lengths = [each.length for each in columns]
    path.raises_if(t.and_(strict.term, t.not_(t.and_(*[t.equal(n, lengths[0]) for n in lengths]))))
    rows = (
        Item(t.and_(*[t.less(n, each) for each in lengths]), tuple(c.nth(n) for c in columns))
        for n in map(t.number, range(min(len(each.items) for each in columns)))
    )
    return Items(tuple(row for row in rows if ABSENT not in row.value))


def _distinct(path: Path, _: Node, collection: Any) -> Items:
    items = path.unordered(collection).items

    def if_first(n: int, item: Item) -> Item:
        repeats = Items(items[:n]).any(lambda other: path.same(other, item.value))
        return Item(t.and_(item.present, t.not_(repeats)), item.value)

    return Items(tuple(if_first(*each) for each in enumerate(items)))


def _precedes(descending: bool, one: Item, other: Item, on_a_tie: bool) -> Term:
    keys = one.value[0], other.value[0]
    return less(keys[descending], keys[not descending], on_a_tie)


def _sorted(path: Path, node: Node, collection: Any) -> Items:
    pairs, places = path.items(collection), []
    for n, item in enumerate(pairs.items):
        ahead = (
            t.and_(other.present, _precedes(node.data, other, item, m < n))
            for m, other in enumerate(pairs.items)
            if m != n
        )
        places.append(t.linear((1, t.ite(each, t.ONE, t.ZERO)) for each in ahead))
    return by_place(Items(tuple(Item(i.present, i.value[1]) for i in pairs.items)), places)


def _best(descending: bool, items: Sequence[Item]) -> Item:
    """The first of the least. Among many, it is the better of each half's best."""
    if len(items) > t.LONGEST_CHAIN:
        half = len(items) // 2
        items = [_best(descending, items[:half]), _best(descending, items[half:])]
    best = Item(FALSE, ABSENT)
    for item in (item for item in items if item.value is not ABSENT):
        is_better = FALSE if best.present is FALSE else _precedes(descending, item, best, False)
        takes = t.and_(item.present, t.implies(best.present, is_better))
        best = Item(t.or_(best.present, item.present), v.merged(takes, item.value, best.value))
    return best


def _least(path: Path, node: Node, collection: Any, *default: Any) -> Any:
    best = _best(node.data, [*path.items(collection)])
    found = best.present
    if not default:
        path.raises_if(t.not_(found))
    value = ABSENT if best.value is ABSENT else best.value[1]
    return v.merged(found, value, default[0]) if default else value


def _total(items: Items, worth: Callable[[Any], Term]) -> Value:
    parts = []
    for item in items:
        part = t.ite(item.present, worth(item.value), t.ZERO)
        parts.append((1, t.total(item.var, part) if item.var else part))
    return v.integer(t.linear(parts))


def _or_none(path: Path, _: Node, options: Any) -> Items:
    items = path.items(options)
    return Items((*items.items, Item(t.not_(items.has_items()), None)), TRUE)


#: Each takes the path, the node and the values of its operands.
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "unwrap": _unwrap,
    "attribute": _attribute,
    "lookup": _lookup,
    "entry": _entry,
    "collection": _collection,
    "keys": _keys,
    "board": lambda path, node, position: "board",  # there is only one, but it isn't None
    "hexes": lambda path, node: v.whole_board(),
    "near": lambda path, node, h: v.neighbours(h.term),
    "nearest": _nearest,
    **dict.fromkeys(v.DISTANCES, _distance),
    "not": lambda path, node, test: v.boolean(t.not_(test.term)),
    "==": lambda path, node, left, right: v.boolean(path.same(left, right)),
    "<": lambda path, node, left, right: v.boolean(less(left, right)),
    "<=": lambda path, node, left, right: v.boolean(less(left, right, or_equal=True)),
    "in": _contains,
    **dict.fromkeys(ARITHMETIC, _arithmetic),
    "abs": _abs,
    "tuple": lambda path, node, *parts: parts,
    "range": _range,
    "join": _join,
    "item": _item,
    "exactly": _exactly,
    "slice": _slice,
    "numbered": _numbered,
    "zip": _zip,
    "reversed": _reversed,
    "distinct": _distinct,
    "sorted": _sorted,
    "ranks": _ranks,
    "least": _least,
    "any": lambda path, node, xs: v.boolean(path.unordered(xs).any(lambda x: x.term)),
    "all": lambda path, node, xs: v.boolean(
        t.not_(path.unordered(xs).any(lambda x: t.not_(x.term)))
    ),
    "sum": lambda path, node, xs: _total(path.unordered(xs), v.as_int),
    "len": lambda path, node, xs: _total(path.unordered(xs), lambda _: t.ONE),
    "nonempty": lambda path, node, xs: v.boolean(path.unordered(xs).has_items()),
    "or_none": _or_none,
}
