"""Passes a move's fields down to a rule that isn't given them, through copies of its callers."""

import ast
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from types import FunctionType
from typing import Any

from ruleslawyer._authoring.rules import Move, Role, Rule, tie
from ruleslawyer._code.source import Source, map_children, with_fields
from ruleslawyer._language.meanings import takes_position
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line


def callers(editor: Editor, role: Role, kind: type[Move], target: Source) -> list[Rule]:
    """The move's own rules that are the target, or come to call it."""
    rules, attached = editor.rules, editor.attached(role, kind)
    return [rule for rule in attached if target in rules.reached([rules.sources[rule]])]


def position_of(source: Source) -> str:
    """The name of its argument for the position, if it has one."""
    if t.POSITION in source.arguments:
        return t.POSITION
    rule = source.rule.replaces or source.rule
    has_one = takes_position(rule) if rule.role == "rule" else rule.role not in ("setup", "blank")
    return "".join(source.arguments[:has_one])


class Passing:
    """A new `body` for the target, which can name the `fields` and the position.

    A copy takes the fields first of all, and the position too if its original doesn't.
    """

    def __init__(
        self,
        editor: Editor,
        line: Line,
        target: Source,
        arguments: Sequence[str],
        fields: Sequence[str],
        body: Sequence[ast.stmt],
    ) -> None:
        self._editor, self._line, self._target, self._fields = editor, line, target, fields
        self._names = [f"_{name}{len(editor.rules.sources)}" for name in fields]
        own = [*fields, *[t.POSITION] * (not position_of(target)), *arguments]
        rule, title = tie("rule", target.rule.clauses), f"{target.rule.name}_as_amended"
        self._copies = {target: editor.add(rule, title, own, body, line.place).rule}

    def use_for(self, rule: Rule, kind: type[Move]) -> None:
        """This guard, effect or weight gives way, for one kind of move, to its copy."""
        sources = self._editor.rules.sources
        copy = sources[self._copy_of(sources[rule])]
        arguments = t.POSITION, *self._fields, *sources[rule].choices
        needed = [ast.Expr(t.name(name)) for name in arguments]
        self._editor.detach(rule, kind)
        new = self._editor.attach(self._line, rule.role, rule.clauses, kind, needed)
        # The copy's own body, as a count's bound can't be read off a call.
        given = zip(copy.arguments, self._fields, strict=False)
        names = [t.assign(t.name(own), t.name(field)) for own, field in given if own != field]
        sources[new] = replace(
            sources[new].with_body([*names, *copy.body]), namespace=copy.namespace
        )

    def _copy_of(self, source: Source) -> Rule:
        if source not in self._copies:
            self._copies[source] = self._copied(source)
        return self._copies[source]

    def _copied(self, source: Source) -> Rule:
        rules, position = self._editor.rules, position_of(source) or t.POSITION
        self._editor.copied[source.rule.replaces or source.rule] = self._line
        called = {name: rules.meaning(source, name) for name in source.calls}
        leading = {n: each for n, each in called.items() if self._target in rules.reached([each])}
        # In a replacement, the old name means the old rule. The copy replaces nothing.
        old = (name for name in called if source.namespace[name] is source.rule.replaces)
        names = {name: self._editor.keep(called[name]) for name in old}
        names |= {name: self._copy_of(each) for name, each in leading.items()}

        def passed(node: ast.AST) -> Any:
            node = map_children(node, passed)
            if isinstance(node, ast.Call) and (callee := leading.get(getattr(node.func, "id", ""))):
                extra = [*self._names, *[position] * (not position_of(callee))]
                return with_fields(node, args=[*map(t.name, extra), *node.args])
            return node

        tree = passed(with_fields(source.tree, decorator_list=[], returns=None))
        tree.name = self._editor.unique(f"{source.rule.name}_as_amended")
        if position_of(source) and position != t.POSITION:  # so that a copy of this one finds it
            tree, position = _renamed(tree, position, t.POSITION), t.POSITION
        tree.args.args[:0] = map(ast.arg, [*self._names, *[position] * (not position_of(source))])
        namespace: Any = source.namespace
        copy = Source(source.rule, ast.fix_missing_locations(tree), ChainMap(names, namespace))
        original = source.rule.function
        function = FunctionType(copy.code, original.__globals__, None, original.__defaults__)
        rule = Rule(function, "rule", source.rule.clauses, (), source.rule.provable)
        rules.sources[rule] = replace(copy, rule=rule)
        return rule


def _renamed(node: Any, old: str, new: str) -> Any:
    names = {field: new for field in ("id", "arg") if getattr(node, field, "") == old}
    is_named = isinstance(node, ast.Name | ast.arg)
    copy = map_children(node, lambda child: _renamed(child, old, new))
    return with_fields(copy, **names) if is_named else copy
