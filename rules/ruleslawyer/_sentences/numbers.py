"""Sentences that alter a number: the result of a rule, or a parameter."""

import ast
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.rules import Placeholder, Role, Rule, choices_of, tie
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.general_rules import beaten_by, general
from ruleslawyer._code.source import Source, map_children
from ruleslawyer._language.meanings import signature_of, takes_position
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line
from ruleslawyer._sentences.forms import Opening, Rest
from ruleslawyer._sentences.passing import Passing, callers, position_of
from ruleslawyer._sentences.scope import Scope, fields_of_move, refuse_misspelt
from ruleslawyer._support.errors import InputError, Problem, blaming, gathering, input_error
from ruleslawyer._support.text import spaced

_VALUE = "_value"
_ROLES: tuple[Role, ...] = ("guard", "effect", "weight")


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
    overrides = [r for r in rules.sources if isinstance(r, Override)]
    made = {*overrides, *(beaten_by(r) for r in overrides if r.decorator == "overrides")}
    made |= {general(target) for r in overrides for target in r.targets}
    giving = [
        r
        for r in rules.sources
        if r in keys and r.role == "rule" and r not in made and signature_of(r)[1] is int
    ]
    names = [rule.name for rule in giving]
    # A sentence alters the general rule, so that its overrides still win.
    found |= {
        r.name.replace("_", " "): general(r) if general(r) in rules.sources else r
        for r in giving
        if names.count(r.name) == 1
    }
    known = [*map(fields_of_move, rules.kinds), *(signature_of(rule)[0] for rule in giving)]
    refuse_misspelt(rules.language, known)
    return found


def number_scope(editor: Editor, name: str, number: Rule | str) -> Scope:
    types = {} if isinstance(number, str) else signature_of(number)[0]
    return Scope(editor.rules.language, name, types)


def alter_numbers(
    editor: Editor,
    lines: Sequence[Line],
    numbers: Mapping[str, Rule | str],
    problems: list[Problem],
) -> None:
    """A sentence that needs more than its number is given takes that from the move that uses it."""
    by_move: list[tuple[Line, InputError]] = []
    for line in lines:
        opening, number = line.sentence.opening, numbers[line.sentence.opening.number]
        with gathering(problems), blaming(line.place):
            try:
                _alter(editor, line, number)
            except InputError as error:
                by_move.append((line, error))
                continue
            earlier = (each.sentence.opening for each, _ in by_move)
            if any(
                each.number == opening.number and not each.commutes(opening) for each in earlier
            ):
                cause = "A sentence about any move has to come before those about a move's roles."
                raise input_error(cause, "Put it first.")
    for line, refusal in reversed(by_move):  # each goes inside those that were made before it
        with gathering(problems), blaming(line.place):
            _alter_in_moves(editor, line, numbers[line.sentence.opening.number], refusal)


def _alter(editor: Editor, line: Line, number: Rule | str) -> None:
    rest = editor.read(line, number_scope(editor, line.sentence.opening.number, number))
    number = editor.parameters.get(number, number) if isinstance(number, str) else number
    if isinstance(number, str):
        _alter_parameter(editor, line, rest, number)
    else:
        _alter_rule(editor, line, rest, number)


def _alter_in_moves(editor: Editor, line: Line, number: Rule | str, error: InputError) -> None:
    """In each kind of move that has the sentence's roles. If there is none, the `error` stands."""
    own = number_scope(editor, "", number).types
    rule = number if isinstance(number, Rule) else editor.parameters.get(number)
    rule = rule or _as_a_rule(editor, line, str(number))
    target, altered, left = editor.rules.sources[rule], list[str](), list[str]()
    arguments = _arguments(rule)
    editor.understood.pop(line, None)
    for kind in editor.rules.kinds:
        using = [r for role in _ROLES for r in callers(editor, role, kind, target)]
        if using:
            scope = Scope(editor.rules.language, spaced(kind.__name__), fields_of_move(kind) | own)
            try:
                rest = editor.read(line, scope)
            except InputError as further:
                error = error if left else further
                left.append(scope.title)
                continue
            _refuse_circle(editor, line, rest, [target])
            body = _altered(line.sentence.opening, rest.test, t.call(rule, *map(t.name, arguments)))
            fields = [name for name in choices_of(kind) if name in t.names_in(body) - {*own}]
            passing = Passing(editor, line, target, arguments, fields, body)
            for each in using:
                passing.use_for(each, kind)
            altered.append(scope.title)
    if not altered:
        raise error
    others = f" It stays as it was in {listed(left)}, for want of those roles." * bool(left)
    editor.note(
        line, f"That is so in {listed(altered)}, and not in a setup or an invariant.{others}"
    )


def _as_a_rule(editor: Editor, line: Line, name: str) -> Rule:
    """A rule that gives the parameter, and that every other now calls for it."""
    parameter, sources = (
        Placeholder("parameter", name),
        editor.rules.reached(editor.rules.sources.values()),
    )
    body = [ast.Return(t.value(parameter))]
    rule = editor.add(tie("rule", [line.clause]), f"{name}_as_amended", [], body, line.place).rule
    editor.parameters[name] = rule
    for source in (s for s in sources if any(_is(each, parameter) for each in s.placeholders)):
        editor.swap(source, _calling(source, parameter, rule, ()))
    return rule


def _arguments(rule: Rule) -> list[str]:
    names = [*signature_of(rule)[0]]
    return [t.POSITION, *names[1:]] if takes_position(rule) else names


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
    arguments = _arguments(rule)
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
    if blind := [source.rule for source in reading if not position_of(source)]:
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
        editor.swap(source, _calling(source, parameter, rule, [position_of(source)]))


def _calling(
    source: Source, parameter: Placeholder, rule: Rule, arguments: Sequence[str]
) -> Source:
    """The same code, calling the rule wherever it names the parameter."""

    def called(node: ast.AST) -> Any:
        if _is(source.namespace.get(getattr(node, "id", "")), parameter):
            return ast.copy_location(t.call(rule.name, *map(t.name, arguments)), node)
        return map_children(node, called)

    namespace: Any = source.namespace
    changed = source.with_body([*map(called, source.body)])
    return replace(changed, namespace=ChainMap({rule.name: rule}, namespace))


def _is(value: object, parameter: Placeholder) -> bool:
    return isinstance(value, Placeholder) and vars(value) == vars(parameter)


def _refuse_circle(editor: Editor, line: Line, rest: Rest, altered: Sequence[Source]) -> None:
    called = (editor.rules.sources[rule] for rule in t.rules_in(filter(None, [rest.test])))
    if {*editor.rules.reached(called)} & {*altered}:
        cause = f"Its condition itself depends on the {line.sentence.opening.number}."
        raise input_error(cause, "Give a condition that can be settled first.")
