"""Formulas, simplified as they are built and shared when equal.

They are ours rather than z3's for two reasons: two rules that translate alike give the very same
term, which proves them equal at once, and a query's text depends only on what it asks, which
makes that text a cache key that can't go stale.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import inf
from typing import Any, TypeVar
from weakref import ref
from zlib import crc32

from ruleslawyer._authoring.field_types import FieldType

T = TypeVar("T")
LONGEST_CHAIN = 32  # of one `ite` inside another, in a choice among many
TALL = 150  # a term any taller could overflow Python's stack, in a function that recurses on it


@dataclass(frozen=True)
class Symbol:
    """An unknown: a value, or a function of hexes and numbers."""

    name: str
    kind: FieldType
    takes_hex: tuple[bool, ...] = ()
    of: object = None  # what it stands for, where its name alone doesn't settle that

    def __hash__(self) -> int:
        return hash(self.name)


class Term:
    """`op` applied to `args`. `data` is a constant's value, a symbol, or a sum's coefficients."""

    __slots__ = (
        "__weakref__",
        "args",
        "data",
        "depth",
        "free",
        "height",
        "is_bool",
        "longest_sum",
        "names",
        "op",
        "order",
        "span",
    )
    op: str
    args: tuple["Term", ...]
    data: Any
    is_bool: bool
    free: frozenset[int]  # the variables that nothing in it binds
    depth: int  # of quantifiers
    height: int  # of its tree
    longest_sum: int  # the most parts that a `+` in it has
    names: int  # has the `bit_for` each number that it looks up, or equates something with
    span: range | None  # its value is among these, given that each unknown keeps to its kind
    order: int  # sorts terms the same way in every process

    def __add__(self, other: "Term") -> "Term":
        return linear([(1, self), (1, other)])

    def __sub__(self, other: "Term") -> "Term":
        return linear([(1, self), (-1, other)])


class _Ref(ref[Term]):
    __slots__ = ("key",)
    key: Any


_known: dict[Any, _Ref] = {}  # not a WeakValueDictionary, whose methods run in Python
_fresh = count(1)
_NONE: frozenset[int] = frozenset()


def _forget(gone: _Ref, known: dict[Any, _Ref] = _known) -> None:
    """It keeps its own hold on the table, as the module may be gone by then."""
    known.pop(gone.key, None)


def _term(op: str, args: tuple[Term, ...], is_bool: bool, data: Any = None) -> Term:
    known = _known.get(key := (op, args, data))
    if (term := known() if known else None) is None:
        term = Term()
        _known[key] = known = _Ref(term, _forget)
        known.key = key
        term.op, term.args, term.data, term.is_bool = op, args, data, is_bool
        term.free, term.depth = frozenset([data]) if op == "var" else _NONE, 0
        term.height, term.longest_sum = 0, len(args) if op == "+" else 0
        term.names = _names(op, args) if op in ("apply", "zero") else 0
        for arg in args:
            term.names |= arg.names
            if arg.height >= term.height:
                term.height = arg.height + 1
            if arg.longest_sum > term.longest_sum:
                term.longest_sum = arg.longest_sum
            if arg.free and arg.free is not term.free:
                term.free = term.free | arg.free if term.free else arg.free
            term.depth = max(term.depth, arg.depth)
        if op in ("all", "sum"):
            term.free, term.depth = term.free - {data}, term.depth + 1
        term.span = None if is_bool else _span(op, args, data)
        label = crc32(f"{op}{data.name if op == 'apply' else data}".encode())
        term.order = hash((label, *[arg.order for arg in args]))
    return term


def bit_for(n: int) -> int:
    """Numbers that are far apart may share one."""
    return 1 << n % 256


def _names(op: str, args: tuple[Term, ...]) -> int:
    if op == "zero":
        return bit_for(-args[0].data[0] if args[0].op == "+" else 0)
    return sum({bit_for(arg.data) for arg in args if arg.op == "number"})


def _span(op: str, args: tuple[Term, ...], data: Any) -> range | None:
    if op == "ite" and (yes := args[1].span) and (no := args[2].span):
        return range(min(yes.start, no.start), max(yes.stop, no.stop))
    if op == "apply" and not data.kind.optional:
        span: range | None = data.kind.span
        return span
    return range(data, data + 1) if op == "number" else None


def _order(term: Term) -> int:
    return term.order


TRUE, FALSE = _term("true", (), True), _term("false", (), True)


def truth(value: bool) -> Term:
    return TRUE if value else FALSE


@lru_cache(maxsize=1_024)
def number(value: int) -> Term:
    return _term("number", (), False, int(value))


ZERO, ONE = number(0), number(1)


def apply(symbol: Symbol, *args: Term) -> Term:
    return _term("apply", args, symbol.kind.base is bool and not symbol.kind.optional, symbol)


def variable() -> Term:
    """A new name for some hex, to be bound by `every` or `total`, or substituted."""
    return _term("var", (), False, -next(_fresh))


def not_(term: Term) -> Term:
    if term.op == "not":
        return term.args[0]
    return FALSE if term is TRUE else TRUE if term is FALSE else _term("not", (term,), True)


def and_(*terms: Term) -> Term:
    parts: set[Term] = set()
    for term in terms:
        if term is FALSE:
            return FALSE
        if term.op == "and":
            parts.update(term.args)
        elif term is not TRUE:
            parts.add(term)
    if len(parts) < 2:
        return parts.pop() if parts else TRUE
    if any(part.op == "not" and part.args[0] in parts for part in parts):
        return FALSE
    return _term("and", tuple(sorted(parts, key=_order)), True)


def or_(*terms: Term) -> Term:
    return not_(and_(*map(not_, terms)))


def implies(premise: Term, conclusion: Term) -> Term:
    return not_(and_(premise, not_(conclusion)))


def ite(condition: Term, yes: Term, no: Term) -> Term:
    if condition.op == "not":
        condition, yes, no = condition.args[0], no, yes
    if yes.op == "ite" and yes.args[0] is condition:
        yes = yes.args[1]
    if no.op == "ite" and no.args[0] is condition:
        no = no.args[2]
    if condition is TRUE or yes is no:
        return yes
    if condition is FALSE:
        return no
    if yes.is_bool:
        return or_(and_(condition, yes), and_(not_(condition), no))
    return _term("ite", (condition, yes, no), False)


def written(condition: Term, value: Term, earlier: Term) -> Term:
    """An `ite` that stays one even if it is of bools, so that its arms can be found again."""
    is_plain = condition in (TRUE, FALSE) or value is earlier or not value.is_bool
    if is_plain:
        return ite(condition, value, earlier)
    return _term("ite", (condition, value, earlier), True)


def first(options: Sequence[tuple[Term, T]], choose: Callable[[Term, Any, Any], Any] = ite) -> T:
    """The first value whose condition holds, or else the last. Halving keeps the term shallow."""
    if len(options) > LONGEST_CHAIN:
        early, late = options[: len(options) // 2], options[len(options) // 2 :]
        is_early = or_(*(condition for condition, _ in early))
        options = [(is_early, first(early, choose)), (TRUE, first(late, choose))]
    result = options[-1][1]
    for condition, value in reversed(options[:-1]):
        result = choose(condition, value, result)
    return result


def parts_of(term: Term) -> tuple[int, list[tuple[int, Term]]]:
    """A number as a constant, plus multiples of terms that aren't sums."""
    if term.op == "number":
        return term.data, []
    if term.op == "+":
        return term.data[0], list(zip(term.data[1:], term.args, strict=True))
    return 0, [(1, term)]


