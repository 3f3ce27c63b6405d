"""The loops that can't simply be written out turn by turn: `while`, and `for` over the board."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer._checked import constants as c
from ruleslawyer._checked import operators as o
from ruleslawyer._checked.expressions import stored_in
from ruleslawyer._checked.form import Node, block, conjuncts, uses_in
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.types import Seq

_TURNS = Node("local", int, data="#turns")


def counted(test: Node, body: Node) -> Node:
    """The test of a `while`, which must compare something that the loop counts up or down."""
    counters = {name for step in _steps(body) for name in _changed(step)}
    compared = (node for node in test.walk() if node.op in ("<", "<=", "=="))
    if not any(counters & _read(node) for node in compared):
        fix = "Test a number that it lowers with -=, or write `for _ in range(n)` with a `break`."
        raise Refused("a `while` that doesn't count down", fix)
    return test


def all_at_once(test: Node, body: Node) -> Node | None:
    """A `while` that only adds fixed amounts, as arithmetic on its number of turns."""
    steps = body.args
    changed = [name for step in steps for name in _changed(step)]
    if not all(map(_is_step, steps)) or len(set(changed)) < len(changed):
        return None
    for step in steps:
        counter, amount = step.args[0].args
        if any(_read(part) & {*changed} for part in (amount, *counter.args)):
            return None
    moving = [part for part in conjuncts(test) if _read(part) & {*changed}]
    limits = [_turns_allowed(part, steps, {*changed}) for part in moving]
    if not limits or not all(limits):
        return None
    pairs = [c.collection("tuple", [turns, turns]) for turns in limits if turns]
    least = Node("least", int, (c.collection("list", pairs),), False)
    endless = Node("if", args=(Node("<", bool, (_TURNS, c.ZERO)), Node("never_ends"), block()))
    scaled = block(Node("let", args=(least,), data=_TURNS.data), endless, *map(_scaled, steps))
    return Node("if", args=(test, scaled, block()))


def _turns_allowed(test: Node, steps: Sequence[Node], changed: set[str]) -> Node | None:
    """How many turns a test that is true now stays true for. It is negative if for ever."""
    is_unequal = test.op == "not" and test.args[0].op == "=="
    if not is_unequal and test.op not in ("<", "<="):
        return None
    sides = test.args[0].args if is_unequal else test.args
    for step in steps:
        counter, amount = step.args[0].args
        if counter not in sides or amount.op != "constant" or amount.data <= 0:
            continue
        limit, falls = sides[sides[0] == counter], step.args[0].op == "-"
        if limit.type is not int or _read(limit) & changed:
            return None
        gap = Node("-", int, (counter, limit) if falls else (limit, counter))
        if is_unequal:
            return gap if amount.data == 1 else None
        if falls == (sides[1] == counter):
            spare = c.constant(amount.data - (test.op == "<"))
            return Node("//", int, (Node("+", int, (gap, spare)), amount))
    return None


def _scaled(step: Node) -> Node:
    counter, amount = step.args[0].args
    total = replace(step.args[0], args=(counter, Node("*", int, (_TURNS, amount))))
    return replace(step, args=(total, *step.args[1:]))


def _is_step(node: Node) -> bool:
    """Whether it is `x += amount` or `x -= amount`."""
    if node.op not in ("let", "write") or node.args[0].op not in ("+", "-"):
        return False
    counter = node.args[0].args[0]
    return counter == (node.args[1] if node.op == "write" else Node("local", int, data=node.data))


def _steps(body: Node) -> Iterator[Node]:
    for node in body.walk():
        if node.op in ("let", "write") and _changed(node) & _read(node.args[0]):
            yield node
        elif node.op == "call" and node.data.writes:
            yield from (step for step in _steps(node.data.body) if step.op == "write")


def _changed(statement: Node) -> set[str]:
    """Locals go by their names, and fields by a dot and theirs."""
    own = {node.data for node in statement.walk() if node.op == "let"}
    return own | {f".{use.field}" for use in uses_in(statement) if use.how == "writes"}


def _read(value: Node) -> set[str]:
    own = {node.data for node in value.walk() if node.op in ("local", "if_bound")}
    return own | {f".{use.field}" for use in uses_in(value) if use.how == "reads"}


def check_unaffected(loop: ast.For, over: Node, body: Node) -> None:
    """A view or a generator would see what earlier turns of the loop have changed."""
    is_late = any(isinstance(node, ast.GeneratorExp) for node in ast.walk(loop.iter))
    is_late = is_late or any(use.how == "lists" for use in uses_in(over))
    if is_late and _read(over) & (_changed(body) | {*stored_in(loop.target)}):
        fix = "Put list(…) round what it loops over, or loop over the keys."
        raise Refused("a loop that changes what it is running through", fix)


def by_key(loop: ast.For, table: ast.expr, view: str, name: str) -> list[ast.stmt]:
    """A loop over a table's values or items, reading each when its turn comes, as Python does."""
    kept, key = ast.Name(name, ast.Load()), ast.Name(f"{name} key", ast.Load())
    value: ast.expr = ast.Subscript(kept, key, ast.Load())
    item = ast.Assign([loop.target], value if view == "values" else ast.Tuple([key, value]))
    statements: list[ast.stmt] = [
        ast.Assign([ast.Name(name, ast.Store())], table),
        ast.For(ast.Name(key.id, ast.Store()), kept, [item, *loop.body], loop.orelse),
    ]
    return [ast.fix_missing_locations(ast.copy_location(each, loop)) for each in statements]


def as_one_expression(loop: ast.For, tallies: set[str]) -> ast.stmt | None:
    """A loop that only keeps a tally, or only returns on finding something, without its `for`."""
    tests, body = list[ast.expr](), loop.body
    while len(body) == 1 and isinstance(body[0], ast.If) and not body[0].orelse:
        tests, body = [*tests, body[0].test], body[0].body
    own = {*stored_in(loop.target)}

    def over_all(function: Any, item: ast.expr) -> ast.expr:
        each = ast.GeneratorExp(item, [ast.comprehension(loop.target, loop.iter, tests, 0)])
        return ast.Call(ast.Constant(function), [each], [])

    statement: ast.stmt
    match body if not loop.orelse else []:
        case [ast.AugAssign(ast.Name(name) as tally, ast.Add() | ast.Sub() as sign, amount)] if (
            name in tallies - own - _named(amount, *tests)
        ):
            statement = ast.AugAssign(tally, sign, over_all(sum, amount))
        case [ast.Return(ast.Constant() | None) as found]:
            statement = ast.If(over_all(any, ast.Constant(True)), [found], [])
        case _:
            return None
    return ast.fix_missing_locations(ast.copy_location(statement, loop))


def _named(*trees: ast.AST) -> set[str]:
    return {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}


def check_sweep(over: Seq, body: Node, stops: bool) -> None:
    """Running every turn at once equals Python's loop only if no turn can affect another."""
    uses = uses_in(body)
    written = {use.field for use in uses if use.how == "writes"}
    if over.board != "hexes":
        fix = "Loop over s.board.hexes, and over the rest inside that."
        o.refuse("a loop over the whole board and more besides", fix, over.item)
    if stops or any(node.op == "return" for node in body.walk()):
        raise Refused("a loop over the whole board that stops early", "Use any or all.")
    if any(use.how == "sweeps" for use in uses):
        raise Refused("one loop over the whole board inside another", "Use any, all or sum there.")
    if any(u.field in written and u.how != "lists" and not u.at_loop_hex for u in uses):
        fix = "Change each table only at the loop's own hex, and work out any total with sum."
        raise Refused("a loop over the whole board in which one hex affects another", fix)
