"""Carries out amendments' sentences on a rule set's rules, once its other changes are made."""

import ast
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, Placeholder, Rule, tie
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.source import Source, map_children
from ruleslawyer._formats.model import Amendment
from ruleslawyer._language.meanings import signature_of, takes_position
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line, Rules
from ruleslawyer._sentences.exceptions import make_exceptions
from ruleslawyer._sentences.forms import Opening, Rest, Sentence
from ruleslawyer._sentences.scope import Scope, fields_of_move, refuse_misspelt, scope_of
from ruleslawyer._support.errors import Problem, blaming, gathering, input_error, refuse

_VALUE, _EARLIER = "_value", "_earlier"


def amend(rules: Rules, amendments: Sequence[Amendment], game: str) -> Editor:
    """The editor has what was understood, and which rules no longer serve which moves."""
    editor, problems = Editor(rules), list[Problem]()
    if not any(each.rules for each in amendments):
        return editor
    numbers, lines = numbers_of(editor), list[Line]()
    manual = f"`ruleslawyer steps {game}` lists all that a sentence can say."
    for amendment in amendments:
        for clause, texts in amendment.rules.items():
            for n, text in enumerate(texts):
                with gathering(problems), blaming(place := amendment.place("rules", clause, n)):
                    sentence = Sentence(text, rules.kinds, numbers, manual)
                    lines.append(line := Line(amendment, clause, place, sentence))
                    _carry_out(editor, line, numbers)
    exceptions = [line for line in lines if line.sentence.opening.form == "exception"]
    for clause in dict.fromkeys(line.clause for line in exceptions):
        with gathering(problems):
            make_exceptions(editor, [line for line in exceptions if line.clause == clause])
    refuse(problems)
    refuse(_disagreements(lines))
    return editor


