"""What differs between two rule sets: the contents of an errata sheet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruleslawyer._checks.redlines import Redline, redlines
from ruleslawyer._engine.components import leaves
from ruleslawyer._engine.rulebook import Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Erratum, Question
from ruleslawyer._support.errors import input_error

TODAY, WITHOUT = "today", "without:"


@dataclass(frozen=True)
class ErrataSheet:
    old_name: str
    new_name: str
    new: RuleSet
    applied: tuple[Erratum, ...]
    withdrawn: tuple[Erratum, ...]
    readings: tuple[tuple[Question, str, str], ...]  # each with its old letter and its new one
    redlines: tuple[Redline, ...]
    values: tuple[tuple[str, Any, Any], ...]  # parameters and data: name, old value and new

    @property
    def title(self) -> str:
        return f"Changes from {self.old_name} to {self.new_name}"

    @property
    def is_empty(self) -> bool:
        return not (self.applied or self.withdrawn or self.readings or self.redlines or self.values)

    @property
    def groups(self) -> list[tuple[str, str, list[Erratum]]]:
        """Each list of amendments that isn't empty, with its anchor and its heading."""
        kinds = (
            ("errata", "Errata", self.applied, False),
            ("withdrawn", "Errata that no longer apply", self.withdrawn, False),
            ("variants", "Optional rules", self.applied, True),
            ("dropped", "Optional rules that no longer apply", self.withdrawn, True),
        )
        return [
            (id, heading, own)
            for id, heading, every, optional in kinds
            if (own := [each for each in every if each.is_variant == optional])
        ]

    @property
    def is_inferred(self) -> bool:
        return any(each.earlier == "inferred" for each in (*self.applied, *self.withdrawn))


def sheet(book: Rulebook, old_name: str, new_name: str) -> ErrataSheet:
    old, new = (
        RuleSet.chosen(book, selection_named(old_name)),
        RuleSet.chosen(book, selection_named(new_name)),
    )
    had, has = errata_in(old), errata_in(new)
    was, now = _values(old), _values(new)
    letters = ((q, old.reading_of(q.slug), new.reading_of(q.slug)) for q in book.questions.values())
    return ErrataSheet(
        _display_name(book, old_name),
        _display_name(book, new_name),
        new,
        tuple(each for each in has if each not in had),
        tuple(each for each in had if each not in has),
        tuple(each for each in letters if each[1] != each[2]),
        redlines(old, new),
        tuple((k, was.get(k), now.get(k)) for k in was | now if was.get(k) != now.get(k)),
    )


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
    return any(clause in each.repeal and clause not in each.rules for each in rules.amendments)


def flattened(data: Mapping[str, Any]) -> dict[str, Any]:
    return {" › ".join(map(str, keys)): value for keys, value in leaves(data)}


def _values(rules: RuleSet) -> dict[str, Any]:
    return {**rules.parameters, **flattened(rules.component_data)}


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
