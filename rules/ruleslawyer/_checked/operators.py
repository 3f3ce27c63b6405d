"""Python's operators, on checked operands. Each gives a node, or raises `Refused`."""

import ast
import operator
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import Any, NoReturn

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.position import Field
from ruleslawyer._checked import constants as c
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.constants import FALSE, TRUE, ZERO, Dictionary, Freezer, Struct
from ruleslawyer._checked.form import Node, Op
from ruleslawyer._checked.types import NEVER, Maybe, OneOf, Seq, TableType, Type, Unusable

ARITHMETIC: dict[type, Op] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}
_FOLDED = {"==": operator.eq, "<": operator.lt, "<=": operator.le}


class Refused(Exception):
    """`what` can't be followed, and how to `fix` it. With no `what`, it has been reported."""

    def __init__(self, what: str = "", fix: str = "", blocks: bool = True) -> None:
        self.what, self.fix, self.blocks = what, fix, blocks


def refuse(what: str, fix: str, *types: Type, blocks: bool = True) -> NoReturn:
    """Give this reason, unless one of the operands' types has a better one."""
    for each in types:
        usable(each)
    raise Refused(what, fix, blocks)


def usable(type_: Type) -> Type:
    match ty.present(type_):
        case ty.REFUSED:
            raise Refused
        case Unusable(what, fix, blocks):
            raise Refused(what, fix, blocks)
    return type_


def lasting(node: Node) -> Node:
    """A value that is to be kept, or looked at more than once."""
    if isinstance(seq := ty.present(node.type), Seq) and seq.flavour in ty.LAZY:
        raise Refused("a view or an iterator that isn't used up at once", "Put list(…) round it.")
    return node


def number(node: Node) -> Node:
    if not ty.is_number((node := c.unwrapped(node)).type):
        fix = "Make an enum an IntEnum, and name a parameter in the rule's own body."
        refuse("arithmetic or ordering on something other than an int", fix, node.type)
    return node


def hex_(node: Node) -> Node:
    if (node := c.unwrapped(node)).type not in (Hex, ty.LOOP_HEX, NEVER):
        refuse("a value that isn't a Hex where one belongs", "Pass a hex.", node.type)
    return node


def arithmetic(op: Op, left: Node, right: Node) -> Node:
    return Node(op, int, (number(left), number(right)))


def binary(op: ast.operator, left: Node, right: Node) -> Node:
    match op, left.type, right.type:
        case ast.Add(), Seq("tuple" | "list" as flavour), Seq(other) if flavour == other:
            return join(flavour, [left, right])
        case ast.Div(), _, _:
            raise Refused("/, which gives a fraction", "Divide with //.")
        case _, Seq(), _:
            raise Refused("this operator on collections", "Use a comprehension, any or all.")
    if type(op) not in ARITHMETIC:
        raise Refused("this operator", "Use + - * // or %, `and` or `or`, or a table of results.")
    return arithmetic(ARITHMETIC[type(op)], left, right)


def not_(test: Node) -> Node:
    return c.constant(not test.data) if test.op == "constant" else Node("not", bool, (test,))


def and_(*tests: Node) -> Node:
    """Each test is made only if those before it pass."""
    kept = [test for test in tests if test != TRUE]
    if len(kept) < 2 or kept[0] == FALSE:
        return kept[0] if kept else TRUE
    return Node("and", bool, tuple(kept))


def or_(*tests: Node) -> Node:
    return not_(and_(*map(not_, tests)))


def choose(test: Node, yes: Node, no: Node) -> Node:
    if test.op == "constant":
        return yes if test.data else no
    return Node("choose", ty.joined(yes.type, no.type), (test, yes, no))


def after(first: Node, then: Node) -> Node:
    """The second, once the first has had its chance to raise an error."""
    if first.op in ("constant", "local"):
        return then
    return Node("item", then.type, (c.collection("tuple", (first, then)), c.ONE))


