"""A claim about each of many things, such as every unit or card, is proved for one unknown.

The solver would otherwise find the same proof again for each, and far more slowly.
"""

from collections.abc import Sequence, Sized
from dataclasses import replace
from functools import lru_cache

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._checked import operators as o
from ruleslawyer._checked.constants import collection
from ruleslawyer._checked.form import Function, Node
from ruleslawyer._checked.functions import EMPTY
from ruleslawyer._checked.types import Seq
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.position import has_many_members
from ruleslawyer._solver.terms import FALSE, Symbol, Term
from ruleslawyer._solver.transition import UnknownMove, test, truth
from ruleslawyer._solver.values import Value
from ruleslawyer._support.limits import FEW_MEMBERS

_NAME = "_singled_out_"


def for_one(move: UnknownMove, claim: Claim) -> Term | None:
    """That the invariant or the promise holds of that one, after the move."""
    logic, source = move.logic, move.logic.rules.sources[claim]
    if claim.role == "promise":
        arguments = [logic.before, move.after, *move.arguments(source)]
        return _of_one(logic.form.provable(source, move.kind), arguments)
    return _of_one(logic.form.provable(source), [move.after]) if _before(move, claim) else None


def instances(move: UnknownMove, invariant: Claim, kept: Term) -> list[Term]:
    """Some of what an invariant says before the move, if it is about the same things as `kept`."""
    held = _before(move, invariant)
    if not held or held is kept:
        return [held] if held else []
    ones = [p for p in t.walk([held], set()) if p.op == "apply" and p.data.name == _NAME]
    # It matters for the things at which the move looks at the same tables.
    tables = {p.data for p in t.walk([held], set()) if p.op == "apply" and [*p.args] == ones}
    lookups = (part for part in t.walk([move.legal, kept], set()) if part.op == "apply")
    keys = dict.fromkeys([*ones, *(part.args[0] for part in lookups if part.data in tables)])
    return [t.rewrite(held, {ones[0]: key}, lambda _: True) for key in keys] if ones else [held]


def _before(move: UnknownMove, invariant: Claim) -> Term | None:
    logic = move.logic
    whole = logic.form.provable(logic.rules.sources[invariant])
    is_whole = _singly(whole) and test(whole, [logic.before]).overruns is FALSE
    return _of_one(whole, [logic.before]) if is_whole else None


def _of_one(function: Function, arguments: Sequence[object]) -> Term | None:
    if not (found := _singly(function)):
        return None
    singly, kind = found
    outcome = test(singly, [*arguments, Value(kind, t.apply(Symbol(_NAME, kind)))])
    # A loop that is cut short says something else of an unknown number than of a known one.
    return truth(outcome) if outcome.overruns is FALSE else None


@lru_cache(maxsize=256)
def _singly(function: Function) -> tuple[Function, FieldType] | None:
    """If it ends in `all(…)` or `not any(…)`: the same, for just the one item of a new argument."""
    *earlier, last = function.body.args
    match last:
        case Node("return", _, (Node("all", _, (Node("each") as loop,)),)):
            op = "all"
        case Node("return", _, (Node("not", _, (Node("any", _, (Node("each") as loop,)),)),)):
            op = "any"
        case _:
            return None
    over, gives = loop.args
    item = over.type.item if isinstance(over.type, Seq) and not over.type.board else None
    if not isinstance(item, type) or not (item is int or has_many_members(item)):
        return None
    if over.op == "constant" and isinstance(over.data, Sized) and len(over.data) <= FEW_MEMBERS:
        return None  # an unknown key costs more than these few cases do
    one = Node("local", item, data=_NAME)
    just_one = o.choose(Node("in", bool, (one, over)), collection("list", [one]), EMPTY)
    loop = replace(loop, args=(just_one, gives))
    answer = Node("all", bool, (loop,)) if op == "all" else o.not_(Node("any", bool, (loop,)))
    body = replace(function.body, args=(*earlier, replace(last, args=(answer,))))
    return replace(function, arguments=(*function.arguments, _NAME), body=body), FieldType(item)
