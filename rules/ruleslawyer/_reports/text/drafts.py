"""The files that an erratum starts from: its TOML, and Python for what sentences can't say."""

import ast
import json
import sys
from collections.abc import Sequence

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._language.meanings import takes_position
from ruleslawyer._language.placeholders import required
from ruleslawyer._reports.text.layout import Lines, wrapped
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._sentences.examples import a_condition, a_consequence
from ruleslawyer._sentences.numbers import number_scope, numbers_of
from ruleslawyer._sentences.scope import fields_of_move, scope_of


def draft(rules: RuleSet, ids: Sequence[str], title: str) -> Lines:
    """A file that is valid as it stands, with each change that data can make commented out."""
    book, restrictions = rules.book, restrictions_of(rules, ids)
    yield "# A draft erratum. To use a line below, delete the # in front of it and edit it."
    yield f"# Then ask what it changes:  ruleslawyer errata {book.name} THIS-FILE.toml"
    yield from ("format = 1", f"game = {as_toml(book.name)}", f"title = {as_toml(title)}")
    yield 'kind = "change"  # or "clarification", which claims to alter no play'
    yield f"clauses = {as_toml(list(ids))}  # all that it claims to touch"
    if restrictions:
        yield from ("", "# Restrictions that it lifts.", f"# repeal = {as_toml(restrictions)}")
        yield "## Write withdraw in place of repeal, to take out a clause's words as well."
    claims = [
        c.id for c in rules.claims.values() if set(c.clauses) & set(ids) and not c.known_false
    ]
    yield from ("", "# Invariants that it means to give up.", f"# waives = {as_toml(claims)}")
    if rules.kinds:
        yield from _sentence_table(rules, ids)
    if names := parameters_of(rules, ids):
        yield from ("", "[set]  # numbers, shown as they are now")
        yield from (f"# {name} = {as_toml(rules.parameters[name])}" for name in names)
    unsettled = [q for q in book.questions.values() if len(q.readings) > 1]
    if questions := [q for q in unsettled if set(q.clauses) & set(ids)]:
        yield from ("", "[readings]  # open questions that it settles")
        for question in questions:
            yield from _comment(question.title)
            for letter, reading in question.readings.items():
                yield from _comment(f"{letter}: {reading.text}")
            yield f"# {question.slug} = {as_toml(question.default)}"
    for name, component in book.spec.components.items():
        if set(component.clauses) & set(ids):
            yield from ("", f"[components.{name}]  # only what differs; a list is replaced whole")
            yield from _data(rules.component_data[name], "")
    yield from ("", "[text]  # new wording, shown as it is now")
    yield from (
        f"# {as_toml(id)} = {as_toml(' '.join(rules.clauses[id].text.split()))}" for id in ids
    )


def _sentence_table(rules: RuleSet, ids: Sequence[str]) -> Lines:
    game = rules.book.name
    yield from (
        "",
        "[rules]  # made-up examples. A clause takes a sentence, or a [list] of them",
    )
    for id in ids:
        for n, text in enumerate(sentences_for(rules, id)):
            yield f"##   or {as_toml(text)}" if n else f"# {as_toml(id)} = {as_toml(text)}"
    yield from _comment(
        "A new id adds a clause: list it under clauses too. With repeal, a sentence takes the "
        f"place of the clause's restrictions. `ruleslawyer steps {game} --sentences` lists what "
        "can be said. For anything else, such as a new action, `draft --python` writes a stub."
    )


def sentences_for(rules: RuleSet, id: str) -> Lines:
    """One of each form that fits the clause."""
    editor, own = Editor(rules), _rules_of(rules, [id])
    fields = {name for source in rules.reached(own) for name in source.attributes}
    numbers = numbers_of(editor)
    altered = [
        name
        for name, number in numbers.items()
        if isinstance(number, Rule) and id in number.clauses
    ]
    for name in altered[:2]:
        if condition := a_condition(number_scope(editor, name, numbers[name]), fields):
            yield f"{name.capitalize()} is 1 less" + f" if {condition}" * _sees_it(numbers[name])
    for kind in kinds_of(rules, id)[:1]:
        scope = scope_of(rules.language, kind)
        if condition := a_condition(scope, fields):
            yield f"{scope.title} is forbidden if {condition}"
            guards = [g for g in rules.guards[kind] if g.rule.clauses[:1] == (id,)]
            to = f" to {scope.title}" * any(guard.rule.moves != (kind,) for guard in guards)
            yield from [f"This doesn't apply{to} if {a_condition(scope)}"] * bool(guards)
        if consequence := a_consequence(scope, fields):
            yield f"After {scope.title}, {consequence}"


def _sees_it(number: Rule | str) -> bool:
    return isinstance(number, Rule) and takes_position(number)


def _rules_of(rules: RuleSet, ids: Sequence[str]) -> list[Source]:
    own = (source for source in rules.book.code.sources if set(ids) & set(source.rule.clauses))
    return [source for source in own if not isinstance(source.rule, Claim)]


