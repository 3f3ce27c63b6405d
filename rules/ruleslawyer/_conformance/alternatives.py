"""The other rules that a game documents: its errata, readings and variants, each turned over."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import rival_readings, shifted
from ruleslawyer._formats.model import Erratum
from ruleslawyer._support.errors import InputError


@dataclass(frozen=True)
class Rival:
    says: str  # completes "This engine plays…"
    flags: str  # those that check it by these rules instead, if there are any
    clauses: tuple[str, ...]


def documented(rules: RuleSet) -> dict[str, tuple[Rival, RuleSet]]:
    """By the id of the erratum or variant, or as "slug=B". Those that conflict are left out."""
    book, found = rules.book, dict[str, tuple[Rival, RuleSet]]()
    for id, erratum in {**book.errata, **book.variants}.items():
        found.update((id, each) for each in _turned(rules, erratum))
    for slug, question in book.questions.items():
        for letter, other in rival_readings(rules, question):
            text = question.readings[letter].text.removesuffix(".")
            rival = Rival(
                f"reading {letter} of {slug} ({text})", str(other.selection), question.clauses
            )
            found[f"{slug}={letter}"] = rival, other
    return found


def is_in_force(rules: RuleSet, erratum: Erratum) -> bool:
    named = rules.selection.without if erratum.published else rules.selection.with_
    return any(rules.book.erratum(name) is erratum for name in named) != erratum.published


def _turned(rules: RuleSet, erratum: Erratum) -> Iterator[tuple[Rival, RuleSet]]:
    book, chosen, id = rules.book, rules.selection, erratum.id
    about = f"the {'variant' if erratum.is_variant else 'erratum'} {id} ({erratum.title})"
    with_, without = (
        tuple(name for name in names if book.erratum(name) is not erratum)
        for names in (chosen.with_, chosen.without)
    )
    if not is_in_force(rules, erratum):
        is_draft = not (erratum.published or erratum.is_variant)
        says = f"by the draft of {about}" if is_draft else f"with {about}"
        with_ += () if erratum.published else (id,)
    else:
        editions = [name for name, lacks in book.spec.rule_sets.items() if id in lacks]
        says = f"the {editions[0].replace('-', ' ')}'s rule, " if editions else ""
        says += f"without {about}"
        without += (id,) if erratum.published else ()
    return _rival(rules, says, replace(chosen, with_=with_, without=without), erratum.clauses)


def editions(rules: RuleSet) -> Iterator[tuple[Rival, RuleSet]]:
    for name in rules.book.spec.rule_sets:
        other = replace(rules.selection, with_=(*rules.selection.with_, name))
        yield from _rival(rules, f"the {name.replace('-', ' ')}", other, ())


def other_numbers(rules: RuleSet) -> Iterator[tuple[Rival, RuleSet]]:
    for parameter in rules.book.spec.parameters.values():
        for amendment in shifted(rules, parameter):
            says = f"as if {amendment.name.replace('=', 'were')}"
            yield Rival(says, "", (parameter.clause,)), rules.amended(amendment)


def _rival(
    rules: RuleSet, says: str, selection: Selection, clauses: tuple[str, ...]
) -> Iterator[tuple[Rival, RuleSet]]:
    with suppress(InputError):  # it conflicts with the rules in force
        yield Rival(says, str(selection), clauses), RuleSet.of(rules.book, selection)
