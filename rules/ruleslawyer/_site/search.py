"""What static/rule-search.js is given: a game's documents, and the language that they are in."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import pairwise
from typing import Literal, NotRequired, TypedDict

from ruleslawyer._engine.amended_clauses import with_added
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.markdown import shown
from ruleslawyer._formats.model import Chapter, Scenario, Spec
from ruleslawyer._scenarios.suite import clauses_of, readable_suite, rivals_named
from ruleslawyer._site.errata_sheet import errata_in, wording
from ruleslawyer._site.languages import language_script


class SearchDocument(TypedDict):
    """Plain text. One with `clauses` is found beneath those clauses, and not by itself."""

    kind: Literal[
        "clause",
        "introduction",
        "faq",
        "errata",
        "glossary",
        "example",
        "erratum",
        "variant",
        "question",
    ]
    id: str  # unique within its kind
    title: str
    text: str
    number: NotRequired[str]
    chapter: NotRequired[str]
    keywords: NotRequired[str]  # searched, but not shown
    opening: NotRequired[str]  # for a heading with no text: shown, but not searched
    clauses: NotRequired[Sequence[str]]
    address: NotRequired[str]


def search_documents(rules: RuleSet) -> list[SearchDocument]:
    """Everything that a player may look for, as this rule set words it. Nothing is run."""
    book, spec = rules.book, with_added(rules.book.spec, rules.clauses)
    found = [each for chapter in spec.chapters for each in _of_chapter(rules, spec, chapter)]
    for heading, below in reversed([*pairwise(found)]):
        if not heading["text"] and below["kind"] == "clause":
            heading["opening"] = below["text"] or below.get("opening", "")
    for term, meaning in spec.listed_terms.items():
        found.append({"kind": "glossary", "id": term, "title": term, "text": shown(meaning)})
    for scenario in readable_suite(rules):
        if (clauses := clauses_of(scenario)) and not rivals_named(scenario, rules):
            steps = " · ".join(step.text for step in scenario.steps)
            found.append(
                SearchDocument(
                    kind="example",
                    id=example_id(scenario),
                    title=scenario.name,
                    text=steps,
                    clauses=clauses,
                )
            )
    for each in {e.id: e for e in (*errata_in(rules), *book.variants.values())}.values():
        found.append(
            SearchDocument(
                kind="variant" if each.is_variant else "erratum",
                id=each.id,
                title=each.title,
                text=each.note,
                keywords=each.source,
                clauses=each.clauses,
            )
        )
    for slug, question in book.questions.items():
        found.append(
            SearchDocument(
                kind="question",
                id=slug,
                title=question.title,
                text=question.readings[rules.reading_of(slug)].text,
                clauses=question.clauses,
            )
        )
    return found


def search_script(name: str, documents: Sequence[SearchDocument]) -> str:
    """Sets `ruleslawyerGames[name]`. It is a script, as a page in a folder can't fetch data."""
    language = language_script(" ".join(d["text"] for d in documents if "clauses" not in d))
    data = json.dumps(documents, ensure_ascii=False, separators=(",", ":"))
    game = f"(globalThis.ruleslawyerGames ??= {{}})[{json.dumps(name)}]"
    return f"{game} = {{\nlanguage: {language},\ndocuments: {data}\n}};\n"


def example_id(scenario: Scenario) -> str:
    """The rows of an outline may share a name, so their steps count too."""
    words = repr([scenario.name, *((step.text, step.table) for step in scenario.steps)])
    return sha256(words.encode()).hexdigest()[:8]


def _of_chapter(rules: RuleSet, spec: Spec, chapter: Chapter) -> Iterator[SearchDocument]:
    def plain(markdown: str) -> str:
        return shown(rules.with_values(chapter.with_definitions(markdown)))

    if chapter.introduction:
        text = plain(chapter.introduction)
        yield {
            "kind": "introduction",
            "id": chapter.path.name,
            "title": chapter.title,
            "text": text,
        }
    headings: dict[int, str] = {}  # above the clause, by depth
    for clause in (rules.clauses[each.id] for each in chapter.clauses):
        headings = {depth: title for depth, title in headings.items() if depth < clause.depth}
        source = "" if chapter.imported else clause.source
        yield {
            "kind": "clause",
            "id": clause.id,
            "number": spec.numbers[clause.id],
            "title": clause.title,
            "text": plain(wording(rules, clause.id)),
            "chapter": " › ".join(dict.fromkeys(filter(None, (chapter.title, *headings.values())))),
            "keywords": source
            if spec.has_own_numbers
            else f"{clause.id.replace('.', ' ')} {source}",
        }
        headings[clause.depth] = clause.title
    if chapter.kind != "rules":
        for each in chapter.entries:
            yield {
                "kind": chapter.kind,
                "id": each.id,
                "title": each.title,
                "text": plain(each.text),
            }
