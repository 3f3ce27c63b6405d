"""Carries out amendments' sentences on a rule set's rules, once its other changes are made."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, choices_of, tie
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.source import map_children
from ruleslawyer._formats.model import Amendment
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line
from ruleslawyer._sentences.exceptions import make_exceptions
from ruleslawyer._sentences.forms import Rest, Sentence
from ruleslawyer._sentences.numbers import alter_numbers, numbers_of
from ruleslawyer._sentences.scope import Scope, scope_of
from ruleslawyer._support.errors import Problem, blaming, gathering, refuse

_EARLIER, _BEFORE = "_earlier", "_before"


def amend(editor: Editor, amendments: Sequence[Amendment], game: str) -> None:
    """The editor is left with what was understood, and which rules no longer serve which moves."""
    rules, problems = editor.rules, list[Problem]()
    if not any(each.rules for each in amendments):
        return
    numbers, lines = numbers_of(editor), list[Line]()
    listing = f"`ruleslawyer steps {game} --sentences`"
    manual = f"{listing} lists all that a sentence can say; the rest needs Python."
    for amendment in amendments:
        for clause, texts in amendment.rules.items():
            for n, text in enumerate(texts):
                with gathering(problems), blaming(place := amendment.place("rules", clause, n)):
                    sentence = Sentence(text, rules.kinds, numbers, manual)
                    lines.append(line := Line(amendment, clause, place, sentence, len(lines)))
                    _carry_out(editor, line)
    alter_numbers(
        editor, [line for line in lines if line.sentence.opening.number], numbers, problems
    )
    exceptions = [line for line in lines if line.sentence.opening.form == "exception"]
    for clause in dict.fromkeys(line.clause for line in exceptions):
        with gathering(problems):
            make_exceptions(editor, [line for line in exceptions if line.clause == clause])
    refuse(problems)
    editor.understood = {line: editor.understood[line] for line in lines}
    editor.disagreements = [*_disagreements(editor, lines)]


def _carry_out(editor: Editor, line: Line) -> None:
    opening = line.sentence.opening
    if opening.form == "invariant" and not opening.kinds:
        _claim(editor, line, editor.read(line, Scope(editor.rules.language, "", {})), None)
    elif opening.form != "exception":
        for kind in opening.kinds:
            scope = scope_of(editor.rules.language, kind)
            action = {"restriction": _restrict, "consequence": _follow, "invariant": _claim}
            action[opening.form](editor, line, editor.read(line, scope), kind)


def _restrict(editor: Editor, line: Line, rest: Rest, kind: type[Move]) -> None:
    body = [ast.Return(t.not_(rest.test) if rest.test else t.value(False))]
    editor.restrictions[editor.attach(line, "guard", (line.clause,), kind, body)] = line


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
    editor.fields[line] = editor.fields_in([*before, *after])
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
    roles = {tree for role in rest.roles for tree in (role.tree, *role.needs)} if kind else set()

    def earlier(node: ast.AST, is_in_a_role: bool = False) -> Any:
        """The roles are those of the move, so they are found in the position before it."""
        if is_in_a_role and getattr(node, "id", "") == t.POSITION:
            return t.name(_BEFORE)
        return map_children(node, partial(earlier, is_in_a_role=is_in_a_role or node in roles))

    fields = [name for name in choices_of(kind) if name in t.names_in([rest.test])] if kind else []
    arguments, body = (
        [*[_BEFORE] * bool(kind), t.POSITION, *fields],
        [ast.Return(earlier(rest.test))],
    )
    source = editor.add(claim, line.clause.lower(), arguments, body, line.place)
    source.rule.function.__doc__ = f"{line.sentence.opening.said}{rest.said}."


def _disagreements(editor: Editor, lines: Sequence[Line]) -> Iterator[Problem]:
    """Within one file, sentences apply in order. Between two, nothing says which goes first."""
    for one, other in combinations(lines, 2):
        first, second, subject = one.sentence.opening, other.sentence.opening, ""
        if first.number and first.number == second.number:
            subject = "" if first.commutes(second) else f"the {first.number}"
        elif {*first.kinds} & {*second.kinds}:
            shared = editor.fields.get(one, set()) & editor.fields.get(other, set())
            subject = f"what follows a move, in the {listed(sorted(shared))}" * bool(shared)
        if subject and one.amendment is not other.amendment:
            cause = (
                f"{one.amendment.name} and {other.amendment.name} conflict: each alters {subject}."
            )
            yield Problem(cause, "The order matters, so merge them into one erratum.", other.place)
