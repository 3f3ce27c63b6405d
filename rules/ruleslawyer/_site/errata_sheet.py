"""The two rule sets of an errata sheet, and the errata that lie between them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruleslawyer._engine.amendments import Conflict
from ruleslawyer._engine.components import leaves
from ruleslawyer._engine.rulebook import Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Erratum
from ruleslawyer._support.errors import input_error

TODAY, WITHOUT = "today", "without:"


@dataclass(frozen=True)
class ErrataSheet:
    old_name: str
    new_name: str
    old: RuleSet
    new: RuleSet
    applied: tuple[Erratum, ...]
    withdrawn: tuple[Erratum, ...]
    in_both: tuple[Erratum, ...]

    @property
    def title(self) -> str:
        return f"Changes from {self.old_name} to {self.new_name}"


def sheet(book: Rulebook, old_name: str, new_name: str) -> ErrataSheet:
    old, new = (RuleSet.chosen(book, selection_named(name)) for name in (old_name, new_name))
    had, has = _printed_in(book, old, old_name), _printed_in(book, new, new_name)
    return ErrataSheet(
        _display_name(book, old_name),
        _display_name(book, new_name),
        old,
        new,
        tuple(each for each in has if each not in had),
        tuple(each for each in had if each not in has),
        tuple(each for each in has if each in had),
    )


def usual_sheets(book: Rulebook) -> list[ErrataSheet]:
    """One for each named edition; or else one of all the errata, if they can all be taken out."""
    if book.spec.rule_sets:
        return [sheet(book, name, TODAY) for name in book.spec.rule_sets]
    lacking = ",".join(WITHOUT + id for id, each in book.errata.items() if each.published)
    try:
        return [replace(sheet(book, lacking, TODAY), old_name="the rulebook")] if lacking else []
    except Conflict:
        return []


def _printed_in(book: Rulebook, rules: RuleSet, name: str) -> list[Erratum]:
    """The errata that its reader has seen.

    An edition needn't list an erratum whose earlier rule isn't known, as taking that out changes
    nothing. So one that no edition lists may be missing from them all.
    """
    editions, parts = book.spec.rule_sets, _parts(name)
    if editions.keys().isdisjoint(parts):
        return errata_in(rules)
    dated = {*parts, *(id for ids in editions.values() for id in ids)}
    return [
        each
        for each in errata_in(rules)
        if each.id in dated or each.earlier not in ("unknown", "presentation")
    ]


def selection_named(name: str) -> Selection:
    """A rule set in one word, such as `first-printing,e10-march,without:faq-2,distance=B`."""
    with_, without, readings = [], [], []
    for part in _parts(name):
        if part.startswith(WITHOUT):
            without.append(part.removeprefix(WITHOUT))
        elif reading := re.fullmatch(r"([\w-]+) *= *(\w+)", part):
            readings.append((reading[1], reading[2].upper()))
        elif part != TODAY:
            with_.append(part)
    return Selection(tuple(with_), tuple(without), tuple(readings))


def errata_in(rules: RuleSet) -> list[Erratum]:
    """Those in force: the published ones that weren't taken out, and the drafts that were added."""
    book, chosen = rules.book, rules.selection
    removed = [book.erratum(name) for name in chosen.without]
    drafts = [each for each in map(book.erratum, chosen.with_) if not each.published]
    return [
        each for each in book.errata.values() if each.published and each not in removed
    ] + drafts


def is_repealed(rules: RuleSet, clause: str) -> bool:
    """A repeal needn't reword its clause, so a page has to say that the words no longer bind."""
    chosen = (each for each in rules.amendments if not each.is_adopted)
    return any(clause in each.repeal and clause not in each.rules for each in chosen)


def wording(rules: RuleSet, clause: str) -> str:
    """Its Markdown, which is empty if this rule set has no such clause."""
    text = rules.clauses[clause].text if clause in rules.clauses else ""
    is_reworded = any(clause in each.text for each in rules.amendments)
    is_void = is_repealed(rules, clause) and not is_reworded
    return f"{text}\n\nThis restriction is repealed." if is_void else text


def flattened(data: Mapping[str, Any]) -> dict[str, Any]:
    return {" › ".join(map(str, keys)): value for keys, value in leaves(data)}


def _parts(name: str) -> list[str]:
    parts = [part.strip() for part in name.split(",")]
    if not all(parts):
        raise input_error(f'"{name}" names no rule set.', f'Write "{TODAY}" for today\'s rules.')
    return parts


def _display_name(book: Rulebook, name: str) -> str:
    words = [] if {TODAY, *book.spec.rule_sets} & set(_parts(name)) else [TODAY]
    for part in sorted(_parts(name), key=lambda part: part not in (TODAY, *book.spec.rule_sets)):
        if part == TODAY or part in book.spec.rule_sets:
            words.append(part.replace("-", " "))
        elif part.startswith(WITHOUT):
            words.append(f"without {part.removeprefix(WITHOUT)}")
        else:
            words.append(f"with {Path(part).name.removesuffix('.toml')}")
    return " ".join(words)
