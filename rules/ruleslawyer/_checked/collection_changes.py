"""Changes to the position's own sets and lists, as writes to their entries.

Each takes a `collection` node whose keys are settled, and operands that have been worked out.
To the prover, the numbers in a list's entries give only an order, so a removal leaves a gap.
"""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._checked import constants as c
from ruleslawyer._checked import functions as f
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.form import Node, block, uses_in
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.types import Seq

_FAIL, _MEMBER = Node("fail"), "#each"
_COPY = "Copy it with set(…) or list(…), or name the field each time."


def _every(place: Node) -> Node:
    """All that it could hold."""
    return c.collection("tuple", map(c.constant, place.data.keys[-1].values(NO_BOARD)))


def _for(things: Node, do: Callable[[Node], Node]) -> Node:
    things, seq = o.items(things)
    body = do(Node("local", seq.item, data=_MEMBER))
    return Node("for", args=(things, body, block()), data=_MEMBER)


def _when(test: Node, then: Node) -> Node:
    return Node("if", args=(test, then, block()))


def _let(name: str, value: Node) -> tuple[Node, Node]:
    return Node("let", args=(value,), data=name), Node("local", value.type, data=name)


def _write(place: Node, thing: Node, value: Node) -> Node:
    return Node("write", args=(value, o.entry_in(place, thing)))


def _take_out(place: Node, thing: Node) -> Node:
    return _write(place, thing, c.FALSE if place.data.collection is set else c.ZERO)


def _add(place: Node, thing: Node, /) -> Node:
    return _write(place, thing, c.TRUE)


def _discard(place: Node, thing: Node, /) -> Node:
    return _when(o.contains(place, thing), _take_out(place, thing))


def _remove(place: Node, thing: Node, /) -> Node:
    return block(_when(o.not_(o.contains(place, thing)), _FAIL), _take_out(place, thing))


def _clear(place: Node, /) -> Node:
    return _for(_every(place), lambda thing: _take_out(place, thing))


def _update(place: Node, things: Node, /) -> Node:
    return _for(f.distinct(things), lambda thing: _add(place, thing))


def _difference_update(place: Node, things: Node, /) -> Node:
    return _for(f.distinct(things), lambda thing: _take_out(place, thing))


def _intersection_update(place: Node, things: Node, /) -> Node:
    def unless_kept(thing: Node) -> Node:
        return _when(o.not_(o.contains(things, thing)), _take_out(place, thing))

    return _for(_every(place), unless_kept)


def _last_place(place: Node) -> tuple[Node, Node]:
    most = f.FUNCTIONS[max](f.mapped(_every(place), lambda thing: o.entry_in(place, thing)))
    return _let("#last", f.FUNCTIONS[max](c.ZERO, most))


def _append(place: Node, thing: Node, /) -> Node:
    let, last = _last_place(place)
    twice = _when(o.has(place, thing), _FAIL)
    return block(twice, let, _write(place, thing, o.arithmetic("+", last, c.ONE)))


def _insert(place: Node, index: Node, thing: Node, /) -> Node:
    if index != c.ZERO:
        raise Refused("an insert anywhere but at 0", "Assign a new list, made of slices.")

    def move_up(other: Node) -> Node:
        next_place = o.arithmetic("+", o.entry_in(place, other), c.ONE)
        return _when(o.has(place, other), _write(place, other, next_place))

    twice = _when(o.has(place, thing), _FAIL)
    return block(twice, _for(_every(place), move_up), _write(place, thing, c.ONE))


def _extend(place: Node, things: Node, /) -> Node:
    let, last = _last_place(place)
    things, seq = o.items(things)
    o.check_order(seq)

    def put(pair: Node) -> Node:
        number, thing = (o.subscript(pair, index) for index in (c.ZERO, c.ONE))
        write = _write(place, thing, o.arithmetic("+", last, number))
        return block(_when(o.has(place, thing), _FAIL), write)

    pairs = Seq("list", ty.fixed("tuple", [int, seq.item]))
    return block(let, _for(Node("ranks", pairs, (things,)), put))


def replaced(place: Node, things: Node, /) -> Node:
    """`place = things`, for a set or a list that nothing else holds."""
    wanted = place.data.collection.__name__
    if not isinstance(things.type, Seq) or things.type.flavour != wanted:
        fix = f"Write {wanted}(…) round it."
        o.refuse(f"a value that isn't a {wanted} where one belongs", fix, things.type)
    emptied = _for(_every(place), lambda thing: replace(_take_out(place, thing), data="replaces"))
    return block(emptied, (_update if wanted == "set" else _extend)(place, things))


def popped(place: Node, name: str, index: Node | None = None, /) -> Node:
    """Takes an item out of a list, and gives it a name."""
    if place.data.collection is set:
        fix = "Draw it by a chance move, or keep the things in a list."
        raise Refused("pop on a set, which takes any item", fix)
    let, thing = _let(name, o.subscript(place, index or c.constant(-1)))
    return block(let, Node("known", args=(o.has(place, thing),)), _take_out(place, thing))


Change = Callable[..., Node]
METHODS: Mapping[type, Mapping[str, Change]] = {
    set: {
        "add": _add,
        "discard": _discard,
        "remove": _remove,
        "clear": _clear,
        "update": _update,
        "difference_update": _difference_update,
        "intersection_update": _intersection_update,
    },
    list: {
        "append": _append,
        "insert": _insert,
        "extend": _extend,
        "remove": _remove,
        "clear": _clear,
    },
}
IN_PLACE: Mapping[tuple[type, type], Change] = {
    (set, ast.BitOr): _update,
    (set, ast.Sub): _difference_update,
    (set, ast.BitAnd): _intersection_update,
    (list, ast.Add): _extend,
}


def check_kept(body: Node, arguments: Sequence[ty.Type], aliases: Iterable[Node]) -> None:
    """The prover takes a set or a list as it was when it was read. Python sees later changes.

    One of the `aliases` follows those too, but only until its field is given a new one.
    """
    kept = frozenset().union(*map(ty.live_in, (*arguments, *_named(body))))
    followed = {name for alias in aliases for name in ty.live_in(alias.type)}
    renewed = {use.field for use in uses_in(body) if use.how == "replaces"}
    if clashing := sorted((kept & _written(body)) | (followed & renewed)):
        raise Refused(f"a second name for {clashing[0]}, in a rule that changes it", _COPY)


def check_run_through(things: Node, change: Node) -> None:
    """For a loop, or for a method that takes its items one by one."""
    seq = ty.present(things.type)
    is_lazy = isinstance(seq, Seq) and seq.flavour in ty.LAZY
    read = (
        {name for part in things.walk() for name in ty.live_in(part.type)}
        if is_lazy
        else ty.live_in(seq)
    )
    if clashing := sorted(read & _written(change)):
        fix = "Put list(…) round what it runs through."
        raise Refused(f"a change to {clashing[0]} while running through it", fix)


def _named(body: Node) -> Iterator[ty.Type]:
    for node in body.walk():
        if node.op == "let":
            yield node.args[0].type
        elif node.op == "for" and isinstance(seq := node.args[0].type, Seq):
            yield seq.item


def _written(tree: Node) -> set[str]:
    return {use.field for use in uses_in(tree) if use.how == "writes"}


def snapshot(things: Node) -> Node:
    """A value that is used up before anything can change it."""
    seq = things.type
    return replace(things, type=replace(seq, live=frozenset())) if isinstance(seq, Seq) else things
