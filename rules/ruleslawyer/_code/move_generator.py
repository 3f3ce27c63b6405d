"""Lists the legal moves on CPython, from their guards alone.

Each kind of move gets a loop for each field and a test for each guard, in the order that
`listing_steps` gives. Kinds whose loops and tests begin alike share that beginning.
"""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import lru_cache, partial
from types import FunctionType
from typing import Any, Protocol

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import NO_BOARD, Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._code.count_bounds import allowed, plan, unplayable_if_large
from ruleslawyer._code.listing_order import Choice, gives_neighbours, listing_steps
from ruleslawyer._code.source import Source
from ruleslawyer._support.game_code import LISTING
from ruleslawyer._support.limits import UNBOUNDED_COUNTS
from ruleslawyer._support.memo import by_class

OpenKinds = Callable[[Position], list[type[Move]]]
#: A statement whose body is still empty.
_Opening = ast.For | ast.If | ast.With
_Kinds = tuple[tuple[type[Move], tuple[Source, ...]], ...]


class RuleBinder(Protocol):
    """What a generator needs of a `RuleSet`."""

    guards: dict[type[Move], list[Source]]

    def bind(self, source: Source) -> Callable[..., Any]: ...
    def reached(self, sources: Iterable[Source]) -> list[Source]: ...


def move_generator(
    rules: RuleBinder, kinds: Sequence[type[Move]], ignoring: Source | None = None
) -> Callable[[Position], list[Move]]:
    """Lists the moves of some kinds, always in one order.

    If it ignores a guard, it tries only a few values of a count that is left with no bound.
    """
    guards = [(k, tuple(g for g in rules.guards[k] if g is not ignoring)) for k in kinds]
    return _bound(rules, partial(_move_listing, is_brief=bool(ignoring)), (*guards,))


def open_kinds(rules: RuleBinder, kinds: Sequence[type[Move]]) -> OpenKinds:
    """Lists the kinds that may have a move: no guard that needs only the position refuses them."""
    guards = [(k, tuple(g for g in rules.guards[k] if not g.choices)) for k in kinds]
    return _bound(rules, _kind_listing, (*guards,))


def _bound(rules: RuleBinder, write: Callable[..., FunctionType], kinds: _Kinds) -> FunctionType:
    """A listing is written once, for all the rule sets that share its guards."""
    guards = {guard for _, own in kinds for guard in own}
    slow = frozenset(g for g in guards if any(each.loops for each in rules.reached([g])))
    listing = write(kinds, slow)
    scope = {
        n: rules.bind(v) if isinstance(v, Source) else v for n, v in listing.__globals__.items()
    }
    return FunctionType(listing.__code__, scope)


@by_class
def _move_listing(kinds: _Kinds, slow: frozenset[Source], is_brief: bool) -> FunctionType:
    writer = _Writer(slow)
    return writer.collecting(
        (
            writer.steps(kind, guards, is_brief),
            writer.call(_maker(kind), *map(_name, choices_of(kind))),
        )
        for kind, guards in kinds
    )


@by_class
def _kind_listing(kinds: _Kinds, slow: frozenset[Source]) -> FunctionType:
    writer = _Writer(slow)
    return writer.collecting(
        (map(writer.test, sorted(guards, key=writer.cost)), writer.constant(kind))
        for kind, guards in kinds
    )


class _Writer:
    """Writes a listing. It names each rule by its source, so any rule set can bind and run it."""

    def __init__(self, slow: frozenset[Source]) -> None:
        self._slow, self._scope = slow, dict[str, Any]()

    def collecting(self, branches: Iterable[tuple[Iterable[_Opening], ast.expr]]) -> FunctionType:
        """A function that lists each branch's value for every way through its steps."""
        lists, body = list[str](), list[ast.stmt]()
        shared: dict[tuple[int, str], _Opening] = {}
        for steps, value in branches:
            block = body
            for step in steps:
                if (known := shared.setdefault((id(block), ast.dump(step)), step)) is step:
                    block.append(step)
                block = known.body
            lists.append(name := f"moves#{len(lists)}")
            block.append(ast.Expr(ast.Call(_attribute(_name(name), "append"), [value], [])))
        empty = [ast.Assign([_target(name)], ast.List([], ast.Load())) for name in lists]
        every = ast.List([ast.Starred(_name(name), ast.Load()) for name in lists], ast.Load())
        function = ast.FunctionDef("listing", _taking("s#"), [*empty, *body, ast.Return(every)], [])
        module = ast.fix_missing_locations(ast.Module([function], []))
        exec(compile(module, LISTING, "exec"), self._scope)
        listing: FunctionType = self._scope.pop("listing")
        return listing

    def constant(self, value: object) -> ast.expr:
        # No name that is made up here is an identifier, so none can clash with a field's.
        self._scope[name := f"#{id(value)}"] = value
        return _name(name)

    def call(self, function: object, *arguments: ast.expr) -> ast.expr:
        return ast.Call(self.constant(function), [*arguments], [])

    def cost(self, guard: Source) -> tuple[bool, int]:
        """Quick guards go first, and of those the ones that most kinds have, so as to be shared."""
        return guard in self._slow, -len(guard.rule.moves)

    def test(self, guard: Source) -> _Opening:
        return ast.If(self.call(guard, _name("s#"), *map(_name, guard.choices)), [], [])

    def steps(
        self, move: type[Move], guards: tuple[Source, ...], is_brief: bool
    ) -> Iterator[_Opening]:
        known = set[str]()
        for step in listing_steps(move, guards, self.cost):
            if isinstance(step, Source):
                yield self.test(step)
                continue
            kind = choices_of(move)[step.field]
            tried = range(min(UNBOUNDED_COUNTS) + 1) if is_brief else plan(move, guards).tried
            known.add(step.field)
            yield ast.For(_target(step.field), self._values(step, kind, known, tried), [], [])
            if step.among == "unbounded" and not is_brief:
                # Each kind has its own, so that an error in one hides no move of another.
                trying = self.call(partial(unplayable_if_large), _name(step.field))
                yield ast.With([ast.withitem(trying)], [])

    def _values(self, choice: Choice, kind: FieldType, known: set[str], tried: range) -> ast.expr:
        if choice.guard:
            return self._narrowed(choice, kind)
        if kind.finite and kind.base is not Hex:
            return self.constant(_values(kind))
        if bound := choice.source:
            chosen = [_name(each) if each in known else ast.Constant(0) for each in bound.choices]
            test = ast.Lambda(_taking(choice.field), self.call(bound, _name("s#"), *chosen))
            values = self.call(allowed, test)
        else:
            hexes = _attribute(_attribute(_name("s#"), "board"), "hexes")
            values = hexes if kind.finite else self.constant(tried)
        with_none = ast.Tuple([ast.Constant(None), ast.Starred(values, ast.Load())], ast.Load())
        return with_none if kind.optional else values

    def _narrowed(self, choice: Choice, kind: FieldType) -> ast.expr:
        assert choice.source
        names = (
            ast.Constant(None) if n == choice.field else _name(n) for n in choice.source.choices
        )
        given = self.call(choice.source, _name("s#"), *names)
        if isinstance(kind, Several):
            return self.call(_subsets(kind), given)
        if choice.among == "up to":
            return self.call(range, ast.BinOp(given, ast.Add(), ast.Constant(1)))
        is_near = kind.base is Hex and gives_neighbours(choice)
        return given if is_near else self.call(_among(kind), _name("s#"), given)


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


def _taking(argument: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(argument)], None, [], [], None, [])
