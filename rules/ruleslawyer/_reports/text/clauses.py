"""A clause with all that bears on it."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import Combined
from ruleslawyer._engine.amended_clauses import with_added
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.citations import entries_citing
from ruleslawyer._formats.markdown import parse, shown, spans
from ruleslawyer._formats.model import Scenario, Spec
from ruleslawyer._reports.text.drafts import as_toml, parameters_of
from ruleslawyer._reports.text.layout import Lines, indented, labelled, prose, wrapped
from ruleslawyer._support.text import quoted


def show(rules: RuleSet, id: str, suite: Sequence[Scenario]) -> Lines:
    book, clause = rules.book, rules.clauses[id]
    yield f"{clause.number} {id}: {clause.title}".strip(": ")
    blocks = _paragraphs(clause.text) if book.spec.has_own_numbers else [prose(clause.text)]
    yield from indented([*(line for block in blocks for line in wrapped(block)), ""])
    cited = entries_citing(book.spec).get(id, ())
    code = [(rule, source) for rule, source in rules.sources.items() if id in rule.clauses]
    code = [(rule, source) for rule, source in code if not isinstance(source.rule, Combined)]
    sections = {
        "Source": [f"{clause.source} ({clause.place})"],
        "Reads as": [
            " ".join([u.sentence, *u.notes]) for u in rules.understood.values() if u.clause == id
        ],
        "No effect": [clause.no_effect] if clause.no_effect else [],
        "Parameters": [
            f"{name} = {as_toml(rules.parameters[name])}" for name in parameters_of(rules, [id])
        ],
        "Data": [
            str(each.document.place().path.name)
            for each in book.spec.components.values()
            if id in each.clauses
        ],
        "Rules": [f"{s.rule.name} ({s.rule.place})" for r, s in code if not isinstance(r, Claim)],
        "Altered by": [
            f"{each.clauses[0]}: @{each.decorator} {each.name}"
            for each in rules.overrides
            if each.alters(id)
        ],
        "Invariants": [f"{r.id}: {r.statement}" for r, _ in code if isinstance(r, Claim)],
        "Scenarios": [f"{each.name} ({each.place})" for each in suite if id in each.tags],
        "Errata": [f"{e.id}: {e.title}" for e in book.errata.values() if id in e.clauses],
        "FAQ": [f"{e.title} {shown(e.text)}" for c, e in cited if c.kind == "faq"],
        "Corrections": [shown(e.text) for c, e in cited if c.kind == "errata"],
        "Beneath it": _beneath(with_added(book.spec, rules.clauses), id),
        "Variants": [f"{v.id}: {v.title}" for v in book.variants.values() if id in v.clauses],
        "Questions": [f"{q.slug}: {q.title}" for q in book.questions.values() if id in q.clauses],
    }
    for label, items in sections.items():
        for n, item in enumerate(items):
            yield from indented(labelled("" if n else label, item))


def contents(spec: Spec, prefix: str = "") -> Lines:
    for chapter in spec.chapters:
        own = [c for c in chapter.clauses if prefix.upper() in ("", c.id.partition(".")[0])]
        if own:
            yield f"{spec.title}: {chapter.title}"
            yield from (f"  {f'{c.number} {c.id}'.strip()}: {c.title}".rstrip(": ") for c in own)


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