def truth(node: Node) -> Node:
    """What `if` makes of a value."""
    match usable(node.type):
        case kind if kind is bool:
            return node
        case Maybe(of):
            return after(node, FALSE) if of is NEVER else _truth_if_any(node)
        case kind if kind in (int, ty.NUMBER, NEVER):
            return not_(compared("==", node, ZERO))
        case kind if kind in (Hex, ty.LOOP_HEX):  # no hex has the number 0
            return after(node, TRUE)
        case Seq(flavour) if flavour not in (*ty.LAZY, "enum"):
            return Node("nonempty", bool, (node,))
        case OneOf() | type():
            return attribute(node, Freezer(), _is_true)
    raise Refused("this as a condition", "Compare it with something, or use any(…).")


def _truth_if_any(node: Node) -> Node:
    return and_(not_(c.is_none(node)), truth(c.unwrapped(node)))


def _is_true(constant: Any) -> bool:
    return bool(constant.entries if isinstance(constant, Dictionary) else constant)


def attribute(owner: Node, freeze: Freezer, part: Any) -> Node:
    """A part of an enum's member or of a record, which is worked out now for each of them."""
    subject = OneOf(frozenset([owner.data])) if owner.op == "constant" else owner.type
    try:
        type_, table = freeze.attribute(subject, part)
    except Exception as error:  # a property of the game's may raise anything
        raise Refused(f"this, since it raises {error!r}", "Give every one that part.") from None
    return (
        table[owner.data] if owner.op == "constant" else Node("attribute", type_, (owner,), table)
    )


def has_attributes(type_: Type) -> bool:
    if isinstance(type_, OneOf):
        return all(isinstance(option, Struct) for option in type_.options)
    return isinstance(type_, type) and issubclass(type_, Enum)


def dictionaries(type_: Type) -> list[Dictionary]:
    options = list(type_.options) if isinstance(type_, OneOf) else []
    return options if all(isinstance(option, Dictionary) for option in options) else []


def comparison(op: ast.cmpop, left: Node, right: Node) -> Node:
    match op:
        case ast.NotEq():
            return not_(comparison(ast.Eq(), left, right))
        case ast.IsNot():
            return not_(comparison(ast.Is(), left, right))
        case ast.NotIn():
            return not_(comparison(ast.In(), left, right))
        case ast.In():
            return contains(right, left)
        case ast.Is():
            _check_identity(left.type, right.type)
        case ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE():
            left, right = ordinal(left), ordinal(right)
            check_comparable(left.type, right.type)
            pair = (left, right) if isinstance(op, ast.Lt | ast.LtE) else (right, left)
            return compared("<" if isinstance(op, ast.Lt | ast.Gt) else "<=", *pair)
    check_comparable(left.type, right.type)
    return compared("==", left, right)


def compared(op: Op, left: Node, right: Node) -> Node:
    if left.op == right.op == "constant" and ty.is_plain(left.type) and ty.is_plain(right.type):
        return c.constant(_FOLDED[op](left.data, right.data))
    for one, other in ((left, right), (right, left)):
        is_known = one.type == ty.NONE or not isinstance(one.type, Maybe)
        if op == "==" and other == c.NOTHING and one.op == "local" and is_known:
            return c.constant(one.type == ty.NONE)
    return Node(op, bool, (left, right))


def ordinal(node: Node) -> Node:
    """A number, or a tuple of them: something that can be put in order."""
    match node.type:
        case Seq("tuple", item, parts) if parts and ty.is_number(item):
            return node
    return number(node)


def _check_identity(one: Type, other: Type) -> None:
    types = {ty.present(usable(one)), ty.present(usable(other))}
    if NEVER not in types and (len(types) > 1 or not (bool in types or _is_enum(*types))):
        raise Refused("`is` between anything but None, bools or one enum's members", "Write ==.")


def _is_enum(type_: Type) -> bool:
    return isinstance(type_, type) and issubclass(type_, Enum)