def kinds_of(rules: RuleSet, id: str) -> list[type[Move]]:
    """The moves that the clause bears on, with those of its own chapter first."""
    own, chapter = {*_rules_of(rules, [id])}, id.partition(".")[0]
    using = [k for k in rules.kinds if own.intersection(rules.reached(move_rules(rules, [k])))]
    beside = [kind for kind in rules.kinds if kind.clause.partition(".")[0] == chapter]
    return sorted(
        using or beside or rules.kinds, key=lambda kind: (kind.clause != id, kind not in beside)
    )


def python_stub(rules: RuleSet, ids: Sequence[str]) -> Lines:
    """As it stands it changes nothing, since each new rule just calls the old one."""
    own = [s for s in _rules_of(rules, ids) if s.rule.role in ("rule", "guard", "effect")]
    position = rules.book.position_class
    like = next(iter(kinds_of(rules, ids[0])), rules.kinds[0])
    guards = (g for g in rules.book.code.sources if g.rule.role == "guard" and like in g.rule.moves)
    shared = [g for g in guards if len(g.rule.moves) > 2]
    yield '"""Rules for the erratum of the same name. Edit what you need, and delete the rest."""'
    yield from ("", f"from {position.__module__} import {position.__name__}")
    yield from sorted(
        {f"from {s.rule.function.__module__} import {s.rule.name}" for s in own + shared}
    )
    types = {_type_names(like)[name] for guard in shared for name in guard.choices} - {
        "int",
        "bool",
    }
    yield from (f"from {like.__module__} import {name}" for name in sorted(types))
    yield "from ruleslawyer import Move, effect, guard, replaces"
    for source in own:
        name, arguments = source.rule.name, ", ".join(source.arguments)
        yield from ("", "", f"@replaces({name})", f"def new_{name}({arguments}):")
        yield from ("    # Today:", *(f"    #   {line}" for line in _body(source)))
        gives = any(isinstance(node, ast.Return) and node.value for node in source.nodes())
        yield f"    {'return ' * gives}{name}({arguments})"
    yield from (
        "",
        "",
        *(
            f"# {line}".rstrip() if own else line
            for line in _new_action(rules, ids[0], like, shared)
        ),
    )


def _type_names(kind: type[Move]) -> dict[str, str]:
    """The name of each field's type in the move's own module."""
    known = vars(sys.modules[kind.__module__]) | {"int": int, "bool": bool}
    types = fields_of_move(kind).items()
    return {f: next((n for n, v in known.items() if v is required(t)), "int") for f, t in types}


def _body(source: Source) -> list[str]:
    return "\n".join(map(ast.unparse, source.body)).splitlines()


def _new_action(rules: RuleSet, id: str, like: type[Move], shared: Sequence[Source]) -> Lines:
    """It may be taken whenever the moves like it may."""
    fields = list(dict.fromkeys(name for guard in shared for name in guard.choices))
    arguments = ", ".join([f"s: {rules.book.position_class.__name__}", *fields])
    tests = (f"{g.rule.name}({', '.join(['s', *g.choices])})" for g in shared)
    yield "# A new action. Give it a field for each choice, such as `at: Hex`."
    says = " ".join([*(f"{{{name}}}" for name in fields), "takes the new action"])
    yield f'class NewAction(Move, clause="{id}", says="{says}"):'
    yield from [f"    {name}: {_type_names(like)[name]}" for name in fields] or ["    pass"]
    yield from ("", "", f'@guard("{id}", NewAction)', f"def may_take_it({arguments}) -> bool:")
    yield f"    return {' and '.join(tests) or 'not s.over'}"
    yield from ("", "", f'@effect("{id}", NewAction)', f"def take_it({arguments}) -> None:")
    yield "    pass  # change the position here"


def restrictions_of(rules: RuleSet, ids: Sequence[str]) -> list[str]:
    """Those of the clauses that can be repealed. A restriction that is a sentence can't be."""
    liftable = [
        r for r in (*rules.rules("guard"), *rules.overrides) if r.place.path.suffix == ".py"
    ]
    return [id for id in ids if any(rule.clauses[:1] == (id,) for rule in liftable)]


def parameters_of(rules: RuleSet, ids: Sequence[str]) -> list[str]:
    return [name for name, each in rules.book.spec.parameters.items() if each.clause in ids]


def _data(table: dict[str, object], prefix: str) -> Lines:
    for key, value in table.items():
        name = prefix + (key if key.replace("_", "").isalnum() and key.isascii() else as_toml(key))
        if isinstance(value, dict):
            yield from _data(value, f"{name}.")
        else:
            yield f"# {name} = {as_toml(value)}"


def _comment(text: str) -> Lines:
    return (f"## {line}" for line in wrapped(text, 3))


def as_toml(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too; only its tables differ."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{as_toml(k)} = {as_toml(v)}' for k, v in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
