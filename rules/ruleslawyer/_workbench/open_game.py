"""A game as the workbench's pages show it. It is loaded again whenever its files change."""

import os
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from flask import url_for

from ruleslawyer._checks.baseline import suite_of
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._editing.drafts import Draft
from ruleslawyer._engine.open_game import load_rulebook, open_game
from ruleslawyer._engine.project import AREAS
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.citations import citations
from ruleslawyer._formats.lock_file import unconfirmed
from ruleslawyer._formats.model import Chapter, Entry, Scenario
from ruleslawyer._scenarios.suite import clauses_of
from ruleslawyer._site.game_model import SiteGame
from ruleslawyer._site.markdown import ProseRenderer, term_anchor
from ruleslawyer._site.search import SearchDocument
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.errors import InputError, Place, Problem, gathering, unknown
from ruleslawyer._support.files import write_text
from ruleslawyer._workbench.workspace import Listed

_open: dict[Listed, "OpenGame"] = {}


def opened(listed: Listed, cache: Cache) -> "OpenGame":
    stamp = stamp_of(listed)
    if listed not in _open or _open[listed].stamp != stamp:
        _open[listed] = OpenGame(listed, stamp, cache)
    return _open[listed]


def stamp_of(listed: Listed) -> str:
    """It changes whenever any of the game's files does."""
    return sha256(ascii([*_stamps(listed)]).encode()).hexdigest()[:16]


def _stamps(listed: Listed) -> Iterator[tuple[object, ...]]:
    for area in AREAS:
        for folder, inside, names in os.walk(listed.folders.folder(area)):
            inside[:] = sorted(name for name in inside if name != "__pycache__")
            for name in sorted(name for name in names if not name.startswith(".")):
                if os.path.exists(path := os.path.join(folder, name)):  # noqa: PTH110, PTH118
                    stat = os.stat(path)  # noqa: PTH116  (Path would double the time of a click)
                    yield path, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino


