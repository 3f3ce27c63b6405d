"""What the compiler can tell from a checked form, to spare compiled code some work."""

from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from ruleslawyer._checked import operators as o
from ruleslawyer._checked.constants import TRUE
from ruleslawyer._checked.form import Function, Node, Target, block, conjuncts
from ruleslawyer._checked.functions import EMPTY

_INLINED = 40  # nodes


@lru_cache(maxsize=4_096)
def inlined(function: Function) -> Node | None:
    """The value of a rule that only returns a small expression, to be written in its place."""
    match function.body.args:
        case (Node("return", _, (value,)),) if not function.writes and _size(value) <= _INLINED:
            return None if any(each.op == "if_bound" for each in value.walk()) else value
    return None


def _size(node: Node) -> int:
    inner = (inlined(each.data) for each in node.walk() if each.op == "call")
    return sum(1 for _ in node.walk()) + sum(_size(each) for each in inner if each)


@lru_cache(maxsize=4_096)
def first_part(guard: Function, unknown: frozenset[str]) -> Function | None:
    """As much of a guard as it runs before it reads any of these. If that refuses, so does it."""

    def is_known(node: Node) -> bool:
        return unknown.isdisjoint(each.data for each in free_in(node))

    start = [*takewhile(is_known, guard.body.args)]
    match guard.body.args[len(start) :]:
        case (Node("return", _, (Node("and") as test,)), *_):
            passed = [*takewhile(is_known, conjuncts(test))]
        case (Node("let", _, (test,), name), Node("return", _, (result,))):
            is_needed = conjuncts(result)[0] == Node("local", bool, data=name)
            passed = [*takewhile(is_known, conjuncts(test))] if is_needed else []
        case ():
            return guard
        case _:
            passed = []
    if not passed and not any(each.op == "return" for step in start for each in step.walk()):
        return None
    return replace(guard, body=block(*start, Node("return", args=(o.and_(*passed),))))


def filters(node: Node) -> bool:
    """Whether it is the `if` of a comprehension."""
    return node.op == "choose" and node.args[2].op == "constant" and node.args[2].data == ()


def those_that(is_wanted: bool, tests: Node) -> Node | None:
    """A comprehension of tests, as one with an item for each that comes out as wanted."""
    match tests.op, tests.args:
        case "tuple", (test,):
            test = test if is_wanted else o.not_(test)
            return Node("choose", tests.type, (test, replace(tests, args=(TRUE,)), EMPTY))
        case _, (first, gives, *rest) if tests.op == "each" or filters(tests):
            inner = those_that(is_wanted, gives)
            return replace(tests, args=(first, inner, *rest)) if inner else None
    return None


def only_counts(guard: Function, name: str) -> bool:
    """Whether all that it reads of this collection is its length."""

    def is_it(node: Node) -> bool:
        return node.op in ("local", "if_bound") and node.data == name

    nodes = [*guard.body.walk()]
    return sum(map(is_it, nodes)) == sum(is_it(each.args[0]) for each in nodes if each.op == "len")


def free_in(node: Node) -> list[Node]:
    """The locals that it reads, besides those of its own comprehensions."""
    if node.op in ("local", "if_bound"):
        return [node]
    if node.op != "each":
        return [each for operand in node.args for each in free_in(operand)]
    (over, gives), own = node.args, _names(node.data)
    return [*free_in(over), *(each for each in free_in(gives) if each.data not in own)]


def _names(pattern: Target) -> list[str]:
    return [pattern] if isinstance(pattern, str) else [n for each in pattern for n in _names(each)]


@lru_cache(maxsize=4_096)
def is_slow(function: Function) -> bool:
    return has_a_long_loop(function.body)


def has_a_long_loop(node: Node) -> bool:
    """Whether it may run through more than a hex's neighbours, or as few other things."""
    return any(
        each.op in ("hexes", "keys", "collection", "range", "while")
        or (each.op in ("each", "for") and _is_long(each.args[0]))
        or (each.op == "call" and is_slow(each.data))
        for each in node.walk()
    )


def _is_long(collection: Node) -> bool:
    return collection.op == "constant" and bool(collection.data[7:])
