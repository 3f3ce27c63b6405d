"""The ways in which an erratum's file may be at odds with what the erratum does."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._engine.components import leaves
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Erratum
from ruleslawyer._scenarios.runner import ScenarioResult
from ruleslawyer._support.errors import Problem


def own_failure(result: ScenarioResult) -> Problem:
    assert result.failure
    cause = f'Its scenario "{result.name}" fails with it. {result.failure.summary}'
    return Problem(cause, place=result.failure.place)


def wrong_kind(erratum: Erratum, comparison: Comparison) -> Iterator[Problem]:
    place = erratum.amendment.document.place("kind")
    if comparison.verdict == "undecided":
        cause = f"Its effect on {', '.join(comparison.undecided)}{comparison.where} is undecided."
        yield Problem(cause, comparison.remedy, place)
    elif erratum.kind == "clarification" and comparison.verdict == "changes play":
        cause = f"It is called a clarification, but it changes play{comparison.where}."
        yield Problem(cause, 'Write kind = "change".', place)
    elif comparison.verdict != "changes play":
        yield from changes_nothing(erratum)


def changes_nothing(erratum: Erratum) -> Iterator[Problem]:
    place = erratum.amendment.document.place("kind")
    if erratum.is_variant:
        fix = "Have a rule or a setup read what it sets, or add the change."
        yield Problem("It is called a variant, but it changes nothing.", fix, place)
    elif erratum.kind == "change":
        fix = (
            "New wording alone alters no rule. Make the change with a sentence in [rules], repeal,"
            " a .py file, or a number or data that a rule reads."
        )
        yield Problem("It is called a change, but it changes nothing in the engine.", fix, place)


def misspelt(erratum: Erratum, old: RuleSet) -> Iterator[Problem]:
    """A slip in an id adds a clause, instead of amending the one that was meant."""
    for id in (id for id in erratum.clauses if id not in old.clauses and not erratum.published):
        for meant in get_close_matches(id, old.clauses, 1, 0.92):
            place = erratum.amendment.document.place("clauses")
            yield Problem(f"{id} is a new clause.", f"Did you mean {meant}?", place)


def unlisted(book: Rulebook, name: str) -> Iterator[Problem]:
    erratum = book.erratum(name)
    place = erratum.amendment.document.place("clauses")
    for what, clauses in _alterations(book, name):
        if not set(clauses) & set(erratum.clauses):
            fix = f"Add {' or '.join(clauses)} to clauses." if clauses else "Tie it to a clause."
            yield Problem(f"It alters {what}, whose clause it doesn't list.", fix, place)
    for source in book.code_of(erratum.amendment).sources:
        if isinstance(claim := source.rule.replaces, Claim) and claim.id not in erratum.waives:
            fix = f'If that is meant, add "{claim.id}" to waives.'
            yield Problem(f"It rewrites the invariant {claim.id}.", fix, source.rule.place)


def _alterations(book: Rulebook, name: str) -> Iterator[tuple[str, Sequence[str]]]:
    erratum, spec = book.erratum(name), book.spec
    amendment = erratum.amendment
    for parameter, value in amendment.set.items():
        if value != spec.parameters[parameter].value:
            yield f"the parameter {parameter}", [spec.parameters[parameter].clause]
    yield from ((f"the restriction {clause}", [clause]) for clause in amendment.lifts)
    yield from ((f"the rules of {clause}", [clause]) for clause in amendment.rules)
    for other in map(book.erratum, erratum.supersedes):
        yield f"what {other.id} adopted", other.clauses
    yield from ((f"the text of {clause}", [clause]) for clause in amendment.text)
    for slug in amendment.readings:
        yield f"the reading of {slug}", book.questions[slug].clauses
    for keys in dict.fromkeys(keys[:2] for keys, _ in leaves(amendment.components)):
        clauses = spec.components[str(keys[0])].clauses
        # Where a file's parts have a clause each, as SETUP.summer is, that is the one to list.
        own = [clause for clause in clauses if clause.split(".")[1] == keys[-1]]
        yield f"the data {'.'.join(map(str, keys))}", own or clauses
    for source in book.code_of(amendment).sources:
        rule = source.rule.replaces or source.rule
        if not isinstance(rule, Claim) and (
            source.rule.replaces or rule.role != "rule" or not rule.is_helper
        ):
            yield f"the rule {rule.name}", rule.clauses
