"""Sentences that alter a number: the result of a rule, or a parameter."""

import ast
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer._authoring.rules import Placeholder, Rule, tie
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.source import Source, map_children
from ruleslawyer._language.meanings import signature_of, takes_position
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line
from ruleslawyer._sentences.forms import Opening, Rest
from ruleslawyer._sentences.scope import Scope, fields_of_move, refuse_misspelt
from ruleslawyer._support.errors import input_error

_VALUE = "_value"


def numbers_of(editor: Editor) -> dict[str, Rule | str]:
    """What a sentence can alter, by name: each rule in play that gives a number, and parameters."""
    rules, found = editor.rules, dict[str, Rule | str]()
    in_play = editor.in_play()
    read = {p.name for source in in_play for p in source.placeholders if p.table == "parameter"}
    found |= {
        n.replace("_", " "): n
        for n, v in rules.parameters.items()
        if n in read and not isinstance(v, bool)
    }
    keys = {source.rule.replaces or source.rule for source in in_play}
    giving = [
        r for r in rules.sources if r in keys and r.role == "rule" and signature_of(r)[1] is int
    ]
    names = [rule.name for rule in giving]
    found |= {r.name.replace("_", " "): r for r in giving if names.count(r.name) == 1}
    known = [*map(fields_of_move, rules.kinds), *(signature_of(rule)[0] for rule in giving)]
    refuse_misspelt(rules.language, known)
    return found


def number_scope(editor: Editor, name: str, number: Rule | str) -> Scope:
    types = {} if isinstance(number, str) else signature_of(number)[0]
    return Scope(editor.rules.language, name, types)


def alter(editor: Editor, line: Line, number: Rule | str) -> None:
    rest = editor.read(line, number_scope(editor, line.sentence.opening.number, number))
    number = editor.parameters.get(number, number) if isinstance(number, str) else number
    if isinstance(number, str):
        _alter_parameter(editor, line, rest, number)
    else:
        _alter_rule(editor, line, rest, number)


def _altered(opening: Opening, test: ast.expr | None, old: ast.expr) -> list[ast.stmt]:
    value, amount = t.name(_VALUE), t.value(opening.amount)
    new = {
        "more": ast.BinOp(value, ast.Add(), amount),
        "less": t.call(
            "max", t.call("min", t.value(0), value), ast.BinOp(value, ast.Sub(), amount)
        ),
        "at most": t.call("min", value, amount),
        "at least": t.call("max", value, amount),
        "outright": amount,
    }[opening.how]
    return [t.assign(value, old), ast.Return(ast.IfExp(test, new, value) if test else new)]


def _alter_rule(editor: Editor, line: Line, rest: Rest, rule: Rule) -> None:
    old, opening = editor.rules.sources[rule], line.sentence.opening
    arguments = [*signature_of(rule)[0]]
    arguments[: takes_position(rule)] = [t.POSITION][: takes_position(rule)]
    if rest.test and t.needs_position(rest.test) and not takes_position(rule):
        cause = f"The {opening.number} is worked out without looking at the position."
        raise input_error(cause, "Make the condition about its roles alone.")
    _refuse_circle(editor, line, rest, [old])
    body = _altered(opening, rest.test, t.call(editor.keep(old), *map(t.name, arguments)))
    editor.replace(rule, line, arguments, body)


def _alter_parameter(editor: Editor, line: Line, rest: Rest, name: str) -> None:
    """Each rule that reads it is given its value in that rule's position."""
    sources = editor.rules.reached(editor.rules.sources.values())
    parameter = Placeholder("parameter", name)
    reading = [s for s in sources if any(_is(each, parameter) for each in s.placeholders)]
    if blind := [source.rule for source in reading if not _position_of(source)]:
        cause = f"{listed(blind[0].clauses)} uses {name} without looking at the position."
        raise input_error(cause, f"Change it for the whole game instead: [set] {name} = …")
    _refuse_circle(editor, line, rest, reading)
    body = _altered(line.sentence.opening, rest.test, t.value(parameter))
    rule = editor.add(
        tie("rule", [line.clause]), f"{name}_as_amended", [t.POSITION], body, line.place
    ).rule
    rule.function.__annotations__ = {t.POSITION: editor.rules.language.notation.position}
    editor.parameters[name] = rule
    for source in reading:
        editor.swap(source, _calling(source, parameter, rule))


def _calling(source: Source, parameter: Placeholder, rule: Rule) -> Source:
    """The same code, calling the rule wherever it names the parameter."""

    def called(node: ast.AST) -> Any:
        if _is(source.namespace.get(getattr(node, "id", "")), parameter):
            return ast.copy_location(t.call(rule.name, t.name(_position_of(source))), node)
        return map_children(node, called)

    namespace: Any = source.namespace
    changed = source.with_body([*map(called, source.body)])
    return replace(changed, namespace=ChainMap({rule.name: rule}, namespace))


def _is(value: object, parameter: Placeholder) -> bool:
    return isinstance(value, Placeholder) and vars(value) == vars(parameter)


def _position_of(source: Source) -> str:
    rule = source.rule.replaces or source.rule
    has_one = takes_position(rule) if rule.role == "rule" else rule.role not in ("setup", "blank")
    return "".join(source.arguments[:has_one])


def _refuse_circle(editor: Editor, line: Line, rest: Rest, altered: Sequence[Source]) -> None:
    called = (editor.rules.sources[rule] for rule in t.rules_in(filter(None, [rest.test])))
    if {*editor.rules.reached(called)} & {*altered}:
        cause = f"Its condition itself depends on the {line.sentence.opening.number}."
        raise input_error(cause, "Give a condition that can be settled first.")
