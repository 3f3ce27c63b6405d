"""A clause with all that bears on it, and the draft of an erratum to it."""

import json
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.citations import entries_citing
from ruleslawyer._formats.markdown import parse, shown, spans
from ruleslawyer._formats.model import Scenario, Spec
from ruleslawyer._reports.text.layout import Lines, indented, labelled, prose, wrapped
from ruleslawyer._support.text import quoted


def show(rules: RuleSet, id: str, suite: Sequence[Scenario]) -> Lines:
    book, clause = rules.book, rules.clauses[id]
    yield f"{clause.number} {id}: {clause.title}".strip(": ")
    blocks = _paragraphs(clause.text) if book.spec.has_own_numbers else [prose(clause.text)]
    yield from indented([*(line for block in blocks for line in wrapped(block)), ""])
    cited = entries_citing(book.spec).get(id, ())
    code = [(rule, source) for rule, source in rules.sources.items() if id in rule.clauses]
    sections = {
        "Source": [f"{clause.source} ({clause.place})"],
        "No effect": [clause.no_effect] if clause.no_effect else [],
        "Parameters": [
            f"{name} = {_toml(rules.parameters[name])}" for name in _parameters(rules, [id])
        ],
        "Data": [
            str(each.document.place().path.name)
            for each in book.spec.components.values()
            if id in each.clauses
        ],
        "Rules": [f"{s.rule.name} ({s.rule.place})" for r, s in code if not isinstance(r, Claim)],
        "Invariants": [f"{r.id}: {r.statement}" for r, _ in code if isinstance(r, Claim)],
        "Scenarios": [f"{each.name} ({each.place})" for each in suite if id in each.tags],
        "Errata": [f"{e.id}: {e.title}" for e in book.errata.values() if id in e.clauses],
        "FAQ": [f"{e.title} {shown(e.text)}" for c, e in cited if c.kind == "faq"],
        "Corrections": [shown(e.text) for c, e in cited if c.kind == "errata"],
        "Beneath it": _beneath(book.spec, id),
        "Variants": [f"{v.id}: {v.title}" for v in book.variants.values() if id in v.clauses],
        "Questions": [f"{q.slug}: {q.title}" for q in book.questions.values() if id in q.clauses],
    }
    for label, items in sections.items():
        for n, item in enumerate(items):
            yield from indented(labelled("" if n else label, item))


def _paragraphs(markdown: str) -> list[str]:
    return "".join("\0" if s.kind == "end" else s.text for s in spans(parse(markdown))).split("\0")


def _beneath(spec: Spec, id: str) -> list[str]:
    own, *rest = dropwhile(lambda each: each.id != id, spec.clauses.values())
    under = takewhile(lambda each: each.depth > own.depth, rest)
    return [
        f"{c.number} {c.title or quoted(shown(c.text))}".strip()
        for c in under
        if c.depth == own.depth + 1
    ]


def draft(rules: RuleSet, ids: Sequence[str], title: str) -> Lines:
    """A file that is valid as it stands, with each change that data can make commented out."""
    book = rules.book
    restrictions = [id for id in ids if any(r.clauses[:1] == (id,) for r in rules.rules("guard"))]
    yield "# A draft erratum. To use a line below, delete the # in front of it and edit it."
    yield f"# Then ask what it changes:  ruleslawyer errata {book.name} THIS-FILE.toml"
    yield from ("format = 1", f"game = {_toml(book.name)}", f"title = {_toml(title)}")
    yield 'kind = "change"  # or "clarification", which claims to alter no play'
    yield f"clauses = {_toml(list(ids))}  # all that it claims to touch"
    if restrictions:
        yield from ("", "# Restrictions that it lifts.", f"# repeal = {_toml(restrictions)}")
    claims = [
        c.id for c in rules.claims.values() if set(c.clauses) & set(ids) and not c.known_false
    ]
    yield from ("", "# Invariants that it means to give up.", f"# waives = {_toml(claims)}")
    if names := _parameters(rules, ids):
        yield from ("", "[set]  # numbers, shown as they are now")
        yield from (f"# {name} = {_toml(rules.parameters[name])}" for name in names)
    unsettled = [q for q in book.questions.values() if len(q.readings) > 1]
    if questions := [q for q in unsettled if set(q.clauses) & set(ids)]:
        yield from ("", "[readings]  # open questions that it settles")
        for question in questions:
            yield from _comment(question.title)
            for letter, reading in question.readings.items():
                yield from _comment(f"{letter}: {reading.text}")
            yield f"# {question.slug} = {_toml(question.default)}"
    for name, component in book.spec.components.items():
        if set(component.clauses) & set(ids):
            yield from ("", f"[components.{name}]  # only what differs; a list is replaced whole")
            yield from _data(rules.component_data[name], "")
    yield from ("", "[text]  # new wording, shown as it is now")
    yield from (f"# {_toml(id)} = {_toml(' '.join(rules.clauses[id].text.split()))}" for id in ids)


def _parameters(rules: RuleSet, ids: Sequence[str]) -> list[str]:
    return [name for name, each in rules.book.spec.parameters.items() if each.clause in ids]


def _data(table: dict[str, object], prefix: str) -> Lines:
    for key, value in table.items():
        name = prefix + (key if key.replace("_", "").isalnum() and key.isascii() else _toml(key))
        if isinstance(value, dict):
            yield from _data(value, f"{name}.")
        else:
            yield f"# {name} = {_toml(value)}"


def _comment(text: str) -> Lines:
    return (f"## {line}" for line in wrapped(text, 3))


def _toml(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too; only its tables differ."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_toml(k)} = {_toml(v)}' for k, v in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
