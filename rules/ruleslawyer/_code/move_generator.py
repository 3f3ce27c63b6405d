"""Lists the legal moves, from their guards alone.

Each kind of move gets a loop for each field, with each guard tested as soon as its arguments are
known. A guard that reads `return field in …`, `is …`, `== …` or `<= …` serves as the loop. Kinds
whose loops and tests begin alike share that beginning.
"""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cached_property, lru_cache, partial
from types import FunctionType
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import NO_BOARD, Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.count_bounds import Plan, allowed, plan, unplayable_if_large
from ruleslawyer._code.inliner import Calls, InlinedCalls, RuleBinder
from ruleslawyer._code.source import Source
from ruleslawyer._support.memo import by_class

#: Inlining takes about as long as this many listings, so it waits until there have been as many.
WARM_UP = 200

MoveLister = Callable[[Position], list[Move]]
#: A statement whose body is still empty.
_Opening = ast.For | ast.If | ast.With


class MoveGenerator:
    """Lists the moves of some kinds, always in one order. It may be told to ignore a guard."""

    def __init__(
        self, rules: RuleBinder, kinds: Sequence[type[Move]], ignoring: Source | None = None
    ) -> None:
        self._rules, self._listings = rules, 0
        self._guards = [(k, tuple(g for g in rules.guards[k] if g is not ignoring)) for k in kinds]

    def __call__(self, s: Position) -> list[Move]:
        self._listings += 1
        # A debugger or a coverage tool needs each rule to be called.
        if self._listings > WARM_UP and not sys.gettrace():
            try:
                return self.inlined(s)
            except Exception:  # plain calls decide, now and from here on, and say where it arose
                self._listings = -sys.maxsize
        return self.calling(s)

    @cached_property
    def calling(self) -> MoveLister:
        listings = [self._bound(_calling(*each)) for each in self._guards]
        return lambda s: [move for listing in listings for move in listing(s)]

    @cached_property
    def inlined(self) -> MoveLister:
        return _listing(self._guards, InlinedCalls(self._rules))

    def _bound(self, listing: MoveLister) -> MoveLister:
        bind, scope = self._rules.bind, listing.__globals__
        bound = {name: bind(v) if isinstance(v, Source) else v for name, v in scope.items()}
        return FunctionType(listing.__code__, bound)


class OpenKinds:
    """Lists the kinds that may have a move: no guard that needs only the position refuses them."""

    def __init__(self, rules: RuleBinder, kinds: Sequence[type[Move]]) -> None:
        self._guards = [(k, [g for g in rules.guards[k] if not g.choices]) for k in kinds]
        self._rules = rules

    def __call__(self, s: Position) -> list[type[Move]]:
        try:
            return self._inlined(s)
        except Exception:  # plain calls decide, and say where it arose
            return [k for k, own in self._guards if all(self._rules.bind(g)(s) for g in own)]

    @cached_property
    def _inlined(self) -> Callable[[Position], list[type[Move]]]:
        calls = InlinedCalls(self._rules)
        branches = [
            (_tests(_in_order(guards, calls), set(), calls), calls.constant(kind))
            for kind, guards in self._guards
        ]
        listing: Callable[[Position], list[type[Move]]] = _collecting(branches, calls)
        return listing


@by_class
def _calling(move: type[Move], guards: tuple[Source, ...]) -> MoveLister:
    """One kind's listing, compiled once for all the rule sets that share its guards."""
    return _listing([(move, guards)], Calls())


def _listing(kinds: Sequence[tuple[type[Move], Sequence[Source]]], calls: Calls) -> MoveLister:
    def made(move: type[Move]) -> ast.expr:
        return ast.Call(calls.constant(_maker(move)), [*map(_name, choices_of(move))], [])

    listing: MoveLister = _collecting([(_steps(k, own, calls), made(k)) for k, own in kinds], calls)
    return listing


def _collecting(branches: Sequence[tuple[Iterable[_Opening], ast.expr]], calls: Calls) -> Any:
    """A function that lists each branch's value for every way through its steps."""
    lists = [f"moves#{n}" for n in range(len(branches))]
    body: list[ast.stmt] = [ast.Assign([_target(n)], ast.List([], ast.Load())) for n in lists]
    shared: dict[tuple[int, str], _Opening] = {}
    for name, (steps, value) in zip(lists, branches, strict=True):
        block = body
        for step in steps:
            if (known := shared.setdefault((id(block), ast.dump(step)), step)) is step:
                block.append(step)
            block = known.body
        block.append(ast.Expr(ast.Call(_attribute(_name(name), "append"), [value], [])))
    every = ast.List([ast.Starred(_name(name), ast.Load()) for name in lists], ast.Load())
    return calls.define("legal moves", ["s#"], [*body, ast.Return(every)])


def _in_order(guards: Iterable[Source], calls: Calls) -> list[Source]:
    """Quick guards go first, and of those the ones that most kinds have, so as to be shared."""
    return sorted(guards, key=lambda guard: (calls.is_slow(guard), -len(guard.rule.moves)))


def _tests(waiting: list[Source], known: set[str], calls: Calls) -> Iterator[_Opening]:
    """Takes from `waiting` each guard whose arguments are known."""
    for guard in [guard for guard in waiting if known.issuperset(guard.choices)]:
        waiting.remove(guard)
        yield ast.If(calls.call(guard, [_name("s#"), *map(_name, guard.choices)]), [], [])


