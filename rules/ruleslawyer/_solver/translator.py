"""Runs a rule's own syntax tree on an unknown position, taking both arms of every `if`."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.expressions import Expressions, Table
from ruleslawyer._solver.positions import Unknown
from ruleslawyer._solver.remembering import Memory, is_lasting, memory_of
from ruleslawyer._solver.terms import FALSE, Term
from ruleslawyer._solver.values import Item, Unsupported, Value
from ruleslawyer._vocabulary.errors import unreadable


class OptedOut(Exception):
    """A proof has reached a rule that is marked `provable=False`. The message is its name."""


@dataclass(frozen=True)
class Outcome:
    value: Any
    error: Term  # when Python would raise instead


class Translator:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._memories: dict[Source, Memory] = {}

    def ask(self, source: Source, arguments: Sequence[Any]) -> Outcome:
        """The answer of a rule that must leave the position alone."""
        if not (memory := self._memories.get(source)):
            memory = self._memories[source] = memory_of(self.rules, source)
        question = memory.question(arguments)
        outcome: Outcome | None = memory.answers.get(question)
        if not outcome:
            outcome = self.run(source, arguments, None)
            if question is not None and is_lasting(outcome.value):
                memory.keep(question, outcome)
        return outcome

    def run(self, source: Source, arguments: Sequence[Any], when: Term | None) -> Outcome:
        """Run a rule, whose changes take effect under the condition `when`."""
        if not source.rule.provable:
            raise OptedOut(source.rule.name)
        call = _Call(self, source, dict(zip(source.arguments, arguments, strict=True)), when)
        try:
            call.block(source.body)
            return Outcome(call.result() if when is None else None, t.or_(*call.errors))
        except Unsupported as what:
            cause = f"The prover can't follow {what}: `{ast.unparse(call.node).splitlines()[0]}`."
            fix = f"Rewrite it, or mark {source.rule.name} provable=False to have it sampled."
            raise unreadable(cause, fix, source.place(call.node)) from None


class _Call(Expressions):
    def __init__(
        self, translator: Translator, source: Source, names: dict[str, Any], when: Term | None
    ) -> None:
        super().__init__(source, names)
        self.translator, self.when = translator, when
        self.returns: list[tuple[Term, Any]] = []
        self._statement: ast.expr | None = None

    def result(self) -> Any:
        self.node = self.source.tree
        if self.live is not FALSE:
            raise Unsupported("a rule that may end without a return")
        result = self.returns[-1][1]
        for condition, value in reversed(self.returns[:-1]):
            result = v.merged(condition, value, result)
        return result

    def global_(self, name: str) -> Any:
        return self.translator.rules.meaning(self.source, name)

    def call_rule(self, source: Source, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        defaults = source.rule.function.__defaults__ or ()
        rest = source.arguments[len(arguments) :]
        given = dict(zip(source.arguments[::-1], map(v.lifted, defaults[::-1]), strict=False))
        given |= keywords
        if len(arguments) > len(source.arguments) or not {*keywords} <= {*rest} <= {*given}:
            raise Unsupported("arguments that don't fit the rule")
        arguments = arguments + [given[name] for name in rest]
        try:
            if self.when and self.node is self._statement:
                outcome = self.translator.run(source, arguments, t.and_(self.when, self.live))
            else:
                outcome = self.translator.ask(source, arguments)
        except RecursionError:
            raise Unsupported("a rule that calls itself") from None
        self.raises_if(outcome.error)
        return outcome.value

    def block(self, statements: Sequence[ast.stmt]) -> None:
        for node in statements:
            if self.live is FALSE:
                return
            self.node = node
            match node:
                case ast.Pass():
                    pass
                case ast.Return(value):
                    self.returns.append((self.live, value and self.value(value)))
                    self.live = FALSE
                case ast.If(test, yes, no):
                    self._branch(v.as_test(self.value(test)), yes, no)
                case ast.For(target, over, body, []):
                    self._loop(target, v.as_items(self.value(over)), body)
                case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                    self._assign(target, self.value(value))
                case ast.AugAssign(target, operator, value):
                    updated = ast.copy_location(ast.BinOp(target, operator, value), node)
                    self._assign(target, self.value(updated))
                case ast.Expr(ast.Call() as call):
                    self._statement = call
                    self.call(call)
                case _:
                    raise Unsupported("this kind of statement")

    def _branch(self, test: Term, yes: Sequence[ast.stmt], no: Sequence[ast.stmt]) -> None:
        live, names, ends = self.live, self.names, []
        for condition, body in ((test, yes), (t.not_(test), no)):
            start = self.live = t.and_(live, condition)
            self.names = dict(names)
            self.block(body)
            ends.append((self.live, self.names, self.live is start))
        (yes_live, yes_names, yes_stays), (no_live, no_names, no_stays) = ends
        self.live = live if yes_stays and no_stays else t.or_(yes_live, no_live)
        if FALSE in (yes_live, no_live):
            self.names = no_names if yes_live is FALSE else yes_names
        else:
            both = [name for name in yes_names if name in no_names]
            self.names = {name: v.merged(test, yes_names[name], no_names[name]) for name in both}

    def _loop(self, target: ast.expr, items: v.Items, body: list[ast.stmt]) -> None:
        targets = [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]
        for item in items:
            if item.var and len(items.items) > 1:
                raise Unsupported("a loop over the whole board and more besides")
            if item.var:
                self._sweep(target, item, body)
            else:
                self.bind(target, item.value)
                self._branch(item.present, body, [])
        # Python keeps the last item, which depends on the position, so it may not be used.
        self.names = {name: value for name, value in self.names.items() if name not in targets}

    def _sweep(self, target: ast.expr, item: Item, body: list[ast.stmt]) -> None:
        """A loop over the whole board. Its turns must be independent, so they run all at once."""
        assert item.var
        positions = {each for each in self.names.values() if isinstance(each, Unknown)}
        if len(positions) != 1 or item.value != Value(v.HEX, item.var):
            raise Unsupported("this loop over the whole board")
        s, names, returns = positions.pop(), dict(self.names), len(self.returns)
        self.bind(target, item.value)
        with s.sweeping(item.var), self.for_each(item):
            self.block(body)
        if len(self.returns) > returns or any(self.names.get(n) is not names[n] for n in names):
            raise Unsupported("a loop over the whole board that returns or keeps a tally; use sum")
        self.names = names

    def _assign(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Attribute(owner, name) if isinstance(s := self.value(owner), Unknown):
                field, keys = s.fields.get(name), []
            case ast.Subscript(owner, index) if isinstance(table := self.value(owner), Table):
                s, field, keys = (
                    table.position,
                    table.field,
                    self.keys(table.field, self.value(index)),
                )
            case ast.Tuple(targets) if type(value) is tuple and len(value) == len(targets):
                for each, part in zip(targets, value, strict=True):
                    self._assign(each, part)
                return None
            case _:
                return self.bind(target, value)
        self.node = target
        if not self.when:
            raise Unsupported("a change to the position in a guard, a claim or an expression")
        if not field or not field.kind or len(keys) != len(field.keys):
            raise Unsupported("an assignment to a whole table, or to a field of no provable type")
        s.write(field, keys, self.fitted(value, field.kind).term, t.and_(self.when, self.live))
