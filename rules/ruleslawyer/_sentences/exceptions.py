"""Makes exceptions to a clause's restrictions, wherever the rules ask about those."""

import ast
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from types import FunctionType
from typing import Any

from ruleslawyer._authoring.rules import Move, Role, Rule, tie
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.source import Source, map_children, with_fields
from ruleslawyer._language.meanings import Types, signature_of
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line
from ruleslawyer._sentences.scope import Scope, fields_of_move
from ruleslawyer._support.errors import blaming, input_error
from ruleslawyer._support.text import spaced


def make_exceptions(editor: Editor, lines: Sequence[Line]) -> None:
    """All the `lines` are about one clause."""
    clause, every = lines[0].clause, [r for r in editor.rules.sources if r.role == "guard"]
    guards = [guard for guard in every if guard.clauses[:1] == (clause,)]
    for line in lines:
        with blaming(line.place):
            if not guards:
                others = sorted({guard.clauses[0] for guard in every if clause in guard.clauses})
                fix = f"It is enforced through {listed(others)}: make the exception there."
                usual = "Put it under the clause that forbids the move: `ask --move` names that."
                raise input_error(
                    f"{clause} has no restriction to make an exception to.",
                    fix if others else usual,
                )
            for kind in line.sentence.opening.kinds:
                if all(kind not in guard.moves for guard in guards):
                    raise input_error(
                        f"{clause} doesn't restrict {spaced(kind.__name__)}.", "Leave it out."
                    )
    for guard in guards:
        _except(editor, guard, lines)


def _except(editor: Editor, guard: Rule, lines: Sequence[Line]) -> None:
    source = editor.rules.sources[guard]
    kinds: list[type[Move] | None] = [k for k in guard.moves if (guard, k) not in editor.detached]
    if guard.moves and not kinds:
        return  # other guards of the same clause have taken its place
    tests = {kind: _test(editor, source, kind, lines) for kind in kinds or [None]}
    first, *others = tests.values()
    if not any(tests.values()):
        return
    is_uniform = first and all(each and ast.dump(each) == ast.dump(first) for each in others)
    if first and is_uniform and not _lacking(first, source, next(iter(tests))):
        arguments = [t.POSITION, *source.choices]
        old = t.call(editor.keep(source), *map(t.name, arguments))
        editor.replace(guard, lines[0], arguments, [ast.Return(t.any_of(first, old))])
        return
    # The guard isn't told all the roles, so each kind of move gets a version that is.
    missed = [
        rule for kind in editor.rules.kinds for rule in _asking(editor, "effect", kind, source)
    ]
    for kind in editor.rules.kinds:
        own = kind if kind in tests else next(iter(tests))
        test = tests[own] if kind in tests or is_uniform else None
        extra = _lacking(test, source, own) if test else {}
        asking = _asking(editor, "guard", kind, source)
        # Another guard may be asking on behalf of any of the kinds, so they all have to agree.
        told = [rule for rule in asking if is_uniform or rule is guard]
        if not (test and extra.items() <= fields_of_move(kind).items()):
            told = []
        missed += [rule for rule in asking if rule is not guard and rule not in told]
        if test and told:
            versions = _Told(editor, source, test, [*extra], lines[0])
            for rule in told:
                asker = editor.rules.sources[rule]
                arguments = [*extra, t.POSITION, *asker.choices]
                call = t.call(versions.version(asker), *map(t.name, arguments))
                editor.detach(rule, kind)
                editor.attach(lines[0], "guard", rule.clauses, kind, [ast.Return(call)])
    if clauses := dict.fromkeys(id for rule in missed for id in rule.clauses[:1]):
        note = f"The same restriction is also used by {listed(clauses)}, where it stays as it was."
        editor.note(lines[0], note)


def _asking(editor: Editor, role: Role, kind: type[Move], guard: Source) -> list[Rule]:
    rules = editor.rules
    return [
        rule
        for rule in editor.attached(role, kind)
        if guard in rules.reached([rules.sources[rule]])
    ]


def _test(
    editor: Editor, guard: Source, kind: type[Move] | None, lines: Sequence[Line]
) -> ast.expr | None:
    """When the guard gives way, for this kind of move."""
    title = spaced(kind.__name__) if kind else lines[0].clause
    scope = Scope(
        editor.rules.language, title, fields_of_move(kind) if kind else signature_of(guard.rule)[0]
    )
    tests = []
    for line in (each for each in lines if kind in (each.sentence.opening.kinds or [kind])):
        with blaming(line.place):
            tests.append(editor.read(line, scope).test or t.value(True))
    return t.any_of(*tests) if tests else None


def _lacking(test: ast.expr, guard: Source, kind: type[Move] | None) -> Types:
    fields = fields_of_move(kind) if kind else {}
    return {n: k for n, k in fields.items() if n in t.names_in([test]) and n not in guard.choices}


class _Told:
    """Versions of the rules that lead to a guard, which take the `extra` fields first of all."""

    def __init__(
        self, editor: Editor, guard: Source, test: ast.expr, extra: Sequence[str], line: Line
    ) -> None:
        self.editor, self.extra = editor, [f"_{name}{len(editor.rules.sources)}" for name in extra]
        own = [t.POSITION, *guard.choices]
        body = [ast.Return(t.any_of(test, t.call(editor.keep(guard), *map(t.name, own))))]
        like = tie("rule", guard.rule.clauses)
        excepted = editor.add(
            like, f"{guard.rule.name}_as_amended", [*extra, *own], body, line.place
        )
        self.guard, self._versions = guard, {guard: excepted.rule}

    def version(self, source: Source) -> Rule:
        if source not in self._versions:
            self._versions[source] = self._copied(source)
        return self._versions[source]

    def _copied(self, source: Source) -> Rule:
        rules = self.editor.rules
        called = {name: rules.meaning(source, name) for name in source.calls}
        leading = {name for name, each in called.items() if self.guard in rules.reached([each])}
        names = {
            n: self.version(each) if n in leading else self.editor.keep(each)
            for n, each in called.items()
            if n in leading or source.namespace[n] is source.rule.replaces
        }

        def passing(node: ast.AST) -> ast.AST:
            node = map_children(node, passing)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in leading:
                return with_fields(node, args=[*map(t.name, self.extra), *node.args])
            return node

        tree: Any = passing(with_fields(source.tree, decorator_list=[], returns=None))
        tree.name, tree.args.args[:0] = (
            self.editor.unique(f"{source.rule.name}_as_amended"),
            map(ast.arg, self.extra),
        )
        namespace: Any = source.namespace
        copy = Source(source.rule, ast.fix_missing_locations(tree), ChainMap(names, namespace))
        old = source.rule.function
        function = FunctionType(copy.code, old.__globals__, None, old.__defaults__)
        rule = Rule(function, "rule", source.rule.clauses, (), source.rule.provable)
        rules.sources[rule] = replace(copy, rule=rule)
        return rule
