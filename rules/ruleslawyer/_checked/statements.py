"""Checks a rule's statements, following the types of its locals along each way through it."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence

from ruleslawyer._checked import collection_changes as changes
from ruleslawyer._checked import constants as c
from ruleslawyer._checked import loops, sets
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.collection_statements import CollectionStatements, temporary
from ruleslawyer._checked.expressions import Context, Local, stored_in
from ruleslawyer._checked.form import UNPACKED, Function, Node, Target, block, uses_in
from ruleslawyer._checked.operators import Refused
from ruleslawyer._checked.types import NEVER, REFUSED, Seq, TableType, Type, Unusable
from ruleslawyer._code.source import Source, with_fields

LocalTypes = dict[str, Local]
Deferred = Callable[[], Node]
_PASSES = 8  # over a loop, for its locals' types to settle
_PER_HEX = Unusable(
    "a loop over the whole board that carries a value on from one hex",
    "Work the value out with sum, any or all.",
)
_REWRITES: Mapping[type, tuple[str, str]] = {
    ast.Try: ("`try`", "Test with `if` for whatever would raise."),
    ast.FunctionDef: ("a function inside a rule", "Make it a @rule of its own."),
    ast.Global: ("`global`", "Keep whatever changes in a field of the position."),
    ast.Delete: ("`del`", "A table keeps every key: set the entry to 0, False or None."),
    ast.Import: ("an import inside a rule", "Move it to the top of the file."),
    ast.ImportFrom: ("an import inside a rule", "Move it to the top of the file."),
}


def check(context: Context, source: Source, types: Sequence[Type], may_change: bool) -> Function:
    names = dict(zip(source.arguments, map(Local, types), strict=True))
    checker = _Checker(context, source, names, may_change)
    body = checker.block([*source.body, ast.Return(None)])
    with checker.reporting(ast.copy_location(ast.Name(source.rule.name), source.tree)):
        if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(source.tree)):
            raise Refused("a rule that yields", "Return a list.")
        changes.check_kept(body, types, checker.aliases.values())
    refusals, opts_out = tuple(checker.refusals), checker.opts_out
    result = REFUSED if refusals or opts_out else ty.joined(*checker.results)
    return Function(
        source.rule.name, source.arguments, body, result, uses_in(body), refusals, opts_out
    )


class _Checker(CollectionStatements):
    def __init__(
        self, context: Context, source: Source, names: LocalTypes, may_change: bool
    ) -> None:
        super().__init__(context, source, names)
        self.may_change, self.is_reached, self.aliases = may_change, True, {}
        self.results: list[Type] = []
        #: The locals at each `break` and `continue` of the innermost loop.
        self.exits: dict[type, list[LocalTypes]] = {}

    def block(self, statements: Sequence[ast.stmt]) -> Node:
        checked = []
        for node in statements:
            if self.is_reached:
                with self.reporting(node):
                    checked.append(self._statement(node))
                    continue
                self.names |= dict.fromkeys(stored_in(node), Local(REFUSED))
        return block(*checked)

    def _statement(self, node: ast.stmt) -> Node:
        if change := self._change(node):
            return change
        steps: list[Node] = []
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.Expr | ast.Return) and node.value:
            node = with_fields(node, value=self._popping(node.value, steps))
        return block(*steps, self._plain(node)) if steps else self._plain(node)

    def _plain(self, node: ast.stmt) -> Node:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(ast.Name(), value=None):
                return block()
            case ast.Return(value):
                result = self._whole(value) if value else c.NOTHING
                self.results.append(result.type)
                self.is_reached = False
                return Node("return", args=(result,))
            case ast.If(test, yes, no):
                return self._branch(
                    self.test(test), lambda: self.block(yes), lambda: self.block(no)
                )
            case ast.Match(subject, cases):
                name = temporary(subject)
                return block(self._let(name, self.kept(subject)), self._cases(name, cases))
            case ast.For():
                return self._for(node)
            case ast.While():
                return self._while(node)
            case ast.Break() | ast.Continue():
                self.exits[type(node)].append(self.names)
                self.is_reached = False
                return Node("break" if isinstance(node, ast.Break) else "continue")
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                return self._assign(target, self._whole(value), value)
            case ast.Assign(targets, value):
                first = self._let(name := temporary(value), self._whole(value))
                return block(first, *[self._assign(each, self._name(name)) for each in targets])
            case ast.AugAssign(target, operator, value):
                old, change = self.value(target), self.value(value)
                if isinstance(old.type, Seq) and old.type.flavour != "tuple":
                    raise Refused("a change to a list or a set in place", "Write x = x + […].")
                return self._assign(target, sets.operation(operator, old, change))
            case ast.Expr(value):
                return self._whole(value)
            case ast.Assert(test):
                return Node("if", args=(self.test(test), block(), Node("fail")))
            case ast.Raise():
                self.is_reached = False
                return Node("fail")
        raise Refused(*_REWRITES.get(type(node), ("this kind of statement", "Use `if` and `for`.")))

    def _whole(self, node: ast.expr) -> Node:
        """All of a statement's value. Only here may a rule that is called change the position."""
        if not isinstance(node, ast.Call):
            return self.kept(node)
        with self.reporting(node):
            return o.lasting(self.call(node, self.may_change))
        return Node("constant", REFUSED)

    def _assign(self, target: ast.expr, value: Node, written: ast.expr | None = None) -> Node:
        match target:
            case ast.Name(name):
                return (written and self._aliased(name, value)) or self._let(name, value)
            case ast.Tuple(targets) | ast.List(targets):
                name = temporary(target) + UNPACKED
                first = self._let(name, o.unpacked(value, len(targets)))
                parts = (o.subscript(self._name(name), c.constant(n)) for n in range(len(targets)))
                texts = written.elts if isinstance(written, ast.Tuple) else []
                is_paired = len(texts) == len(targets) and ast.Starred not in map(type, texts)
                own = texts if is_paired else [None] * len(targets)
                return block(first, *map(self._assign, targets, parts, own))
            case ast.Starred():
                raise Refused("`*` among the names assigned to", "Take a slice.")
        place = self.value(target)
        if isinstance(o.usable(place.type), TableType):
            raise Refused("an assignment to a whole table", "Set its entries in a `for` loop.")
        if place.op == "collection":
            return self._replacement(place, value, written)
        if place.op not in ("field", "entry"):
            fix = "Keep whatever changes in a field of the position, or in a local name."
            raise Refused("a change to a constant, a list or the board", fix)
        self._check_may_change()
        return Node("write", args=(o.fitted(value, place.type), place))

    def _branch(self, test: Node, yes: Deferred, no: Deferred) -> Node:
        if test.op == "constant":
            return yes() if test.data else no()
        start, arms, ends = self.names, [], []
        for arm in (yes, no):
            self.names, self.is_reached = dict(start), True
            arms.append(arm())
            ends += [self.names] * self.is_reached
        self._meet(ends)
        return Node("if", args=(test, *arms))

    def _meet(self, ways: Sequence[LocalTypes]) -> None:
        """Carry on from where these ways through the rule come together."""
        self.is_reached = bool(ways)
        self.names = {
            name: _met([way.get(name) for way in ways])
            for name in dict.fromkeys(name for way in ways for name in way)
        }

    def _cases(self, subject: str, cases: Sequence[ast.match_case]) -> Node:
        if not cases:
            return block()
        case, captured, fits = cases[0], dict[str, Node](), Node("local", bool, data="#refused")
        with self.reporting(case.pattern):
            fits = self._fits(self._name(subject), case.pattern, captured)
        unknown = dict.fromkeys(stored_in(case.pattern), Node("constant", REFUSED))

        def rest() -> Node:
            return self._cases(subject, cases[1:])

        def taken() -> Node:
            lets = [self._let(*each) for each in (unknown | captured).items()]
            guard = self.test(case.guard) if case.guard else c.TRUE
            return block(*lets, self._branch(guard, lambda: self.block(case.body), rest))

        if case.guard and not unknown:
            return self._branch(
                o.and_(fits, self.test(case.guard)), lambda: self.block(case.body), rest
            )
        return self._branch(fits, taken, rest)

    def _fits(self, subject: Node, pattern: ast.pattern, captured: dict[str, Node]) -> Node:
        match pattern, subject.type:
            case ast.MatchValue(value), _:
                return o.comparison(ast.Eq(), subject, self.value(value))
            case ast.MatchSingleton(value), _:
                return o.comparison(ast.Is(), subject, c.constant(value))
            case ast.MatchAs(inner, name), _:
                captured |= {name: subject} if name else {}
                return self._fits(subject, inner, captured) if inner else c.TRUE
            case ast.MatchOr(options), _ if not stored_in(pattern):
                return o.or_(*[self._fits(subject, each, captured) for each in options])
            case ast.MatchSequence(parts), Seq(parts=tuple(types)) if len(parts) == len(types):
                members = (o.subscript(subject, c.constant(n)) for n in range(len(parts)))
                return o.and_(*[self._fits(*p, captured) for p in zip(members, parts, strict=True)])
        fix = "Match values, tuples of them, `|` or `_`, and test the rest with `if`."
        o.refuse("this pattern", fix, subject.type)

    def _for(self, node: ast.For) -> Node:
        over, seq = self.value(node.iter), Seq("list", REFUSED)
        with self.reporting(node.iter):
            over, seq = o.items(over)
            if not seq.ordered:
                o.check_order(Seq("set", seq.item, ordered=False))
        tallies = {name for name, local in self.names.items() if local.type is int}
        if seq.board and (rewritten := loops.as_one_expression(node, tallies)):
            result = self.block([rewritten])
            self.names = self.names | dict.fromkeys(stored_in(node.target), Local(_PER_HEX))
            return result
        match node.iter:
            case ast.Call(ast.Attribute(table, "values" | "items" as view), [], []):
                if isinstance(self.value(table).type, TableType):
                    # Not `block`, so that a refusal quotes the loop as it was written.
                    by_key = loops.by_key(node, table, view, temporary(table))
                    return block(*map(self._statement, by_key))
        if seq.board:
            return self._sweep(node, over, seq)
        patterns: list[Target] = []

        def begin() -> Node:
            patterns.append(self.bound(node.target, seq.item))
            return over

        _, body, otherwise = self._repeated(node, begin)
        changes.check_run_through(over, body)
        if seq.flavour in ty.LAZY:
            loops.check_unaffected(node, over, body)
        return Node("for", args=(over, body, otherwise), data=patterns[-1])

    def _while(self, node: ast.While) -> Node:
        failures = self.failures
        test, body, otherwise = self._repeated(node, lambda: self.test(node.test))
        if self.failures > failures:  # its counting may be in a part that was refused
            raise Refused
        at_once = None if node.orelse else loops.all_at_once(test, body)
        return at_once or Node("while", args=(loops.counted(test, body), body, otherwise))

    def _repeated(self, loop: ast.For | ast.While, begin: Deferred) -> tuple[Node, Node, Node]:
        """What begins each turn, the body and the `else`, once the locals' types have settled."""
        outer = self.exits
        try:
            for _ in range(_PASSES):
                start, self.exits = self.names, {ast.Break: [], ast.Continue: []}
                self.names = dict(start)
                head, body = begin(), self.block(loop.body)
                self._meet([start, *[self.names] * self.is_reached, *self.exits[ast.Continue]])
                if self.names == start:
                    break
            else:
                raise Refused("a loop whose values nest ever deeper", "Keep plain values in it.")
            breaks = self.exits[ast.Break]
        finally:
            self.exits = outer
        otherwise = self.block(loop.orelse)
        self._meet([*[self.names] * self.is_reached, *breaks])
        return head, body, otherwise

    def _sweep(self, node: ast.For, over: Node, seq: Seq) -> Node:
        """A loop over the whole board. Its turns must be independent, so they run all at once."""
        own = dict.fromkeys(stored_in(node.target, *node.body), Local(_PER_HEX))
        start, outer = self.names | own, self.exits
        self.names, self.exits = dict(start), {ast.Break: [], ast.Continue: []}
        pattern = self.bound(node.target, ty.LOOP_HEX if seq.board == "hexes" else seq.item)
        body, stops = self.block(node.body), bool(self.exits[ast.Break] or node.orelse)
        self.names, self.exits, self.is_reached = start, outer, True
        loops.check_sweep(seq, body, stops)
        return Node("for", args=(over, body, block()), data=pattern)


def _met(locals_: Iterable[Local | None]) -> Local:
    known = {each or Local(NEVER, False): None for each in locals_}
    return Local(ty.joined(*(each.type for each in known)), all(each.is_bound for each in known))
