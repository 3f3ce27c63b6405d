"""The built-in functions and methods that rules may call, on checked arguments."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import EnumType, StrEnum
from functools import partial
from typing import Any, TypeGuard

from ruleslawyer._authoring.board import Hex, or_none
from ruleslawyer._checked import constants as c
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.classes import written_in
from ruleslawyer._checked.closure import CHANGING_METHODS
from ruleslawyer._checked.constants import FALSE, NOTHING, ONE, ZERO, Freezer
from ruleslawyer._checked.form import Node, Op, Target
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.types import Seq, Type
from ruleslawyer._engine.tracks import Track

#: What a `key=` makes of an item.
SortKey = Callable[[Node], Node]
EMPTY = c.collection("list", ())


def each(pattern: Target, over: Node, gives: Node) -> Node:
    """All that is given for each item in turn, in one list."""
    (over, outer), (gives, inner) = o.items(over), o.items(gives)
    if outer.board and inner.board:
        fix = "Put the second in an any, all or sum of its own."
        raise Refused("two loops over the whole board in one comprehension", fix)
    if outer.board and not _is_flat(inner.item):
        fix = "List plain values, or tuples of them."
        o.refuse("a list over the whole board whose items aren't plain values", fix, inner.item)
    board: Any = "other" if outer.board or inner.board else ""
    if outer.board == "hexes" and _only(gives) == Node("local", Hex, data=pattern):
        board = "hexes"
    seq = Seq("list", inner.item, None, outer.ordered and inner.ordered, board)
    return Node("each", seq, (over, gives), pattern)


def _only(gives: Node) -> Node | None:
    """The one item that it gives, if its conditions hold."""
    if gives.op == "choose" and gives.args[2] == EMPTY:
        return _only(gives.args[1])
    return gives.args[0] if gives.op == "tuple" and len(gives.args) == 1 else None


def _is_flat(type_: Type) -> bool:
    if isinstance(type_, Seq) and type_.parts is not None:
        return all(map(_is_flat, type_.parts))
    return ty.is_plain(type_)


def mapped(collection: Node, change: SortKey) -> Node:
    collection, seq = o.items(collection)
    item = Node("local", seq.item, data="#item")
    if (changed := change(item)) is item:
        return collection
    return each("#item", collection, c.collection("list", [changed]))


def _as(flavour: ty.Flavour, collection: Node = EMPTY, /) -> Node:
    collection, seq = o.items(collection)
    return o.join(flavour, [collection]) if seq.parts is None else o.flavoured(flavour, collection)


def distinct(collection: Node = EMPTY, /) -> Node:
    collection, seq = o.items(collection)
    o.check_order(replace(seq, ordered=True))
    o.check_hashable(seq.item)
    o.check_comparable(seq.item, seq.item)
    return Node("distinct", Seq("set", seq.item, ordered=False), (collection,))


def _test(op: Op, collection: Node, /) -> Node:
    return Node(op, bool, (mapped(collection, o.truth),))


def _sum(collection: Node, /, start: Node = ZERO) -> Node:
    total = Node("sum", int, (mapped(collection, o.number),))
    if start.type is not int:
        o.refuse("a sum that doesn't start from an int", "Write int(…) round it.", start.type)
    return total if start == ZERO else o.arithmetic("+", total, start)


def _len(collection: Node, /) -> Node:
    return Node("len", int, (o.items(o.lasting(collection))[0],))


def _int(value: Node, /) -> Node:
    return o.arithmetic("+", value, ZERO)


def _keyed(collection: Node, key: SortKey | None) -> tuple[Node, Type]:
    """Pairs of what to sort by and the item, and the type of the items."""
    collection, seq = o.items(collection)
    # Which of two equal items comes first shows only if they can be told apart.
    o.check_order(seq if key or seq.item is ty.NUMBER else replace(seq, ordered=True))

    def pair(item: Node) -> Node:
        ranked_by = key(item) if key else item
        if _is_text(kind := ranked_by.type):
            order = sorted(kind).index
            return c.collection("tuple", [o.attribute(ranked_by, Freezer(), order), item])
        rank = o.ordinal(ranked_by)
        return c.collection("tuple", [rank, item if key else rank])

    return mapped(collection, pair), seq.item if key else ty.present(seq.item)


def _is_text(kind: Any) -> TypeGuard[type[StrEnum]]:
    """Whether its members are put in the order of their words."""
    is_text = isinstance(kind, type) and issubclass(kind, StrEnum)
    return is_text and not any(name.startswith("__") for name in written_in(kind))


def _extreme(
    greatest: bool, *values: Node, key: SortKey | None = None, default: Node | None = None
) -> Node:
    if not values or (default and len(values) > 1):
        raise TypeError
    pairs, item = _keyed(values[0] if len(values) == 1 else c.collection("tuple", values), key)
    if not default:
        return Node("least", item, (pairs,), greatest)
    return Node("least", ty.joined(item, default.type), (pairs, default), greatest)


def _sorted(collection: Node, /, *, key: SortKey | None = None, reverse: Node = FALSE) -> Node:
    if reverse.op != "constant" or reverse.type is not bool:
        raise Refused("a `reverse` that isn't True or False", "Sort in each arm of an `if`.")
    pairs, item = _keyed(collection, key)
    return Node("sorted", Seq("list", item), (pairs,), reverse.data)


def _range(*ends: Node) -> Node:
    if not 1 <= len(ends) <= 3:
        raise TypeError
    start, stop, step = (ZERO, *ends, ONE) if len(ends) == 1 else (*ends, ONE)[:3]
    return Node("range", Seq("range", int), tuple(map(o.number, (start, stop, step))))


def _in_order(collection: Node) -> tuple[Node, Seq]:
    collection, seq = o.items(collection)
    o.check_order(seq)
    return collection, seq


def _enumerate(collection: Node, /, start: Node = ZERO) -> Node:
    collection, seq = _in_order(collection)
    pairs = Seq("iterator", ty.fixed("tuple", [int, seq.item]))
    return Node("numbered", pairs, (collection, o.number(start)))


def _zip(first: Node, /, *others: Node, strict: Node = FALSE) -> Node:
    nodes, types = zip(*map(_in_order, (first, *others)), strict=True)
    rows = Seq("iterator", ty.fixed("tuple", (seq.item for seq in types)))
    return Node("zip", rows, (o.truth(strict), *nodes))


def _reversed(collection: Node, /) -> Node:
    collection, seq = _in_order(o.lasting(collection))
    return Node("reversed", Seq("iterator", seq.item), (collection,))


def _next(collection: Node, default: Node | None = None, /) -> Node:
    collection, seq = _in_order(collection)
    if seq.flavour != "iterator":
        raise Refused("`next` on anything but a generator", "Index a list with [0].")
    first = Node("item", seq.item, (collection, ZERO))
    if not default:
        return first
    return o.after(default, o.choose(Node("nonempty", bool, (collection,)), first, default))


def _or_none(options: Node, /) -> Node:
    options, seq = o.items(options)
    board: Any = seq.board and "other"
    listed = Seq("list", ty.joined(seq.item, ty.NONE), None, seq.ordered, board)
    return Node("or_none", listed, (options,))


def member_of(enum: EnumType, freeze: Freezer, value: Node, /) -> Node:
    """`Suit(3)`."""
    if "_missing_" in written_in(enum):
        raise Refused("a call of an enum that has _missing_", "Look the member up in a dict.")
    members: list[Any] = list(enum)
    return o.subscript(c.dictionary((freeze(m.value), freeze(m)) for m in members), value)


def sliced(collection: Node, start: Node, stop: Node) -> Node:
    whole = c.unwrapped(collection).type
    if not isinstance(whole, Seq) or whole.flavour not in ("tuple", "list", "range"):
        o.refuse("a slice of this", "Slice a tuple or a list.", whole)
    ends = (end if end == NOTHING else o.fitted(end, ty.Maybe(int)) for end in (start, stop))
    collection, seq = _in_order(collection)
    return Node("slice", Seq(seq.flavour, seq.item), (collection, *ends))


FUNCTIONS: Mapping[Any, Callable[..., Node]] = {
    any: partial(_test, "any"),
    all: partial(_test, "all"),
    sum: _sum,
    len: _len,
    min: partial(_extreme, False),
    max: partial(_extreme, True),
    sorted: _sorted,
    abs: lambda value, /: Node("abs", int, (o.number(value),)),
    int: _int,
    bool: lambda value, /: o.truth(value),
    range: _range,
    list: partial(_as, "list"),
    tuple: partial(_as, "tuple"),
    set: distinct,
    frozenset: distinct,
    enumerate: _enumerate,
    zip: _zip,
    reversed: _reversed,
    next: _next,
    or_none: _or_none,
}


def _distance(op: Op, board: Node, origin: Node, to: Node) -> Node:
    return o.after(board, Node(op, int, (o.hex_(origin), o.hex_(to))))


def _nearest(board: Node, origin: Node, among: Node) -> Node:
    among, seq = o.items(among)
    if seq.item not in (Hex, ty.LOOP_HEX, ty.NEVER):
        o.refuse("the nearest of things that may not be hexes", "Leave out None.", seq.item)
    listed = replace(seq, flavour="list", parts=None)
    return o.after(board, Node("nearest", listed, (o.hex_(origin), among)))


def _get(table: Node, key: Node, default: Node = NOTHING, /) -> Node:
    return o.after(default, o.choose(o.contains(table, key), o.subscript(table, key), default))


def _view(of: Callable[[Node, Node], Node], table: Node, /) -> Node:
    return o.flavoured("view", mapped(table, lambda key: of(key, o.subscript(table, key))))


def _count(collection: Node, value: Node, /) -> Node:
    return o.after(value, _sum(mapped(collection, partial(_equal, value))))


def _index(collection: Node, value: Node, /) -> Node:
    flags = _enumerate(mapped(collection, partial(_equal, value)))
    place, is_it = Node("local", int, data="#place"), Node("local", bool, data="#is it")
    places = each(
        ("#place", "#is it"), flags, o.choose(is_it, c.collection("list", [place]), EMPTY)
    )
    return o.after(value, o.subscript(places, ZERO))


def _equal(value: Node, item: Node) -> Node:
    o.check_comparable(value.type, item.type)
    return o.compared("==", item, value)


BOARD_METHODS: Mapping[str, Callable[..., Node]] = {
    "distance": partial(_distance, "distance"),
    "straight_distance": partial(_distance, "straight_distance"),
    "nearest": _nearest,
}
_MAPPING: Mapping[str, Callable[..., Node]] = {
    "get": _get,
    "keys": partial(_view, lambda key, _: key),
    "values": partial(_view, lambda _, value: value),
    "items": partial(_view, lambda *pair: c.collection("tuple", pair)),
}
_SEQUENCE: Mapping[str, Callable[..., Node]] = {"index": _index, "count": _count}
_LIST = {**_SEQUENCE, "copy": lambda collection, /: _as("list", collection)}


def _steps_on(space: Node, steps: Node) -> Node:
    """`space.after(steps)`, on a track."""
    track: Any = space.type
    freeze, last = Freezer(), c.constant(len(track) - 1)
    index = o.arithmetic("+", o.attribute(space, freeze, lambda each: each.number - 1), steps)
    if track.loops:
        index = o.arithmetic("%", index, c.constant(len(track)))
    else:
        index = _extreme(True, c.ZERO, _extreme(False, index, last))
    return o.subscript(freeze(track.spaces), index)


def method(owner: Node, name: str) -> Callable[..., Node]:
    known: Mapping[str, Callable[..., Node]] = {}
    fix = f"Make {name} a @rule that takes it as an argument."
    match (owner := c.unwrapped(owner)).type:
        case ty.BOARD:
            known, fix = BOARD_METHODS, "Use distance, straight_distance or nearest."
        case Seq(live=live) if live and name in CHANGING_METHODS:
            fix = (
                "In an effect, on a line of its own and on the field itself, use add, discard, "
                "remove, update, clear, append, extend, insert(0, …), pop() or pop(0)."
            )
        case Seq(flavour):
            known = {"tuple": _SEQUENCE, "range": _SEQUENCE, "list": _LIST}.get(flavour, {})
            fix = "Build a new list with a comprehension, or with +."
        case whole if isinstance(whole, ty.TableType) or o.dictionaries(whole):
            known, fix = _MAPPING, "Use get, keys, values or items, and assign entries one by one."
        case type() as kind if getattr(kind, name, None) is Track.after:
            known = {name: _steps_on}
    if name not in known:
        o.refuse(f"the method {name}", fix, owner.type)
    return partial(known[name], owner)