def check_comparable(one: Type, other: Type) -> None:
    """`==` is refused where the two sides could never be equal but by accident."""
    one, other = ty.present(usable(one)), ty.present(usable(other))
    match one, other:
        case (ty.NEVER, _) | (_, ty.NEVER):
            return
        case Seq("tuple" | "list"), Seq() if one.flavour == other.flavour:
            check_order(one, other)
            if one.parts is None or other.parts is None:
                return check_comparable(one.item, other.item)
            for pair in zip(one.parts, other.parts, strict=False):
                check_comparable(*pair)
        case _ if not ty.is_plain(ty.joined(one, other)):
            fix = "Compare two values of one type, such as a member with a member of its enum."
            raise Refused("a comparison of two different types, or of sets or records", fix)


def check_hashable(type_: Type) -> None:
    match ty.present(usable(type_)):
        case Seq("tuple", item, parts):
            for each in parts or [item]:
                check_hashable(each)
        case Seq():
            raise Refused("a list as a key", "Write it as a tuple, in round brackets.", False)


def check_order(*collections: Seq) -> None:
    """For whatever depends on how many items there are, or on which comes first."""
    if any(each.board for each in collections):
        fix = "Use any, all, sum or len, which can run over the whole board."
        raise Refused("the order or the least of a list over the whole board", fix)
    if not all(each.ordered for each in collections):
        raise Refused(
            "the order of a set, which Python doesn't fix",
            "Use a tuple, sorted(…), or [x for x in TheEnum if x in …].",
        )


def contains(collection: Node, member: Node) -> Node:
    if collection.op == "collection" and member.type is collection.data.keys[-1].base is not int:
        return has(collection, member)
    whole = c.unwrapped(collection).type
    collection, seq = items(collection)
    check_comparable(member.type, seq.item)
    if not isinstance(whole, Seq) or seq.flavour in ("set", "any"):
        check_hashable(member.type)
    if seq.flavour == "enum" and member.type != seq.item:
        raise Refused("`in` on an enum, which raises for a non-member", "Write `is not None`.")
    return Node("in", bool, (member, collection))


def entry_in(collection: Node, member: Node) -> Node:
    """The entry for a member, of one of the position's own sets or lists."""
    field = collection.data
    return Node("entry", field.kind.base, (*collection.args, fitted(member, field.keys[-1].base)))


def has(collection: Node, member: Node) -> Node:
    entry = entry_in(collection, member)
    return entry if entry.type is bool else compared("<", ZERO, entry)


def items(node: Node) -> tuple[Node, Seq]:
    """What a loop over it gives, and the type of that."""
    match (node := c.unwrapped(node)).type:
        case Seq() as seq:
            return node, seq
        case ty.NEVER:
            seq = Seq("tuple", NEVER)
            return after(node, Node("constant", seq, data=())), seq
        case TableType(fields):
            seq = _keys_of(shape_of(fields))
        case whole if tables := dictionaries(whole):
            seq = Seq("list", ty.joined(*(each.key for each in tables)))
        case other:
            fix = "Loop over a tuple, a range, an enum, a dict or a table."
            refuse("a loop over this", fix, other)
    return Node("keys", seq, (node,)), seq


def _keys_of(field: Field) -> Seq:
    keys: list[Type] = [key.base for key in field.dict_keys]
    if keys.count(Hex) > 1:
        raise Refused("a loop over a table of pairs of hexes", "Loop over s.board.hexes twice.")
    if len(keys) == 1:
        return Seq("list", keys[0], board="hexes" if keys == [Hex] else "")
    return Seq("list", ty.fixed("tuple", keys), board="other" if Hex in keys else "")


def shape_of(fields: frozenset[Field]) -> Field:
    """One of these tables, which have the same types of keys and values."""
    if len({(field.keys, field.kind, field.collection) for field in fields}) > 1:
        raise Refused("a choice between tables of different types", "Use an `if` for each.")
    return next(iter(fields))


