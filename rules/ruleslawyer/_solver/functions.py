"""The built-in functions that rules may call. Each is first given a way to note an error."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.terms import FALSE, TRUE, Term
from ruleslawyer._solver.values import Item, Items, Unsupported, Value
from ruleslawyer._vocabulary.board import Hex, or_none

RaisesIf = Callable[[Term], None]
_ABSENT = object()


def _any(_: RaisesIf, items: Any, /) -> Value:
    return v.boolean(v.as_items(items).any(v.as_bool))


def _all(_: RaisesIf, items: Any, /) -> Value:
    return v.boolean(t.not_(v.as_items(items).any(lambda each: t.not_(v.as_bool(each)))))


def _int(_: RaisesIf, value: Any, /) -> Value:
    is_bool = isinstance(value, Value) and value.kind.base is bool
    return v.integer(t.ite(value.term, t.ONE, t.ZERO) if is_bool else v.as_int(value))


def _sum(raises_if: RaisesIf, items: Any, /) -> Value:
    parts = []
    for item in v.as_items(items):
        part = t.ite(item.present, _int(raises_if, item.value).term, t.ZERO)
        parts.append((1, t.total(item.var, part) if item.var else part))
    return v.integer(t.linear(parts))


def _len(raises_if: RaisesIf, items: Any, /) -> Value:
    ones = (Item(item.present, v.integer(t.ONE), item.var) for item in v.as_items(items).items)
    return _sum(raises_if, Items(tuple(ones)))


def _abs(_: RaisesIf, value: Any, /) -> Value:
    n = v.as_int(value)
    return v.integer(t.ite(t.less(n, t.ZERO), t.ZERO - n, n))


def _extreme(least: bool, raises_if: RaisesIf, *values: Any, default: Any = _ABSENT) -> Value:
    best, found = t.ZERO if default is _ABSENT else v.as_int(default), FALSE
    for item in v.as_items(values[0] if len(values) == 1 else values):
        if item.var:
            raise Unsupported("min or max over the whole board; use any or all")
        n = v.as_int(item.value)
        better = t.less(n, best) if least else t.less(best, n)
        best = t.ite(t.and_(item.present, t.implies(found, better)), n, best)
        found = t.or_(found, item.present)
    if default is _ABSENT:
        raises_if(t.not_(found))
    return v.integer(best)


def _range(_: RaisesIf, *arguments: Any) -> range | v.Span:
    ends = [v.as_int(each) for each in arguments]
    if all(end.op == "number" for end in ends) and t.ZERO not in ends[2:]:
        return range(*[end.data for end in ends])
    return v.Span(t.ZERO, *ends) if len(ends) == 1 else v.Span(*ends)


def _or_none(_: RaisesIf, options: Any, /) -> Items:
    items = v.as_items(options)
    return Items((*items.items, Item(t.not_(items.has_items()), None)), TRUE)


def _hex(raises_if: RaisesIf, value: Any) -> Term:
    if not isinstance(value, Value) or value.kind.base is not Hex:
        raise Unsupported("a value that isn't a Hex where one belongs")
    raises_if(v.same(value, None))
    return value.term


def _distance(name: str, raises_if: RaisesIf, origin: Any, to: Any, /) -> Value:
    return v.integer(t.apply(v.DISTANCES[name], _hex(raises_if, origin), _hex(raises_if, to)))


def _nearest(raises_if: RaisesIf, origin: Any, among: Any, /) -> Items:
    hexes, start = v.as_items(among), _hex(raises_if, origin)

    def steps(h: Any) -> Term:
        if not isinstance(h, Value) or h.kind != v.HEX:
            raise Unsupported("the nearest of things that may not be hexes")
        return t.apply(v.DISTANCES["distance"], start, h.term)

    def if_nearest(item: Item) -> Item:
        beaten = hexes.any(lambda other: t.less(steps(other), steps(item.value)))
        return Item(t.and_(item.present, t.not_(beaten)), item.value, item.var)

    # A board is finite, so if there is any hex at all then some hex is nearest.
    return Items(tuple(map(if_nearest, hexes)), hexes.has_items())


FUNCTIONS: Mapping[Any, Callable[..., Any]] = {
    any: _any,
    all: _all,
    sum: _sum,
    min: partial(_extreme, True),
    max: partial(_extreme, False),
    or_none: _or_none,
    len: _len,
    abs: _abs,
    int: _int,
    range: _range,
}
CONSUMERS = (any, all, sum, min, max, or_none)
BOARD_METHODS: Mapping[str, Callable[..., Any]] = {
    "nearest": _nearest,
    **{name: partial(_distance, name) for name in v.DISTANCES},
}
