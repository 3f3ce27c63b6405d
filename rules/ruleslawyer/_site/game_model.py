"""A game as the site shows it: its rules, their results, and where each thing is to be found."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import Combined
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._checks.check import CheckResult, check
from ruleslawyer._checks.errata import ErratumResult, sides
from ruleslawyer._checks.questions import QuestionResult
from ruleslawyer._checks.redlines import Redline, redlines
from ruleslawyer._code.source import Source
from ruleslawyer._engine.amended_clauses import with_added
from ruleslawyer._engine.amendments import Conflict
from ruleslawyer._engine.project import SHIPPED
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_in
from ruleslawyer._formats.chapters import A_HEADING
from ruleslawyer._formats.citations import entries_citing
from ruleslawyer._formats.model import Chapter, Entry, Erratum, Question
from ruleslawyer._odds.distributions import OddsResult, default_odds
from ruleslawyer._proofs.induction import ClaimResult
from ruleslawyer._scenarios.drawing import picture_of
from ruleslawyer._scenarios.suite import (
    ERRATUM,
    clauses_of,
    errata_of,
    game_suite,
    read_suite,
    readings_of,
)
from ruleslawyer._simulation.ranking import Stored, stored
from ruleslawyer._simulation.simulate import Simulation
from ruleslawyer._site.errata_sheet import ErrataSheet, errata_in, sheet, usual_sheets
from ruleslawyer._site.examples import IllustratedScenario, illustrate
from ruleslawyer._site.sheet_rows import Row, data_rows
from ruleslawyer._support.errors import Problem
from ruleslawyer._support.parallel import RunOptions

FOLDER = "games"
_WORD = re.compile(r"[^\W_]+")
T = TypeVar("T", Erratum, Question)


@dataclass(frozen=True)
class SetupPicture:
    name: str
    clauses: tuple[str, ...]
    picture: Picture


def site_game(rules: RuleSet, run: RunOptions, pairs: Sequence[Sequence[str]] = ()) -> "SiteGame":
    """Checks the game. Each pair of rule sets gets a sheet, in place of the usual ones."""
    sheets = [sheet(rules.book, old, new) for old, new in pairs] or usual_sheets(rules.book)
    result = check(rules, run)
    playable = result.play and result.play.passed  # odds are found by playing
    return SiteGame(rules, result, sheets, default_odds(rules) if playable else [])


class SiteGame:
    def __init__(
        self,
        rules: RuleSet,
        result: CheckResult,
        sheets: Sequence[ErrataSheet],
        odds: Sequence[OddsResult],
    ) -> None:
        self.rules, self.result, self.odds = rules, result, odds
        self.book, self.spec = rules.book, with_added(rules.book.spec, rules.clauses)
        self.folder = f"{FOLDER}/{self.book.name}"
        self.is_shipped = self.book.folders.root == SHIPPED
        self.evidence = {each.clause: each for each in result.evidence}
        self.in_force = errata_in(rules)
        filed = [*self.book.errata.values(), *self.book.variants.values()]
        every = self.in_order(filed + [e for e in self.in_force if e not in filed])
        self.errata = [each for each in every if not each.is_variant]
        self.variants = [each for each in every if each.is_variant]
        self.questions = self.in_order(self.book.questions.values())
        stems = (re.sub(r"^[\d\W_]+", "", each.path.stem) for each in self.spec.chapters)
        self.chapters = dict(zip(_pages("rules", stems), self.spec.chapters, strict=True))
        names = (f"{each.old_name} to {each.new_name}" for each in sheets)
        self.sheets = dict(zip(_pages("changes", names), sheets, strict=True))
        self.numbers = self.spec.numbers
        self.clause_pages = {c.id: page for page, own in self.chapters.items() for c in own.clauses}
        self._pages = {chapter.path: page for page, chapter in self.chapters.items()}
        self._places = {chapter.path: n for n, chapter in enumerate(self.spec.chapters, 1)}
        self._partial = {c.id for own in self.spec.chapters if own.is_partial for c in own.clauses}
        self.is_printed = False

    def in_order(self, items: Iterable[T]) -> list[T]:
        """As a reader would meet them: by the first clause that each names."""
        ids = {id: n for n, id in enumerate(self.spec.clauses)}
        return sorted(items, key=lambda each: [ids.get(id, len(ids)) for id in each.clauses[:1]])

    def link(self, page: str, anchor: str = "") -> str:
        """A placeholder, which `doctrees.write_fragment` turns into a relative address."""
        return f"page:{self.folder}/{page}{'#' if anchor else ''}{anchor}"

    def clause_link(self, id: str) -> str:
        return self.link(self.clause_pages[id], id)

    def printed(self, what: str) -> str:
        return f"{self.folder}/{self.book.name}-{what}.pdf"

    def chapter_title(self, chapter: Chapter) -> str:
        if not self.spec.has_own_numbers:
            return f"{self._places[chapter.path]}. {chapter.title}"
        number = next((each.number for each in chapter.clauses[:1] if not each.depth), "")
        return f"{number} {chapter.title}".strip() if number != chapter.title else number

    def entry_link(self, chapter: Chapter, entry: Entry) -> str:
        is_a_clause = entry.id in self.numbers
        return self.link(
            self._pages[chapter.path], entry.id if is_a_clause else entry_anchor(entry.id)
        )

    def entries_on(self, id: str) -> list[tuple[Chapter, Entry]]:
        return entries_citing(self.spec).get(id, [])

    @cached_property
    def term_links(self) -> dict[str, str]:
        """For the terms that a chapter defines."""
        glossaries = (each for each in self.spec.chapters if each.kind == "glossary")
        return {item.title: self.entry_link(c, item) for c in glossaries for item in c.items}

    def has_notes(self, id: str) -> bool:
        """A rule that is only words isn't set about with what hasn't been done for it."""
        if self.errata_on(id) or self.questions_on(id) or self.variants_on(id):
            return True
        is_bare = self.result.is_words_alone or self.spec.clauses[id].no_effect == A_HEADING
        return not (is_bare and id in self._partial)

    @cached_property
    def examples(self) -> list[IllustratedScenario]:
        shown = [illustrate(self.rules, each) for each in game_suite(self.rules)]
        if variants_in(self.rules):  # the check skips scenarios whose outcome a variant changes
            kept = {each.place for each in self.result.scenarios if not each.passed}
            shown = [each for each in shown if not each.failure or each.scenario.place in kept]
        return shown + [each for variant in self.variants for each in self._played_with(variant)]

    def _played_with(self, variant: Erratum) -> Iterator[IllustratedScenario]:
        judged, path = self.verdict_on(variant), str(variant.amendment.document.path)
        rules = sides(self.rules, path)[1] if judged and judged.scenarios else None
        for scenario in read_suite(self.rules, [variant.feature]) if variant.feature else ():
            shown = illustrate(rules, scenario) if rules else IllustratedScenario(scenario, {})
            yield replace(shown, variant=variant)

    @cached_property
    def ranking(self) -> Stored | None:
        return stored(self.book) if self.book.has_engine else None

    @property
    def measured(self) -> Simulation | None:
        """The stored games, if they were played under the rules that these pages show."""
        fresh = self.ranking and not self.ranking.stale and not self.result.selection
        return self.ranking.ranking if self.ranking and fresh else None

    @cached_property
    def setups(self) -> list[SetupPicture]:
        if not self.book.has_engine:
            return []
        rules = self.rules
        return [
            SetupPicture(name, rules.setup_rules[name].clauses, picture_of(rules.start(name)))
            for name in rules.setups
        ]

    def setups_of(self, id: str) -> list[SetupPicture]:
        return [each for each in self.setups if each.clauses[:1] == (id,)]

    def clause_examples(self, id: str) -> list[IllustratedScenario]:
        """Its scenarios. Those written for a rival reading are left out, unless they fail."""
        return [each for each in self._tagged[id] if each.failure or not each.rivals]

    @cached_property
    def _tagged(self) -> dict[str, list[IllustratedScenario]]:
        tagged = defaultdict[str, list[IllustratedScenario]](list)
        for example in self.examples:
            for tag in dict.fromkeys(example.scenario.tags):
                tagged[tag].append(example)
        return tagged

    def erratum_examples(self, erratum: Erratum) -> list[IllustratedScenario]:
        tag = f"{ERRATUM}{erratum.id}"
        return [e for e in self.examples if e.variant is erratum or tag in e.scenario.tags]

    def reading_examples(self, slug: str, letter: str) -> list[IllustratedScenario]:
        return [each for each in self.examples if readings_of(each.scenario).get(slug) == letter]

    def untagged_examples(self) -> list[IllustratedScenario]:
        tags = (clauses_of, errata_of, readings_of)
        return [e for e in self.examples if not (e.variant or any(of(e.scenario) for of in tags))]

    def errata_on(self, id: str) -> list[Erratum]:
        return [each for each in self.errata if id in each.clauses]

    def variants_on(self, id: str) -> list[Erratum]:
        return [each for each in self.variants if id in each.clauses]

    def excluded_by(self, variant: Erratum) -> list[Erratum]:
        """The variants that it can't be combined with, whichever of the two says so."""
        return [v for v in self.variants if v.id in variant.excludes or variant.id in v.excludes]

    def questions_on(self, id: str) -> list[Question]:
        return [each for each in self.questions if id in each.clauses]

    def claims_on(self, id: str) -> list[ClaimResult]:
        return [each for each in self.result.claims if id in each.clauses]

    def code_of(self, id: str) -> list[Source]:
        tied = ((rule, source) for rule, source in self.rules.sources.items() if id in rule.clauses)
        return [
            source
            for rule, source in tied
            if not isinstance(rule, Claim) and not isinstance(source.rule, Combined)
        ]

    def parameters_of(self, id: str) -> list[str]:
        return [name for name, each in self.spec.parameters.items() if each.clause == id]

    def stand_ins_on(self, id: str) -> list[str]:
        return [name for name in self.result.stand_ins if id in self.spec.components[name].clauses]

    def fell_in_play(self, claim: ClaimResult) -> bool:
        play = self.result.play
        return bool(play and any(fault.claim == claim.id for fault in play.faults))

    def verdict_on(self, erratum: Erratum) -> ErratumResult | None:
        """None if it wasn't judged. A draft from elsewhere may share its id with one that was."""
        filed = self.book.variants if erratum.is_variant else self.book.errata
        judged = self.result.variants if erratum.is_variant else self.result.errata
        own = filed.get(erratum.id) is erratum
        return next((each for each in judged if own and each.id == erratum.id), None)

    def result_of(self, question: Question) -> QuestionResult | None:
        return next((each for each in self.result.questions if each.slug == question.slug), None)

    def data_changed_by(self, erratum: Erratum) -> list[Row]:
        if not erratum.amendment.components:
            return []
        try:
            return [*data_rows(*sides(self.rules, str(erratum.amendment.document.path))).values()]
        except Conflict:
            return []

    def redlines_of(self, erratum: Erratum) -> tuple[Redline, ...]:
        if judged := self.verdict_on(erratum):
            return judged.redlines
        try:
            return redlines(*sides(self.rules, str(erratum.amendment.document.path)))
        except Conflict:
            return ()

    def without_local_paths(self, problem: Problem | str) -> str:
        """A message without the folders of the machine that built the site."""
        folders = self.book.folders
        text = str(problem).replace(f"{folders.root}/", "")
        return text.replace(f"{folders.code_root}/", "rules/")


def entry_anchor(id: str) -> str:
    return f"entry-{'-'.join(_WORD.findall(id.replace('.md#', ' ')))}"


def _pages(folder: str, names: Iterable[str]) -> list[str]:
    """A distinct page for each name."""
    pages: list[str] = []
    for name in names:
        page = f"{folder}/{'-'.join(_WORD.findall(name.lower()))[:80] or 'page'}"
        while page in pages:
            page += f"-{len(pages) + 1}"
        pages.append(page)
    return pages