def _steps(move: type[Move], guards: Sequence[Source], calls: Calls) -> Iterator[_Opening]:
    waiting, known = _in_order(guards, calls), set[str]()
    yield from _tests(waiting, known, calls)
    counts = plan(move, tuple(guards))
    for field in counts.order:
        kind = choices_of(move)[field]
        known.add(field)
        ready = (guard for guard in guards if guard in waiting and known.issuperset(guard.choices))
        loops = ((guard, loop) for guard in ready if (loop := _narrowed(guard, field, kind, calls)))
        guard, values = next(loops, (None, None))
        if guard:
            waiting.remove(guard)
        is_unbounded = not values and field in counts.unbounded
        if not values:
            values = _every(kind, calls) if kind.finite else _counts(counts, field, known, calls)
            values = _or_none(values) if kind.optional and not kind.finite else values
        yield ast.For(_target(field), values, [], [])
        if is_unbounded:
            # Each kind has its own, so that an error in one hides no move of another.
            trying = ast.Call(calls.constant(partial(unplayable_if_large)), [_name(field)], [])
            yield ast.With([ast.withitem(trying)], [])
        yield from _tests(waiting, known, calls)


def _narrowed(guard: Source, field: str, kind: FieldType, calls: Calls) -> ast.expr | None:
    """An expression for just the values of the field that the guard allows, if it gives one."""

    def worked_out(value: ast.expr) -> ast.expr:
        others = [ast.Constant(None) if each == field else _name(each) for each in guard.choices]
        return calls.call(guard.returning(value), [_name("s#"), *others])

    match guard.body:
        case [ast.Return(ast.Compare(ast.Name(name), [test], [other]))] if name == field:
            if any(isinstance(node, ast.Name) and node.id == field for node in ast.walk(other)):
                return None
        case _:
            return None
    if isinstance(kind, Several):
        subsets = ast.Call(calls.constant(_subsets(kind)), [worked_out(other)], [])
        return subsets if isinstance(test, ast.LtE) else None
    match test, other:
        case ast.In(), ast.Subscript(ast.Attribute(ast.Attribute(_, "board"), "near")) if (
            kind.base is Hex
        ):
            return worked_out(other)
        case ast.In(), _:
            return ast.Call(calls.constant(_among(kind)), [_name("s#"), worked_out(other)], [])
        case ast.Is() | ast.Eq(), _:
            only = ast.Tuple([worked_out(other)], ast.Load())
            return ast.Call(calls.constant(_among(kind)), [_name("s#"), only], [])
        case ast.LtE(), _ if kind == FieldType(int):
            beyond = ast.BinOp(worked_out(other), ast.Add(), ast.Constant(1))
            return ast.Call(calls.constant(range), [beyond], [])
    return None


def _counts(counts: Plan, field: str, known: set[str], calls: Calls) -> ast.expr:
    if not (bound := counts.bounds.get(field)):
        return calls.constant(counts.tried)
    chosen = [_name(each) if each in known else ast.Constant(0) for each in bound.choices]
    signature = ast.arguments([], [ast.arg(field)], None, [], [], None, [])
    test = ast.Lambda(signature, calls.call(bound, [_name("s#"), *chosen]))
    return ast.Call(calls.constant(allowed), [test], [])


def _every(kind: FieldType, calls: Calls) -> ast.expr:
    if kind.base is not Hex:
        return calls.constant(_values(kind))
    hexes = _attribute(_attribute(_name("s#"), "board"), "hexes")
    return _or_none(hexes) if kind.optional else hexes


def _or_none(values: ast.expr) -> ast.expr:
    return ast.Tuple([ast.Constant(None), ast.Starred(values, ast.Load())], ast.Load())


@by_class
def _values(kind: FieldType) -> Sequence[Any]:
    return kind.values(NO_BOARD)


@by_class
def _among(kind: FieldType) -> Callable[[Position, Iterable[Any]], Iterable[Any]]:
    """Finds the values that a field can hold and that equal some option: each once, in order."""
    held = {value: value for value in _values(kind)}

    def members(s: Position, options: Iterable[Any]) -> Iterable[Any]:
        if isinstance(options, set | frozenset) and kind.base is not int:  # its order would vary
            return [value for value in held if value in options]
        return {held[v]: None for v in options if v in held}

    def hexes(s: Position, options: Iterable[Any]) -> Iterable[Any]:
        board = s.board.near
        found = (v for v in options if v in board or v in held)
        return {v if v is None or type(v) is Hex else Hex(v): None for v in found}

    def counts(s: Position, options: Iterable[Any]) -> Iterable[Any]:
        found = (v for v in options if (kind.optional if v is None else v >= 0 and v == int(v)))
        return {v if v is None else int(v): None for v in found}

    return hexes if kind.base is Hex else members if kind.finite else counts


@by_class
def _subsets(kind: Several) -> Callable[[Set[Any]], Iterable[Any]]:
    # Comparing raises for anything but a set, as the guard itself would.
    return lambda things: kind.among(things) if frozenset() <= things else ()


@by_class
def _maker(move: type[Move]) -> Callable[..., Move]:
    """Moves are immutable and the same few recur, so finding one beats making it."""
    return lru_cache(maxsize=8192)(move)


def is_choice(kind: FieldType, value: Any, s: Position) -> bool:
    """Whether a move's field can hold this value at all."""
    return kind.holds(value, s.board) and (kind.finite or (value or 0) >= 0)


def _name(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def _target(name: str) -> ast.expr:
    return ast.Name(name, ast.Store())


def _attribute(value: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(value, name, ast.Load())