def numbers_of(editor: Editor) -> dict[str, Rule | str]:
    """What a sentence can alter, by name: each rule in play that gives a number, and parameters."""
    rules, found = editor.rules, dict[str, Rule | str]()
    in_play = editor.in_play()
    read = {p.name for source in in_play for p in source.placeholders if p.table == "parameter"}
    found |= {
        n.replace("_", " "): n for n, v in rules.parameters.items() if n in read and type(v) is int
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


def _carry_out(editor: Editor, line: Line, numbers: Mapping[str, Rule | str]) -> None:
    opening = line.sentence.opening
    if opening.form == "number":
        number = numbers[opening.number]
        rest = editor.read(line, number_scope(editor, opening.number, number))
        number = editor.parameters.get(number, number) if isinstance(number, str) else number
        if isinstance(number, str):
            _alter_parameter(editor, line, rest, number)
        else:
            _alter_rule(editor, line, rest, number)
    elif opening.form == "invariant" and not opening.kinds:
        _claim(editor, line, editor.read(line, Scope(editor.rules.language, "", {})), None)
    elif opening.form != "exception":
        for kind in opening.kinds:
            scope = scope_of(editor.rules.language, kind)
            action = {"restriction": _restrict, "consequence": _follow, "invariant": _claim}
            action[opening.form](editor, line, editor.read(line, scope), kind)


def _restrict(editor: Editor, line: Line, rest: Rest, kind: type[Move]) -> None:
    body = [ast.Return(t.not_(rest.test) if rest.test else t.value(False))]
    editor.attach(line, "guard", (line.clause,), kind, body)


def _follow(editor: Editor, line: Line, rest: Rest, kind: type[Move]) -> None:
    """A role is settled before the move, which may pass the turn on or take a piece away."""
    (effect,) = editor.attached("effect", kind)
    roles = {
        role.tree: f"_role{n}" for n, role in enumerate(rest.roles) if _needs_position(role.tree)
    }
    needs = {need for role in rest.roles for need in role.needs}

    def settled(node: ast.AST) -> ast.AST:
        if node in roles or (node in needs and _needs_position(node)):
            return t.name(roles.setdefault(node, f"_need{len(roles)}"))
        return map_children(node, settled)

    test = t.name(_EARLIER) if rest.is_past else rest.test
    after: Any = [*map(settled, t.when([test] if test else [], rest.body))]
    before = [t.assign(t.name(name), tree) for tree, name in _safely(roles, rest)]
    move = t.call(effect, *map(t.name, (t.POSITION, *editor.rules.sources[effect].choices)))
    if rest.test and rest.is_past:
        before.append(t.assign(t.name(_EARLIER), rest.test))
    editor.detach(effect, kind)
    clauses = tuple(dict.fromkeys((*effect.clauses, line.clause)))
    editor.attach(line, "effect", clauses, kind, [*before, ast.Expr(move), *after])


def _safely(roles: Mapping[ast.expr, str], rest: Rest) -> Iterator[tuple[ast.expr, str]]:
    """A role that isn't there is None, and so is each later test of whether it is."""
    for tree, name in roles.items():
        role = next(r for r in rest.roles if tree is r.tree or tree in r.needs)
        earlier = role.needs[: role.needs.index(tree)] if tree in role.needs else role.needs[:-1]
        otherwise = t.value(False if tree in role.needs else None)
        yield ast.IfExp(t.all_of(*earlier), tree, otherwise) if earlier else tree, name


def _needs_position(tree: ast.AST) -> bool:
    return t.POSITION in t.names_in([tree])


def _claim(editor: Editor, line: Line, rest: Rest, kind: type[Move] | None) -> None:
    assert rest.test
    moves = [kind] if kind else []
    claim = tie(
        "promise" if kind else "invariant", (line.clause, *moves), Claim, binds_givens=False
    )
    fields = (
        [name for name in fields_of_move(kind) if name in t.names_in([rest.test])] if kind else []
    )
    arguments = [*["_before"] * bool(kind), t.POSITION, *fields]
    source = editor.add(claim, line.clause.lower(), arguments, [ast.Return(rest.test)], line.place)
    source.rule.function.__doc__ = f"{line.sentence.opening.said}{rest.said}."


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
    if rest.test and _needs_position(rest.test) and not takes_position(rule):
        cause = f"The {opening.number} is worked out without looking at the position."
        raise input_error(cause, "Make the condition about its roles alone.")
    _refuse_circle(editor, line, rest, [old])
    body = _altered(opening, rest.test, t.call(editor.keep(old), *map(t.name, arguments)))
    editor.replace(rule, line, arguments, body)


def _alter_parameter(editor: Editor, line: Line, rest: Rest, name: str) -> None:
    """Each rule that reads it is given its value in that rule's position."""
    sources = editor.rules.reached(editor.rules.sources.values())
    reading = [
        s for s in sources if any(p.table == "parameter" and p.name == name for p in s.placeholders)
    ]
    if blind := [
        s.rule for s in reading if s.rule.role in ("setup", "blank") or not _position_of(s)
    ]:
        cause = f"{listed(blind[0].clauses)} uses {name} without looking at the position."
        raise input_error(cause, f"Change it for the whole game instead: [set] {name} = …")
    _refuse_circle(editor, line, rest, reading)
    body = _altered(line.sentence.opening, rest.test, t.value(Placeholder("parameter", name)))
    rule = editor.add(
        tie("rule", [line.clause]), f"{name}_as_amended", [t.POSITION], body, line.place
    ).rule
    rule.function.__annotations__ = {t.POSITION: editor.rules.language.notation.position}
    editor.parameters[name] = rule
    for source in reading:

        def here(node: ast.AST, source: Source = source) -> ast.AST:
            value = source.namespace.get(getattr(node, "id", ""))
            if isinstance(value, Placeholder) and (value.table, value.name) == ("parameter", name):
                return ast.copy_location(t.call(f"_{name}", t.name(_position_of(source))), node)
            return map_children(node, here)

        statements: Any = [*map(here, source.body)]
        namespace: Any = source.namespace
        editor.swap(
            source,
            replace(
                source.with_body(statements), namespace=ChainMap({f"_{name}": rule}, namespace)
            ),
        )


def _position_of(source: Source) -> str:
    has_one = source.rule.role != "rule" or takes_position(source.rule.replaces or source.rule)
    return "".join(source.arguments[:has_one])


def _refuse_circle(editor: Editor, line: Line, rest: Rest, altered: Sequence[Source]) -> None:
    called = (editor.rules.sources[rule] for rule in t.rules_in(filter(None, [rest.test])))
    if {*editor.rules.reached(called)} & {*altered}:
        cause = f"Its condition itself depends on the {line.sentence.opening.number}."
        raise input_error(cause, "Give a condition that can be settled first.")


def _disagreements(lines: Sequence[Line]) -> Iterator[Problem]:
    """Within one file, sentences apply in order. Between two, nothing says which goes first."""
    first: dict[str, Line] = {}
    for line in (line for line in lines if line.sentence.opening.form == "number"):
        other = first.setdefault(number := line.sentence.opening.number, line)
        ways = {other.sentence.opening.how, line.sentence.opening.how}
        if other.amendment is not line.amendment and (len(ways) > 1 or "outright" in ways):
            cause = f"{other.amendment.name} and {line.amendment.name} each alter the {number}."
            yield Problem(cause, "The order matters, so merge them into one erratum.", line.place)