class OpenGame(SiteGame):
    """Its links lead to the workbench's pages, and it has no results until it is given some."""

    def __init__(self, listed: Listed, stamp: str, cache: Cache) -> None:
        self.listed, self.key, self.stamp, self._cache = listed, listed.key, stamp, cache
        self.unreadable: list[Problem] = []
        folders = listed.folders
        book = open_game(folders.game, folders.root) if listed.is_own else load_rulebook(folders)
        spec = book.spec
        unchecked = CheckResult(book.name, spec.title, "", spec.stand_ins, book.has_engine, (), ())
        super().__init__(RuleSet.of(book), unchecked, (), ())

    def link(self, page: str, anchor: str = "") -> str:
        if anchor in self.spec.clauses:
            return self._to("clauses.clause", id=anchor)
        if page in self.chapters:
            return self._to(
                "clauses.chapter", n=[*self.chapters].index(page), _anchor=anchor or None
            )
        if page in ("errata", "variants"):
            return self._to("errata.filed", id=anchor)
        if page == "questions":
            return self._to("questions.question", slug=anchor)
        return self._to("clauses.contents", _anchor=anchor or None)

    def _to(self, page: str, **values: object) -> str:
        return url_for(page, game=self.key, **values)  # type: ignore[arg-type]

    @cached_property
    def prose(self) -> ProseRenderer:
        return ProseRenderer(self)

    @cached_property
    def suite(self) -> list[Scenario]:
        """Empty if it can't be read, so that the rules still can be. `unreadable` then says why."""
        with gathering(self.unreadable):
            return suite_of(self.rules, self._cache)
        return []

    def scenarios_of(self, id: str) -> list[Scenario]:
        return [each for each in self.suite if id in each.tags]

    def address_of(self, place: Place) -> str:
        """A file and line within the project, for a page to send back."""
        root = self.book.folders.root
        path = place.path.relative_to(root) if place.path.is_relative_to(root) else place.path
        return f"{path.as_posix()}:{place.line}"

    def scenario_at(self, address: str) -> Scenario | None:
        return next((each for each in self.suite if self.address_of(each.place) == address), None)

    def chapter_of(self, id: str) -> Chapter:
        return self.chapters[self.clause_pages[id]]

    def name_of(self, id: str) -> str:
        return " ".join(filter(None, (self.numbers[id], self.spec.clauses[id].title))) or id

    @cached_property
    def ids_by_name(self) -> dict[str, str]:
        """In lower case: each clause's id, its number, its title, and those two together."""
        own = [*self.spec.clauses.values()][::-1]
        names = (lambda c: c.title, lambda c: self.numbers[c.id], lambda c: self.name_of(c.id))
        found = {name(c).casefold(): c.id for name in names for c in own}
        return {name: id for name, id in found.items() if name} | {
            c.id.casefold(): c.id for c in own
        }

    def clause_named(self, typed: str) -> str:
        if not (id := self.ids_by_name.get(typed.strip().casefold())):
            raise InputError(unknown("clause", typed, map(self.name_of, self.spec.clauses)))
        return id

    @cached_property
    def referring(self) -> dict[str, list[str]]:
        """The clauses, entries and chapters that cite each clause."""
        found = defaultdict[str, dict[str, None]](dict)
        for id, cited in citations(self.book.spec).items():
            for each in cited:
                found[each.clause][id] = None
        return {clause: [*ids] for clause, ids in found.items()}

    def passage(self, id: str) -> tuple[str, str]:
        """The name and the address of a clause, an entry or a chapter's introduction."""
        if id in self.spec.clauses:
            return self.name_of(id), self.clause_link(id)
        if id in self._entries:
            return self._entries[id][1].title, self.entry_link(*self._entries[id])
        page = next(page for page, chapter in self.chapters.items() if chapter.path.name == id)
        return self.chapters[page].title, self.link(page)

    def address_of_document(self, found: SearchDocument) -> str:
        if found["kind"] == "example":
            return f"{self.link('', found['clauses'][0])}#{found['id']}"
        if page := {"erratum": "errata", "variant": "errata", "question": "questions"}.get(
            found["kind"]
        ):
            return self.link(page, found["id"])
        is_listed = found["kind"] == "glossary" and found["id"] in self.spec.listed_terms
        return (
            self.link("", term_anchor(found["id"])) if is_listed else self.passage(found["id"])[1]
        )

    @cached_property
    def _entries(self) -> dict[str, tuple[Chapter, Entry]]:
        return {entry.id: (each, entry) for each in self.spec.chapters for entry in each.entries}

    @cached_property
    def unconfirmed(self) -> list[Problem]:
        return [*unconfirmed(self.book.spec)]

    def is_unconfirmed(self, id: str) -> bool:
        return any(each.place == self.spec.clauses[id].place for each in self.unconfirmed)

    def clauses_at(self, place: Place | None) -> list[str]:
        """Those that a line of any of the game's files is about."""
        own = self._lines.get(place.path, []) if place else []
        at = bisect_right(own, place.line, key=lambda each: each[0]) if place else 0
        return [id for _, ids in own[:at][-1:] for id in ids if id in self.spec.clauses]

    @cached_property
    def _lines(self) -> dict[Path, list[tuple[int, Sequence[str]]]]:
        found: list[tuple[Place, Sequence[str]]] = []
        found += ((clause.place, [clause.id]) for clause in self.spec.clauses.values())
        found += ((entry.place, ()) for _, entry in self._entries.values())
        found += ((source.rule.place, source.rule.clauses) for source in self.book.code.sources)
        found += ((Place(each.place.path), each.clauses) for each in self.questions)
        for each in (*self.errata, *self.variants):
            found.append((Place(each.amendment.document.path), each.clauses))
        found += ((each.place, clauses_of(each)) for each in self.suite)
        lines = defaultdict[Path, list[tuple[int, Sequence[str]]]](list)
        for place, ids in sorted(found, key=lambda each: each[0].line):
            lines[place.path].append((place.line, ids))
        return lines

    def path_of(self, draft: Draft, scratch: Path) -> Path:
        """A file to judge or play it from. Its folder is named for its text, so none goes stale."""
        filed, text = draft.path_in(self.book.folders.errata), draft.toml(self.book.name)
        path = scratch / sha256(f"{self.stamp}{text}".encode()).hexdigest()[:16] / filed.name
        if not path.exists():
            for beside in (filed.with_suffix(each) for each in (".py", ".feature") if draft.file):
                if beside.is_file():
                    write_text(path.with_name(beside.name), beside.read_bytes(), overwrite=True)
            write_text(path, text)
        return path
