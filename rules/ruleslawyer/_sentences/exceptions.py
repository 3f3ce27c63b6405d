"""Makes exceptions to a clause's restrictions, wherever the rules ask about those."""

import ast
from collections.abc import Sequence

from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.source import Source
from ruleslawyer._language.meanings import Types, signature_of
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor, Line
from ruleslawyer._sentences.passing import Passing, callers
from ruleslawyer._sentences.scope import Scope, fields_of_move
from ruleslawyer._support.errors import blaming, input_error
from ruleslawyer._support.text import spaced


def make_exceptions(editor: Editor, lines: Sequence[Line]) -> None:
    """All the `lines` are about one clause."""
    clause, every = lines[0].clause, [r for r in editor.rules.sources if r.role == "guard"]
    guards = [guard for guard in every if guard.clauses[:1] == (clause,)]
    overrides = [
        r for r in editor.rules.sources if isinstance(r, Override) and r.clauses[0] == clause
    ]
    if overrides and (unqualified := [line for line in lines if not line.sentence.opening.kinds]):
        for override in overrides:
            _suspend(editor, override, unqualified)
        if not guards and len(unqualified) == len(lines):
            return
    for line in lines:
        with blaming(line.place):
            if all((own := editor.restrictions.get(g)) and line.is_before(own) for g in guards):
                others = sorted({g.clauses[0] for g in every if clause in g.clauses[1:]})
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
        # In one list, an exception doesn't reach a restriction that comes after it.
        own = editor.restrictions.get(guard)
        _except(editor, guard, [e for e in lines if not own or not e.is_before(own)])
    for line in (line for line in lines if not line.sentence.opening.kinds):
        reached = (
            g for g in guards if not (own := editor.restrictions.get(g)) or not line.is_before(own)
        )
        if moves := dict.fromkeys(spaced(kind.__name__) for g in reached for kind in g.moves):
            editor.note(line, f'"This" is what the clause forbids of {listed(moves)}.')


def _suspend(editor: Editor, override: Override, lines: Sequence[Line]) -> None:
    """Where the exception holds, the general rule stands."""
    source = editor.rules.sources[override]
    arguments, types = [t.POSITION, *source.choices], signature_of(override)[0]
    scope = Scope(editor.rules.language, lines[0].clause, {n: types.get(n) for n in source.choices})
    tests = []
    for line in lines:
        with blaming(line.place):
            tests.append(editor.read(line, scope).test or t.value(True))
            editor.note(line, f'"This" takes in {spaced(override.name)}, which is an override.')
    idle = ast.Return(t.value(False if override.decorator == "allows" else None))
    usual = ast.Return(t.call(editor.keep(source), *map(t.name, arguments)))
    editor.replace(override, lines[0], arguments, [*t.when([t.any_of(*tests)], [idle]), usual])


def _except(editor: Editor, guard: Rule, lines: Sequence[Line]) -> None:
    source = editor.rules.sources[guard]
    kinds: list[type[Move] | None] = [k for k in guard.moves if (guard, k) not in editor.detached]
    if not lines or (guard.moves and not kinds):
        return  # other guards of the same clause have taken its place
    tests = {kind: _test(editor, source, kind, lines) for kind in kinds or [None]}
    first, *others = tests.values()
    if not any(tests.values()):
        return
    is_uniform = first and all(each and ast.dump(each) == ast.dump(first) for each in others)
    arguments = [t.POSITION, *source.choices]

    def excepted(test: ast.expr) -> list[ast.stmt]:
        return [ast.Return(t.any_of(test, t.call(editor.keep(source), *map(t.name, arguments))))]

    if first and is_uniform and not _lacking(first, source, next(iter(tests))):
        editor.replace(guard, lines[0], arguments, excepted(first))
        return
    # The guard isn't told all the roles, so each kind of move gets a version that is.
    missed = [
        rule for kind in editor.rules.kinds for rule in callers(editor, "effect", kind, source)
    ]
    for kind in editor.rules.kinds:
        own = kind if kind in tests else next(iter(tests))
        test = tests[own] if kind in tests or is_uniform else None
        extra = _lacking(test, source, own) if test else {}
        asking = callers(editor, "guard", kind, source)
        # Another guard may be asking on behalf of any of the kinds, so they all have to agree.
        told = [rule for rule in asking if is_uniform or rule is guard]
        if not (test and extra.items() <= fields_of_move(kind).items()):
            told = []
        missed += [rule for rule in asking if rule is not guard and rule not in told]
        if test and told:
            passing = Passing(editor, lines[0], source, arguments, [*extra], excepted(test))
            for rule in told:
                passing.use_for(rule, kind)
    if clauses := dict.fromkeys(id for rule in missed for id in rule.clauses[:1]):
        note = f"The same restriction is also used by {listed(clauses)}, where it stays as it was."
        editor.note(lines[0], note)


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