def join(flavour: Any, collections: Sequence[Node]) -> Node:
    nodes, types = zip(*map(items, collections), strict=True)
    seq = ty.joined(*types)
    assert isinstance(seq, Seq)
    return Node("join", replace(seq, flavour=flavour, parts=None, live=frozenset()), nodes)


def flavoured(flavour: ty.Flavour, collection: Node) -> Node:
    """The same items, as another kind of collection."""
    collection, seq = items(collection)
    return replace(collection, type=replace(seq, flavour=flavour))


def unpacked(node: Node, count: int) -> Node:
    """A tuple of so many parts. It is an error if there are more or fewer."""
    node, seq = items(node)
    check_order(seq)
    if len(seq.parts or ()) == count:
        return node
    return Node("exactly", ty.fixed("tuple", [seq.item] * count), (node,), count)


def subscript(owner: Node, index: Node) -> Node:
    match (owner := c.unwrapped(owner)).type:
        case TableType(fields):
            return table_at(owner, *_keys(shape_of(fields), index))
        case ty.NEAR:
            return after(owner, Node("near", Seq("tuple", Hex), (hex_(index),)))
        case Seq("tuple" | "list" | "range" | "any") as seq:
            return _item(owner, seq, number(index))
        case whole if tables := dictionaries(whole):
            return _lookup(owner, tables, index)
        case ty.NEVER:
            return owner
    refuse("this kind of subscript", "Index a tuple, a list, a dict or a table.", owner.type)


def table_at(table: Node, *keys: Node) -> Node:
    """An entry of a table, which may be a set or a list."""
    assert isinstance(table.type, TableType)
    field, names = shape_of(table.type.fields), frozenset(f.name for f in table.type.fields)
    assert field.kind
    if not field.collection:
        return Node("entry", ty.type_of(field.kind), (table, *keys))
    is_list = field.collection is list
    seq = Seq("list" if is_list else "set", field.keys[-1].base, ordered=is_list, live=names)
    return Node("collection", seq, (table, *keys), field)


def _item(owner: Node, seq: Seq, index: Node) -> Node:
    check_order(seq)
    if seq.parts and index.op == "constant" and -len(seq.parts) <= index.data < len(seq.parts):
        if owner.op == "constant":
            return Node("constant", seq.parts[index.data], data=owner.data[index.data])
        return Node("item", seq.parts[index.data], (owner, index))
    return Node("item", seq.item, (owner, index))


def _lookup(owner: Node, tables: Sequence[Dictionary], index: Node) -> Node:
    check_hashable(index.type)
    for table in tables:
        check_comparable(index.type, table.key)
    if owner.op == index.op == "constant":
        for key, value in tables[0].entries:
            if key.data == index.data:
                return value
    return Node("lookup", ty.joined(*(table.value for table in tables)), (owner, index))


def _keys(field: Field, index: Node) -> list[Node]:
    check_hashable(index.type)
    keys = [index]
    if len(field.dict_keys) > 1:
        seq = index.type
        if not isinstance(seq, Seq) or len(seq.parts or ()) != len(field.dict_keys):
            raise Refused(f"the wrong number of keys for {field.name}", "Give one of each.")
        keys = [_item(index, seq, c.constant(n)) for n in range(len(field.dict_keys))]
        keys = list(index.args) if index.op == "tuple" else keys
    return [fitted(key, kind.base) for key, kind in zip(keys, field.dict_keys, strict=True)]


def fitted(node: Node, wanted: Type) -> Node:
    """A value for a key or a field. It is an error if it is None, where that doesn't belong."""
    base = ty.present(wanted)
    if ty.joined(ty.present(node.type), base) != base:
        assert isinstance(base, type)
        fix = f"Write {base.__name__}(…) round it." if base in (int, bool) else "Check its type."
        refuse(f"a value that isn't a {base.__name__} where one belongs", fix, node.type)
    return node if isinstance(wanted, Maybe) else c.unwrapped(node)