def linear(multiples: Iterable[tuple[int, Term]], constant: int = 0) -> Term:
    factors: dict[Term, int] = {}
    for times, term in multiples:
        plus, parts = parts_of(term)
        constant += times * plus
        for factor, part in parts:
            factors[part] = factors.get(part, 0) + times * factor
    args = tuple(sorted([part for part, factor in factors.items() if factor], key=_order))
    if not args:
        return number(constant)
    if len(args) == 1 and factors[args[0]] == 1 and not constant:
        return args[0]
    return _term("+", args, False, (constant, *[factors[arg] for arg in args]))


def times(left: Term, right: Term) -> Term:
    if left.op == "number":
        return linear([(left.data, right)])
    return times(right, left) if right.op == "number" else _term("*", (left, right), False)


def floor_divide(term: Term, divisor: Term) -> Term:
    """SMT-LIB rounds as Python does only if the divisor is positive. By 0, it may be anything."""
    if divisor.op == "number" and divisor.data and term.op == "number":
        return number(term.data // divisor.data)
    if divisor.op == "ite" and divisor.args[1].op == "number":
        return ite(divisor.args[0], *[floor_divide(term, each) for each in divisor.args[1:]])
    is_negative = less(divisor, ZERO)
    turned = (ite(is_negative, ZERO - each, each) for each in (term, divisor))
    return _term("div", tuple(turned), False)


def bounds(term: Term) -> tuple[float, float]:
    """The least and the most that a number can be, given that each unknown keeps to its kind."""
    low, parts = parts_of(term)
    ends = [(n * p.span[0], n * p.span[-1]) if p.span else (-inf, inf) for n, p in parts]
    return low + sum(map(min, ends)), low + sum(map(max, ends))


def is_out_of_bounds(condition: Term) -> bool:
    """Whether `bounds` alone show it to be false."""
    if condition.op == "not" and condition.args[0].op == "nonpositive":
        return bounds(condition.args[0].args[0])[1] <= 0
    if condition.op == "nonpositive":
        return bounds(condition.args[0])[0] > 0
    return condition.op == "and" and any(map(is_out_of_bounds, condition.args))


@lru_cache(maxsize=2_000)
def equal(left: Term, right: Term) -> Term:
    if left is right:
        return TRUE
    if left.is_bool:
        return ite(left, right, not_(right))
    for choice, constant in ((left, right), (right, left)):
        if choice.op == "ite" and constant.op == "number" and choice.args[1].op == "number":
            condition, yes, no = choice.args
            return ite(condition, equal(yes, constant), equal(no, constant))
    difference = left - right
    constant_part, parts = parts_of(difference)
    if not parts:
        return truth(constant_part == 0)
    return _term("zero", (difference if parts[0][0] > 0 else ZERO - difference,), True)


@lru_cache(maxsize=2_000)
def at_most(left: Term, right: Term) -> Term:
    difference = left - right
    constant, parts = parts_of(difference)
    if not parts:
        return truth(constant <= 0)
    if parts[0][0] < 0:
        return not_(_term("nonpositive", (ONE - difference,), True))
    return _term("nonpositive", (difference,), True)


def less(left: Term, right: Term) -> Term:
    return not_(at_most(right, left))


def every(var: Term, body: Term) -> Term:
    """The body is true of every hex on the board."""
    return TRUE if body is TRUE else _bound("all", var, body)


def some(var: Term, body: Term) -> Term:
    return not_(every(var, not_(body)))


def total(var: Term, body: Term) -> Term:
    """The body, added up over the board."""
    return ZERO if body is ZERO else _bound("sum", var, body)


def _bound(op: str, var: Term, body: Term) -> Term:
    # Named by depth, so that equal formulas are one term and no binder captures an outer one.
    name = body.depth + 1
    return _term(op, (substitute(body, var, _term("var", (), False, name)),), op == "all", name)


def instance(quantified: Term, at: Term) -> Term:
    """The body of an `every` or a `total`, at one hex."""
    return substitute(quantified.args[0], _term("var", (), False, quantified.data), at)


def substitute(term: Term, var: Term, value: Term) -> Term:
    return rewrite(term, {var: value}, lambda part: var.data in part.free)


def rewrite(term: Term, done: dict[Term, Term], affected: Callable[[Term], bool]) -> Term:
    """The term with the keys of `done` replaced. Parts that aren't `affected` are skipped."""
    if term not in done:
        if not term.args or not affected(term):
            return term
        if term.height > TALL:
            for part in tall_parts(term, lambda x: x not in done and affected(x)):
                rewrite(part, done, affected)
        if term.op in ("all", "sum"):
            var = variable()
            body = rewrite(instance(term, var), done, affected)
            done[term] = (every if term.op == "all" else total)(var, body)
        else:
            done[term] = rebuilt(term, [rewrite(arg, done, affected) for arg in term.args])
    return done[term]


def tall_parts(term: Term, is_wanted: Callable[[Term], bool]) -> list[Term]:
    """Lowest first. Once these are worked out and remembered, recursion on the term is shallow."""
    found, waiting = dict[Term, None](), [term]
    while waiting:
        part = waiting.pop()
        for arg in part.args if part.op not in ("all", "sum") else ():
            if arg.height > TALL and arg not in found and is_wanted(arg):
                found[arg] = None
                waiting.append(arg)
    return sorted(found, key=lambda part: part.height)


def rebuilt(term: Term, args: list[Term]) -> Term:
    match term.op:
        case "apply":
            return apply(term.data, *args)
        case "+":
            return linear(zip(term.data[1:], args, strict=True), term.data[0])
        case "zero":
            return equal(args[0], ZERO)
        case "nonpositive":
            return at_most(args[0], ZERO)
        case "div":
            return floor_divide(*args)
    builders: dict[str, Callable[..., Term]] = {"and": and_, "not": not_, "ite": ite, "*": times}
    return builders[term.op](*args)


def walk(
    terms: Iterable[Term], seen: set[Term], inside: bool = False, naming: int = 0
) -> Iterator[Term]:
    """Each part not yet seen, arguments first. Only with `inside` does it enter quantifiers.

    Given the bit for a number, it leaves out parts that aren't `naming` that.
    """
    stack: list[tuple[Term | None, Iterator[Term]]] = [(None, iter(list(terms)))]
    while stack:
        for term in stack[-1][1]:
            if term not in seen and (not naming or term.names & naming):
                seen.add(term)
                if term.args and (inside or term.op not in ("all", "sum")):
                    stack.append((term, reversed(term.args)))
                    break
                yield term
        else:
            if whole := stack.pop()[0]:
                yield whole
