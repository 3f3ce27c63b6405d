"""The rules as data: rules.json for other tools, and the documents for the search page."""

import json
from collections.abc import Callable, Iterator
from urllib.parse import quote

from ruleslawyer._formats.citations import citations
from ruleslawyer._formats.model import Clause, Erratum, Question
from ruleslawyer._site.errata_sheet import is_repealed
from ruleslawyer._site.game_model import SiteGame
from ruleslawyer._site.markdown import term_anchor
from ruleslawyer._site.search import SearchDocument, example_id, search_documents

FORMAT = 1


def rules_json(game: SiteGame) -> str:
    spec, result = game.spec, game.result
    document = {
        "format": FORMAT,
        "game": result.game,
        "title": spec.title,
        "credit": spec.credit,
        "selection": game.without_local_paths(result.selection),
        "passed": result.passed,
        "parameters": dict(game.rules.parameters),
        "stand_ins": result.stand_ins,
        "glossary": dict(spec.glossary),
        "clauses": [
            _clause(game, game.rules.clauses[clause.id], chapter.title)
            for chapter in spec.chapters
            for clause in chapter.clauses
        ],
        "invariants": [
            {
                "id": claim.id,
                "statement": claim.statement,
                "status": "broken" if game.fell_in_play(claim) else claim.status,
                "known_false": claim.known_false,
                "clauses": claim.clauses,
                "assumes": claim.assumes,
            }
            for claim in result.claims
        ],
        "faq": _entries(game, "faq"),
        "corrections": _entries(game, "errata"),
        "errata": [_erratum(game, each) for each in game.errata],
        "variants": [_variant(game, each) for each in game.variants],
        "questions": [_question(game, each) for each in game.questions],
    }
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def searched(game: SiteGame, address_of: Callable[[str], str]) -> Iterator[SearchDocument]:
    """The search documents that have a place in the site, each with its address."""
    pages = {"erratum": "errata", "variant": "variants", "question": "questions"}
    links = {("glossary", t): game.link("glossary", term_anchor(t)) for t in game.spec.listed_terms}
    for page, chapter in game.chapters.items():
        links["introduction", chapter.path.name] = game.link(page)
        links |= {("clause", c.id): game.clause_link(c.id) for c in chapter.clauses}
        links |= {(chapter.kind, e.id): game.entry_link(chapter, e) for e in chapter.entries}
    shown = {example_id(each.scenario) for each in game.examples}
    for each in search_documents(game.rules):
        kind, id = each["kind"], each["id"]
        if kind != "example":
            link = game.link(pages[kind], id) if kind in pages else links[kind, id]
            page, _, anchor = link.removeprefix("page:").partition("#")
            each["address"] = f"{address_of(page)}#{quote(anchor)}".removesuffix("#")
        if kind != "example" or id in shown:  # its address is its clause's, with "--" and its id
            yield each


def _clause(game: SiteGame, clause: Clause, chapter: str) -> dict[str, object]:
    evidence = game.evidence[clause.id]
    return {
        "id": clause.id,
        "number": game.numbers[clause.id],
        "chapter": chapter,
        "title": clause.title,
        "text": clause.text,
        "source": clause.source,
        "repealed": is_repealed(game.rules, clause.id),
        "evidence": evidence.level,
        "scenarios": evidence.scenarios,
        "invariants": evidence.claims,
        "errata": [each.id for each in game.errata_on(clause.id)],
        "variants": [each.id for each in game.variants_on(clause.id)],
        "questions": [each.slug for each in game.questions_on(clause.id)],
    }


def _entries(game: SiteGame, kind: str) -> list[dict[str, object]]:
    cited = citations(game.spec)
    return [
        {
            "title": item.title,
            "text": item.text,
            "clauses": [*dict.fromkeys(each.clause for each in cited[item.id] if each.clause)],
        }
        for chapter in game.spec.chapters
        if chapter.kind == kind
        for item in chapter.items
    ]


def _erratum(game: SiteGame, erratum: Erratum) -> dict[str, object]:
    judged = game.verdict_on(erratum)
    return {
        "id": erratum.id,
        "title": erratum.title,
        "kind": erratum.kind,
        "clauses": erratum.clauses,
        "applied": erratum in game.in_force,
        "verdict": judged.verdict if judged else None,
        "passed": judged.passed if judged else None,
    }


def _variant(game: SiteGame, variant: Erratum) -> dict[str, object]:
    return _erratum(game, variant) | {"excludes": [each.id for each in game.excluded_by(variant)]}


def _question(game: SiteGame, question: Question) -> dict[str, object]:
    return {
        "slug": question.slug,
        "title": question.title,
        "kind": question.kind,
        "clauses": question.clauses,
        "readings": {letter: each.text for letter, each in question.readings.items()},
        "in_force": game.rules.reading_of(question.slug),
    }
