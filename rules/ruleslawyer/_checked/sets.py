"""The operators and methods that compare sets, or make one from others."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from ruleslawyer._checked import constants as c
from ruleslawyer._checked import functions as f
from ruleslawyer._checked import operators as o
from ruleslawyer._checked.form import Node
from ruleslawyer._checked.types import Seq

_OTHER = "#other"


def is_set(node: Node) -> bool:
    return isinstance(node.type, Seq) and node.type.flavour == "set"


def _filtered(is_wanted: bool, one: Node, other: Node, /) -> Node:
    """The items of the first that the second has, or hasn't. Each is worked out just once."""
    other, seq = o.items(other)
    o.check_hashable(seq.item)
    named = other if other.op == "collection" else Node("local", seq, data=_OTHER)
    item = Node("local", o.items(one)[1].item, data="#member")
    test = o.contains(named, item)
    kept = o.choose(test if is_wanted else o.not_(test), c.collection("list", [item]), f.EMPTY)
    pair = c.collection("list", [c.collection("tuple", [one, other])])
    first = Node("local", one.type, data="#one")
    found = f.each(("#one", _OTHER), pair, f.each("#member", first, kept))
    assert isinstance(found.type, Seq)
    return replace(found, type=replace(found.type, flavour="set", ordered=False))


_difference, _intersection = partial(_filtered, False), partial(_filtered, True)


def _union(one: Node, other: Node, /) -> Node:
    return f.distinct(o.join("list", [one, other]))


def _is_subset(one: Node, other: Node, /) -> Node:
    return o.not_(o.truth(_difference(one, other)))


def _is_superset(one: Node, other: Node, /) -> Node:
    return _is_subset(f.distinct(other), one)


def _is_equal(one: Node, other: Node, /) -> Node:
    return o.and_(_is_subset(one, other), _is_subset(other, one))


METHODS: Mapping[str, Callable[..., Node]] = {
    "union": _union,
    "intersection": _intersection,
    "difference": _difference,
    "issubset": _is_subset,
    "issuperset": _is_superset,
    "isdisjoint": lambda one, other, /: o.not_(o.truth(_intersection(one, other))),
    "copy": lambda one, /: f.distinct(one),
}
_OPERATORS: Mapping[type, Callable[[Node, Node], Node]] = {
    ast.BitOr: _union,
    ast.BitAnd: _intersection,
    ast.Sub: _difference,
    ast.LtE: _is_subset,
    ast.GtE: _is_superset,
    ast.Lt: lambda a, b: o.and_(_is_subset(a, b), o.not_(_is_subset(b, a))),
    ast.Gt: lambda a, b: o.and_(_is_subset(b, a), o.not_(_is_subset(a, b))),
    ast.Eq: _is_equal,
    ast.NotEq: lambda a, b: o.not_(_is_equal(a, b)),
}


def operation(op: ast.operator | ast.cmpop, left: Node, right: Node) -> Node:
    """Any binary operator or comparison, whether on sets or not."""
    if is_set(left) and is_set(right) and type(op) in _OPERATORS:
        return _OPERATORS[type(op)](left, right)
    return o.comparison(op, left, right) if isinstance(op, ast.cmpop) else o.binary(op, left, right)
