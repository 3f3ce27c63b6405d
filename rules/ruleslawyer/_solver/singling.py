"""An invariant about each of many numbers, such as every unit, is proved for one unknown number.

The solver would otherwise find the same proof again for each, and far more slowly.
"""

import ast
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache

from ruleslawyer._engine.sources import Source
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.moves import UnknownMove
from ruleslawyer._solver.terms import Symbol, Term
from ruleslawyer._solver.translator import OptedOut
from ruleslawyer._solver.values import INT, integer
from ruleslawyer._vocabulary.errors import InputError
from ruleslawyer._vocabulary.invariants import Claim

_NAME = "_singled_out_"
_ONE = t.apply(Symbol(_NAME, INT))


def for_one(move: UnknownMove, claim: Claim) -> tuple[Term, list[Term]] | None:
    """That the invariant holds of that number after the move, and some of what it said before."""
    logic = move.logic
    if not (source := _singly(logic.rules.sources[claim])):
        return None
    try:
        kept, held = (logic.truth(source, [s, integer(_ONE)]) for s in (move.after, logic.before))
    except (InputError, OptedOut):
        return None  # its loop isn't over numbers, or needs to know which it is at
    if kept is held:
        return kept, [held]
    # It matters for the numbers at which the move looks at the same tables.
    tables = {p.data for p in t.walk([held], set()) if p.op == "apply" and p.args == (_ONE,)}
    lookups = (part for part in t.walk([move.legal, kept], set()) if part.op == "apply")
    keys = dict.fromkeys([_ONE, *(part.args[0] for part in lookups if part.data in tables)])
    return kept, [t.rewrite(held, {_ONE: key}, lambda _: True) for key in keys]


@lru_cache(maxsize=256)
def _singly(source: Source) -> Source | None:
    """If it ends in `all(…)` or `not any(…)`: the same, for just the one item of a new argument."""
    tree = deepcopy(source.tree)
    match tree.body[-1]:
        case ast.Return(
            ast.Call(ast.Name("all" as name), [ast.GeneratorExp() as loop], [])
        ) | ast.Return(
            ast.UnaryOp(
                ast.Not(), ast.Call(ast.Name("any" as name), [ast.GeneratorExp() as loop], [])
            )
        ) if name not in (*source.namespace, *source.code.co_varnames, *source.code.co_cellvars):
            first = loop.generators[0]
        case _:
            return None
    # Negating the items has the translator refuse any that isn't a number, such as None.
    items = ast.unparse(first.iter)
    just_one = f"({_NAME},) if ([-n for n in ({items})], {_NAME} in ({items}))[1] else ()"
    first.iter = ast.parse(just_one, mode="eval").body
    tree.args.args, tree.args.defaults = [*tree.args.args, ast.arg(_NAME)], []
    return replace(source, tree=ast.fix_missing_locations(tree))
