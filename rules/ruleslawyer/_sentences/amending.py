"""Carries out amendments' sentences on a rule set's rules, once its other changes are made."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, Rule, tie
from ruleslawyer._code.source import map_children
from ruleslawyer._formats.model import Amendment
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line, Rules
from ruleslawyer._sentences.exceptions import make_exceptions
from ruleslawyer._sentences.forms import Rest, Sentence
from ruleslawyer._sentences.numbers import alter, disagreements, numbers_of
from ruleslawyer._sentences.scope import Scope, fields_of_move, scope_of
from ruleslawyer._support.errors import Problem, blaming, gathering, refuse

_EARLIER = "_earlier"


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
    refuse(disagreements(lines))
    return editor


def _carry_out(editor: Editor, line: Line, numbers: Mapping[str, Rule | str]) -> None:
    opening = line.sentence.opening
    if opening.form == "number":
        alter(editor, line, numbers[opening.number])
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
        role.tree: f"_role{n}" for n, role in enumerate(rest.roles) if t.needs_position(role.tree)
    }
    needs = {need for role in rest.roles for need in role.needs}

    def settled(node: ast.AST) -> ast.AST:
        if node in roles or (node in needs and t.needs_position(node)):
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
