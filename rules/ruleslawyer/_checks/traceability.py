"""Holds clauses, scenarios and code to one another."""

from collections.abc import Iterator, Sequence
from inspect import isfunction

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import place_of
from ruleslawyer._authoring.steps import marks_of
from ruleslawyer._code.declarations import Code
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._formats.model import Scenario
from ruleslawyer._scenarios.suite import GENERATED, clauses_of, readings_of
from ruleslawyer._support.errors import Place, Problem, unknown


def loose_ends(book: Rulebook, scenarios: Sequence[Scenario]) -> Iterator[Problem]:
    covered = {id for each in scenarios if GENERATED not in each.tags for id in clauses_of(each)}
    is_words_alone = not scenarios and not book.has_engine
    for clause in (c for each in book.spec.chapters if not each.is_partial for c in each.clauses):
        if not is_words_alone and not (
            clause.id in covered or clause.no_effect or clause.not_covered
        ):
            fix = f"Write one tagged @{clause.id}, or add a line *No effect on play: why.*"
            yield Problem(f"{clause.id} has no scenario.", fix, clause.place)
    for name, errata in book.spec.rule_sets.items():
        published = [id for id, erratum in book.errata.items() if erratum.published]
        place = Place(book.spec.folder / "game.toml")
        yield from (
            unknown(f"erratum for {name}", e, published, place)
            for e in errata
            if e not in published
        )
    for slug, question in book.questions.items():
        tagged = (each.name for each in scenarios if slug in readings_of(each))
        if question.witness and question.witness not in tagged:
            cause = f'Its witness, "{question.witness}", is not a scenario tagged for {slug}.'
            fix = f"Give a scenario's exact name, and tag that scenario @{slug}={question.default}."
            yield Problem(cause, fix, question.place)
    for code in book.all_code():
        yield from _untied(book, code)


def _untied(book: Rulebook, code: Code) -> Iterator[Problem]:
    clauses = book.spec.clauses if code is book.code else book.clause_ids()
    for move in code.moves:
        if move.clause not in clauses:
            yield unknown(
                f"clause for {move.__name__}", move.clause, clauses, Place(book.folders.rules)
            )
    for source in code.sources:
        rule = source.rule
        yield from (
            unknown("clause", id, clauses, rule.place) for id in rule.clauses if id not in clauses
        )
        if not rule.clauses and not isinstance(rule, Claim):
            yield Problem(
                f"{rule.name} is tied to no clause.", "Name one in its decorator.", rule.place
            )
    for rule in (source.rule for source in code.sources):
        if rule.is_helper and not code.is_named(rule) and (rule.role != "rule" or rule.moves):
            does = "guards" if rule.role == "guard" else "is run by"
            fix = "Make it a @guard or an @effect." if rule.moves else "Name one in its decorator."
            yield Problem(f"{rule.name} {does} no move.", fix, rule.place)
        if rule.role == "weight" and rule.moves and not any(kind.chance for kind in rule.moves):
            fix = f"Give {rule.moves[0].__name__} chance=True, or delete the weight."
            yield Problem(f"{rule.name} weighs no move of chance.", fix, rule.place)
    own = {module.__name__ for module in (*book.code.modules, *code.modules)}
    # A function among the rules, or one that a rule calls, is rule code too.
    modules = {id(s.namespace): s.namespace for s in code.sources}.values()
    beside = [v for m in modules for v in m.values() if isfunction(v) and v.__globals__ is m]
    called = [s.namespace.get(name) for s in code.sources for name in sorted(s.names)]
    for function in dict.fromkeys(f for f in (*beside, *called) if isfunction(f)):
        is_written = function.__name__ != "__annotate__"  # Python 3.14 makes that itself
        if function.__module__ in own and is_written and not marks_of(function):
            fix = 'Decorate it with @rule("CHAPTER.slug"), or move it away from the rules.'
            yield Problem(f"{function.__name__} is tied to no clause.", fix, place_of(function))
