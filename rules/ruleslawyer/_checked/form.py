"""The checked form: typed syntax trees in which every name is resolved and every constant frozen.

docs/checked-form.md gives the meaning of each `op`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.position import Field
from ruleslawyer._checked.types import LOOP_HEX, NEVER, Seq, TableType, Type
from ruleslawyer._support.errors import Problem

# fmt: off
Op = Literal[
    # values
    "constant", "local", "if_bound", "call", "unwrap", "choose", "attribute", "lookup",
    "parameter",
    # the position
    "field", "entry", "collection", "keys",
    "board", "hexes", "near", "distance", "straight_distance", "nearest",
    # conditions and numbers
    "and", "not", "==", "<", "<=", "in", "+", "-", "*", "//", "%", "abs",
    # collections
    "tuple", "range", "join", "each", "item", "exactly", "slice", "numbered", "zip", "reversed",
    "distinct", "sorted", "ranks", "least",
    "any", "all", "sum", "len", "nonempty", "or_none",
    # statements
    "block", "let", "write", "if", "for", "while", "break", "continue", "return", "fail",
    "never_ends", "known",
]
# fmt: on
#: A local's name, or the names that a tuple is unpacked into.
Target = str | tuple["Target", ...]
#: Ends the name of a tuple that is being unpacked. Only the block that sets it reads it.
UNPACKED = " unpacked"


@dataclass(frozen=True)
class Node:
    op: Op
    type: Type = NEVER
    args: tuple["Node", ...] = ()
    data: Any = None

    def walk(self) -> Iterator["Node"]:
        """Itself and all its parts, but not the bodies of the rules that it calls."""
        yield self
        for arg in self.args:
            yield from arg.walk()


def block(*statements: Node) -> Node:
    return Node("block", args=statements)


def conjuncts(test: Node) -> list[Node]:
    return [part for each in test.args for part in conjuncts(each)] if test.op == "and" else [test]


class FieldUse(NamedTuple):
    """What a rule does with a field, or with the "board"."""

    field: str
    #: To list a table is to rely on its keys and their order. A `for` statement sweeps the board.
    #: To replace a set or a list is to put a new one in its place, rather than to change it.
    how: Literal["reads", "writes", "replaces", "lists", "sweeps"]
    at_loop_hex: bool = False


def uses_in(tree: Node) -> frozenset[FieldUse]:
    return frozenset(use for node in tree.walk() for use in _uses(node))


def _uses(node: Node) -> Iterator[FieldUse]:
    match node.op, node.args[0].type if node.args else None:
        case "call", _:
            yield from node.data.uses
        case "field", _ if not isinstance(node.type, TableType):
            yield FieldUse(node.data.name, "reads")
        case "entry" | "collection", TableType(fields):
            yield from (FieldUse(f.name, "reads", _at_loop_hex(f, node)) for f in fields)
        case "write", _:
            for how in ("writes", "replaces") if node.data else ("writes",):
                yield from (use._replace(how=how) for use in _uses(node.args[1]))
        case "keys", TableType(fields):
            yield from (FieldUse(field.name, "lists") for field in fields)
        case "for", Seq(board="hexes"):
            yield FieldUse("board", "sweeps")
        case "board", _:
            yield FieldUse("board", "reads")


def _at_loop_hex(field: Field, entry: Node) -> bool:
    """Only the first key that is a hex or an int counts, since the solver sweeps along that."""
    keys = zip(field.keys, entry.args[1:], strict=False)
    return next((key.type for kind, key in keys if kind.base in (Hex, int)), None) is LOOP_HEX


@dataclass(frozen=True)
class Unprovable:
    """Something that the checked form has no place for.

    One that `blocks` is bad input. Any other leaves a rule as if it had opted out of proofs.
    """

    problem: Problem
    blocks: bool = True


@dataclass(frozen=True, eq=False)
class Function:
    """A rule, checked for one list of argument types. Its body is of no use if it has refusals.

    The last three take in every rule that it calls.
    """

    name: str
    arguments: tuple[str, ...]
    body: Node
    result: Type
    uses: frozenset[FieldUse] = frozenset()
    refusals: tuple[Unprovable, ...] = ()
    opts_out: str = ""  # the name of a rule that is marked `provable=False`

    @cached_property
    def fields(self) -> frozenset[str]:
        return frozenset(use.field for use in self.uses)

    @cached_property
    def writes(self) -> bool:
        return any(use.how == "writes" for use in self.uses)
