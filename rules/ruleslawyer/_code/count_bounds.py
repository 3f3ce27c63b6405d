"""Derives from a move's guards how far each of its counts can go."""

import ast
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from itertools import count, takewhile

from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.source import Source
from ruleslawyer._support.limits import PIECES, UNBOUNDED_COUNTS
from ruleslawyer._support.memo import by_class

_FAR = 10**9
_OPPOSITE: dict[type, type] = {ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.Gt: ast.LtE, ast.GtE: ast.Lt}


@dataclass(frozen=True)
class Plan:
    order: tuple[str, ...]  # in which the fields are chosen
    #: For a count: a weaker form of some guard, which refuses every count past its first refusal.
    bounds: dict[str, Source]
    unbounded: tuple[str, ...]

    @property
    def tried(self) -> range:
        """The values that are listed of a count that has no bound."""
        return range(UNBOUNDED_COUNTS[min(len(self.unbounded), len(UNBOUNDED_COUNTS)) - 1] + 1)


@by_class
def plan(move: type[Move], guards: tuple[Source, ...]) -> Plan:
    """Fields are chosen as declared, except that a count waits for those that its bound needs."""
    choices = choices_of(move)
    counts = {name for name, kind in choices.items() if not kind.finite}
    waiting, order, bounds = list(choices), list[str](), dict[str, Source]()
    while waiting:
        for name in waiting:
            found = (_Bound(name, {*waiting}, counts).of(g) for g in guards if name in g.choices)
            if name not in counts:
                break
            if bound := next(filter(None, found), None):
                bounds[name] = bound
                break
        else:
            name = waiting[0]
        order.append(name)
        waiting.remove(name)
    return Plan(tuple(order), bounds, tuple(n for n in order if n in counts and n not in bounds))


def allowed(test: Callable[[int], object]) -> Iterable[int]:
    """The counts that pass a bound. One that passes any count, as at a price of 0, is capped."""
    return range(PIECES + 1) if test(_FAR) else list(takewhile(test, count()))


def unplayable_if_large(count: int | None) -> AbstractContextManager[None]:
    """A guard with no bound may raise on a large count, as `COSTS[n]` would. It isn't listed."""
    return suppress(Exception) if (count or 0) > min(UNBOUNDED_COUNTS) else nullcontext()


@dataclass(frozen=True)
class _Bound:
    """Weakens a guard to its tests that bound one count from above, if it has any."""

    field: str
    unknown: set[str]  # the fields not yet chosen; the counts among them are taken to be 0
    counts: set[str]

    def of(self, guard: Source) -> Source | None:
        body = self._body(guard.body)
        return guard.with_body(body) if body else None

    def _body(self, statements: Sequence[ast.stmt]) -> list[ast.stmt] | None:
        match statements:
            case [ast.Return(ast.expr() as value), *_]:
                return [ast.Return(bound)] if (bound := self._test(value)) else None
            case [ast.If(test, yes, no), *rest] if self._is_known(test):
                one, other = self._body([*yes, *rest]), self._body([*no, *rest])
                return one and other and [ast.If(test, one, other)]
            case [ast.If(test, _, no), *rest] if self._asks_for_none(test):
                return self._body([*no, *rest])
            case [ast.If(test, [ast.Return(ast.Constant(False))], []), *rest]:
                return self._body([ast.Return(ast.UnaryOp(ast.Not(), test))]) or self._body(rest)
            case [ast.Assign() | ast.AnnAssign() as step, *rest] if self._is_known(step):
                return (body := self._body(rest)) and [step, *body]
        return None

    def _test(self, node: ast.expr) -> ast.expr | None:
        match node:
            case ast.Constant(False):
                return node
            case _ if self._asks_for_none(node):
                return ast.Constant(False)
            case ast.BoolOp(ast.And(), parts):
                for n, part in enumerate(parts):
                    if test := self._test(part):
                        earlier = [*takewhile(self._is_known, parts[:n])]
                        return ast.BoolOp(ast.And(), [*earlier, test]) if earlier else test
            case ast.BoolOp(ast.Or(), parts):
                tests = [test for part in parts if (test := self._test(part))]
                return ast.BoolOp(ast.Or(), tests) if len(tests) == len(parts) else None
            case ast.IfExp(test, yes, no) if self._is_known(test):
                one, other = self._test(yes), self._test(no)
                return one and other and ast.IfExp(test, one, other)
            case ast.UnaryOp(ast.Not(), ast.Compare(left, [op], right)) if type(op) in _OPPOSITE:
                return self._test(ast.Compare(left, [_OPPOSITE[type(op)]()], right))
            case ast.Compare(left, operators, rights):
                found = map(self._comparison, [left, *rights], operators, rights)
                return next(filter(None, found), None)
        return None

    def _comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> ast.expr | None:
        match op:
            case ast.Lt() | ast.LtE() if self._grows(left, right):
                return ast.Compare(left, [op], [right])
            case ast.Gt() | ast.GtE() if self._grows(right, left):
                return ast.Compare(left, [op], [right])
            case ast.Eq():
                one = self._comparison(left, ast.LtE(), right)
                if bound := one or self._comparison(left, ast.GtE(), right):
                    # Unlike <=, == may be given None.
                    has_a_value = ast.Compare(
                        right if one else left, [ast.IsNot()], [ast.Constant(None)]
                    )
                    return ast.BoolOp(ast.And(), [has_a_value, bound])
            case ast.In() if self._is_known(right) and ast.unparse(left) == self.field:
                option = ast.Name("option#", ast.Load())
                loop = ast.comprehension(ast.Name(option.id, ast.Store()), right, [], 0)
                loop.ifs = [option, ast.Compare(left, [ast.LtE()], [option])]
                listed = ast.ListComp(option, [loop])
                return ast.BoolOp(ast.Or(), [ast.UnaryOp(ast.Not(), left), listed])
        return None

    def _grows(self, low: ast.expr, high: ast.expr) -> bool:
        """Whether `low - high` rises with the count, and falls with no other unknown."""
        signs = [*self._signs(low, 1), *self._signs(high, -1)]
        return (self.field, 1) in signs and all(n in self.counts and s == 1 for n, s in signs)

    def _signs(self, node: ast.expr, sign: int) -> list[tuple[str, int]]:
        match node:
            case _ if self._is_known(node):
                return []
            case ast.Name(name):
                return [(name, sign)]
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                other = sign if isinstance(op, ast.Add) else -sign
                return self._signs(left, sign) + self._signs(right, other)
            case ast.BinOp(left, ast.Mult(), right) if any(map(self._is_known, (left, right))):
                return self._signs(left, sign) + self._signs(right, sign)
        return [("", 0)]

    def _asks_for_none(self, node: ast.expr) -> bool:
        """A bound is on the field's numbers. None is tried apart from them."""
        return ast.unparse(node) == f"{self.field} is None"

    def _is_known(self, node: ast.AST) -> bool:
        return not any(isinstance(n, ast.Name) and n.id in self.unknown for n in ast.walk(node))
