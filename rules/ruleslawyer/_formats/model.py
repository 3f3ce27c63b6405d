"""What the readers return: a game's files as plain, immutable data."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ruleslawyer._support.errors import Place

Keyword = Literal["given", "when", "then"]
ParameterValue = bool | int
Keys = tuple[str | int, ...]  # the keys and list indexes that lead to a value in nested data

WORKBOOKS = (".xlsx", ".ods")
TABLES = (".csv", *WORKBOOKS)


@dataclass(frozen=True)
class Document:
    """Data from a TOML file or a table, with the line that each key came from."""

    path: Path
    data: Mapping[str, Any]
    lines: Mapping[Keys, int] = field(default_factory=dict)
    format: int = 1

    def place(self, *keys: str | int) -> Place:
        """The line of these keys, or else of the nearest table around them."""
        around = (keys[:depth] for depth in range(len(keys), 0, -1))
        return Place(self.path, next((self.lines[k] for k in around if k in self.lines), 1))


@dataclass(frozen=True)
class Step:
    keyword: Keyword
    text: str
    line: int = 0
    table: tuple[tuple[str, ...], ...] | None = None
    doc_string: str | None = None


@dataclass(frozen=True)
class Scenario:
    """One runnable example: Background included, and an outline's row filled in."""

    name: str
    place: Place
    steps: tuple[Step, ...]
    tags: tuple[str, ...] = ()  # without the @
    tag_lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    # The lines of description above it. One that matches a step's phrase has lost its keyword.
    prose: tuple[tuple[int, str], ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class RecordFile:
    """A game, or a position, written as one phrase on each line."""

    path: Path
    game: str | None
    lines: tuple[tuple[int, Keyword | None, str], ...]  # number, keyword and phrase


@dataclass(frozen=True)
class Clause:
    """One rule of the rulebook."""

    id: str
    title: str
    text: str  # Markdown
    source: str
    place: Place
    no_effect: str = ""  # why it can't alter play
    not_covered: bool = False
    number: str = ""  # the publisher's own
    depth: int = 1  # 0 if it is its chapter's own heading


class Span(NamedTuple):
    """A stretch of a text as Markdown means it."""

    kind: Literal["text", "code", "verbatim", "link", "picture", "footnote", "left out", "end"]
    text: str
    line: int
    target: str = ""


@dataclass(frozen=True)
class Entry:
    """A question of an FAQ, an item of a list of errata, or a term of a glossary."""

    id: str
    title: str
    text: str  # Markdown
    place: Place


ChapterKind = Literal["rules", "faq", "errata", "glossary"]


@dataclass(frozen=True)
class Chapter:
    title: str
    introduction: str  # Markdown
    clauses: tuple[Clause, ...]
    path: Path
    kind: ChapterKind = "rules"
    entries: tuple[Entry, ...] = ()
    imported: str = ""  # the file that it came from
    is_partial: bool = False  # whether a clause may go without a scenario
    definitions: Mapping[str, str] = field(default_factory=dict)  # of links and footnotes
    footnotes: str = ""  # the definitions that stand after a clause's notes
    #: By the id of a clause or an entry, or by the file's name for what is in neither.
    spans: Mapping[str, tuple[Span, ...]] = field(default_factory=dict)

    @property
    def items(self) -> list[Entry]:
        """Its entries. In an FAQ, a list of errata or a glossary, a numbered clause is one too."""
        own = (c for c in self.clauses if c.depth and c.text and self.kind != "rules")
        own = (c for c in own if c.title or self.kind != "glossary")
        return [*(Entry(c.id, c.title or c.number, c.text, c.place) for c in own), *self.entries]

    def with_definitions(self, text: str) -> str:
        """One of its texts, with the links and footnotes that it uses, to stand by itself."""
        labels = re.findall(r"\[([^][]+)\]", text.lower()) if self.definitions else ()
        used = (self.definitions.get(label, "") for label in dict.fromkeys(labels))
        return "\n\n".join([text, *(each for each in used if each not in text)])


@dataclass(frozen=True)
class Parameter:
    name: str
    value: ParameterValue
    clause: str
    minimum: int
    maximum: int
    place: Place


@dataclass(frozen=True)
class Component:
    """A data file such as the map, and the clauses that describe it."""

    name: str
    clauses: tuple[str, ...]
    document: Document  # without its `format` and `stand_in` keys
    stand_in: str = ""  # what was made up, if the rulebook lacks this data


@dataclass(frozen=True, eq=False)
class Spec:
    """Everything in spec/<game>/."""

    name: str
    title: str
    credit: str
    folder: Path
    chapters: tuple[Chapter, ...]
    clauses: Mapping[str, Clause]
    parameters: Mapping[str, Parameter]
    components: Mapping[str, Component]
    glossary: Mapping[str, str]
    rule_sets: Mapping[str, tuple[str, ...]]  # an earlier edition, by the errata that it lacks
    partial: str = ""  # what the engine covers, if it needn't have a setup or an ending
    adopted: tuple[str, ...] = ()  # errata, in the order in which they became part of the rules

    @cached_property
    def prose(self) -> dict[str, str]:
        """The wording outside its clauses: by the chapter's file, or as "glossary:term"."""
        found = {}
        for c in self.chapters:
            entries = (f"{e.title}\n\n{e.text}" for e in c.entries if c.kind != "glossary")
            if text := "\n\n".join(filter(None, (c.introduction, *entries, c.footnotes))):
                found[c.path.name] = text
        terms = (item for item in self.glossary.items() if item[0] not in self.defining_clauses)
        return found | {f"glossary:{term}": text for term, text in terms}

    @cached_property
    def defining_clauses(self) -> dict[str, str]:
        """The ids of the glossary's terms that are numbered rules."""
        items = (item for c in self.chapters if c.kind == "glossary" for item in c.items)
        return {item.title: item.id for item in items if item.id in self.clauses}

    @cached_property
    def listed_terms(self) -> dict[str, str]:
        """The part of the glossary that no chapter defines."""
        items = {item.title for c in self.chapters if c.kind == "glossary" for item in c.items}
        return {term: text for term, text in self.glossary.items() if term not in items}

    @cached_property
    def has_own_numbers(self) -> bool:
        return any(c.imported or any(each.number for each in c.clauses) for c in self.chapters)

    @cached_property
    def numbers(self) -> dict[str, str]:
        """By id: the publisher's, or else each clause's place in its chapter."""
        return {
            clause.id: clause.number if self.has_own_numbers else f"{n}.{m}"
            for n, chapter in enumerate(self.chapters, 1)
            for m, clause in enumerate(chapter.clauses, 1)
        }

    @property
    def stand_ins(self) -> dict[str, str]:
        """What was made up, by the component's name."""
        return {name: each.stand_in for name, each in self.components.items() if each.stand_in}


@dataclass(frozen=True)
class Amendment:
    """A difference from today's rules: an erratum, its undoing, a rival reading or a variant."""

    name: str
    document: Document
    keys: Keys = ()  # where its tables are in the document
    set: Mapping[str, ParameterValue] = field(default_factory=dict)
    repeal: tuple[str, ...] = ()
    readings: Mapping[str, str] = field(default_factory=dict)
    text: Mapping[str, str] = field(default_factory=dict)
    components: Mapping[str, Any] = field(default_factory=dict)
    code: Path | None = None
    rules: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # sentences, by clause
    withdraw: tuple[str, ...] = ()
    is_adopted: bool = False  # it is part of today's rules, and the spec has its words and numbers

    @property
    def lifts(self) -> tuple[str, ...]:
        """The clauses whose restrictions no longer apply."""
        return (*self.repeal, *self.withdraw)

    @property
    def alters_rules(self) -> bool:
        """Whether it does more than set numbers and data."""
        return bool(self.code or self.lifts or self.rules)

    def place(self, *keys: str | int) -> Place:
        return self.document.place(*self.keys, *keys)


Earlier = Literal["stated", "inferred", "unknown", "presentation"]


@dataclass(frozen=True)
class Erratum:
    """An erratum or a variant. The amendment of a published one undoes it; any other applies it."""

    id: str
    title: str
    kind: Literal["change", "clarification", "variant"]
    clauses: tuple[str, ...]
    waives: tuple[str, ...]
    amendment: Amendment
    earlier: Earlier | None = None  # how a published erratum's earlier behaviour is known
    source: str = ""
    note: str = ""
    feature: Path | None = None
    odds: tuple[str, ...] = ()  # the questions of chance that it bears on, with their options
    offered_as: Literal["change", "clarification"] | None = None  # by its publisher
    excludes: tuple[str, ...] = ()  # the variants that this one can't be combined with
    after: Amendment | None = None  # what a published one does that the game's code doesn't
    supersedes: tuple[str, ...] = ()  # adopted errata, whose `after` it takes out

    @property
    def is_variant(self) -> bool:
        return self.kind == "variant"

    @property
    def published(self) -> bool:
        return self.earlier is not None


@dataclass(frozen=True)
class Reading:
    letter: str
    text: str
    amendment: Amendment  # empty for the default


QuestionKind = Literal["unclear", "contradiction", "gap", "missing-data", "answered"]
Impact = Literal["halt", "exploit", "waste"]


@dataclass(frozen=True)
class Question:
    """A place where the rulebook is unclear, contradictory or silent, or only seems to be."""

    slug: str
    title: str
    kind: QuestionKind
    sections: tuple[str, ...]
    clauses: tuple[str, ...]
    readings: Mapping[str, Reading]
    default: str
    reason: str
    place: Place
    problem: str = ""  # what is wrong with the text
    impact: Impact | None = None  # what happens if the text is followed literally
    witness: str = ""  # the name of a scenario that shows it
