"""The body of an errata sheet: each change once, with the old beside the new."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ruleslawyer._authoring.words import word_for
from ruleslawyer._checks.redlines import Redline, is_edited, redline
from ruleslawyer._engine.components import leaves
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.markdown import shown
from ruleslawyer._formats.model import Amendment, Erratum
from ruleslawyer._reports.text.layout import sentence
from ruleslawyer._site.errata_sheet import ErrataSheet, wording

#: What a row is about: "clause", "parameter", "reading" or "data", and then which one.
Subject = tuple[str | int, ...]


@dataclass(frozen=True)
class Row:
    was: str | None  # None if the earlier words aren't known to differ
    now: str
    clause: str = ""
    label: str = ""  # of what isn't a clause

    @cached_property
    def marked(self) -> Redline:
        return redline(self.clause, self.now if self.was is None else self.was, self.now)


@dataclass
class Change:
    """Errata that alter the same words are one change. A ruling has a title and no errata."""

    errata: list[Erratum]
    subjects: list[Subject]
    title: str = ""
    rows: list[Row] = field(default_factory=list)

    @property
    def is_inferred(self) -> bool:
        return any(each.earlier == "inferred" for each in self.errata)

    @property
    def note(self) -> str:
        """What stands for the old words, where it has none."""
        if all(each.earlier == "unknown" for each in self.errata) and self.rows:
            return "Not recorded."
        notes = dict.fromkeys(each.note for each in self.errata if each.note)
        return " ".join(notes) or "No other wording is recorded."


@dataclass(frozen=True)
class Section:
    id: str
    heading: str
    changes: list[Change]


def sections(sheet: ErrataSheet) -> list[Section]:
    """Every erratum of the sheet is in one change, and so is everything that differs."""
    book = sheet.new.book
    places = {id: n for n, id in enumerate(sheet.new.clauses)}
    rows = _clause_rows(sheet) | _other_rows(sheet) | data_rows(sheet.old, sheet.new)

    def changes(errata: Sequence[Erratum], is_variant: bool) -> list[Change]:
        own = [each for each in errata if each.is_variant == is_variant]
        own.sort(key=lambda each: [places.get(id, len(places)) for id in each.clauses[:1]])
        return [Change([each], [*filter(rows.__contains__, touched(each))]) for each in own]

    def touched(erratum: Erratum) -> Iterator[Subject]:
        for amendment in filter(None, (erratum.amendment, erratum.after)):
            yield from _subjects(sheet, amendment)

    def is_a_reminder(change: Change) -> bool:
        return not change.subjects and change.errata[0].earlier == "presentation"

    applied = changes(sheet.applied, False)
    found = [
        Section("errata", "Errata", [each for each in applied if not is_a_reminder(each)]),
        Section("withdrawn", "Errata that no longer apply", changes(sheet.withdrawn, False)),
        Section("variants", "Optional rules", changes(sheet.applied, True)),
        Section("dropped", "Optional rules that no longer apply", changes(sheet.withdrawn, True)),
    ]
    told = {each for section in found for change in section.changes for each in change.subjects}
    rulings = [
        Change([], [s for s in _ruled_on(sheet, slug) if s in rows and s not in told], q.title)
        for slug, q in book.questions.items()
        if ("reading", slug) in rows.keys() - told
    ]
    told.update(each for change in rulings for each in change.subjects)
    rest = [Change([], [each], "Also changed") for each in rows if each not in told]
    found += [Section("rulings", "Rulings", rulings), Section("rest", "Other changes", rest)]
    found = _filled(sheet, found, rows)
    found.append(Section("reminders", "Reminders", [*filter(is_a_reminder, applied)]))
    return [each for each in found if each.changes]


def data_rows(old: RuleSet, new: RuleSet) -> dict[Subject, Row]:
    was, now = (dict(leaves(each.component_data)) for each in (old, new))
    rows: dict[Subject, Row] = {}
    for keys in (keys for keys in was | now if was.get(keys) != now.get(keys)):
        *around, name = (str(key).replace("_", " ") for key in keys)
        label = sentence(", ".join(around)) + " (stand-in data)" * (
            keys[0] in new.book.spec.stand_ins
        )
        rows["data", *keys] = _value_row(name, was.get(keys), now.get(keys), label)
    return rows


def value_text(value: object) -> str:
    if isinstance(value, dict):
        return f"({'; '.join(f'{key}: {value_text(each)}' for key, each in value.items())})"
    if isinstance(value, list):
        return ", ".join(map(value_text, value)) or "none"
    return word_for(value)


def _clause_rows(sheet: ErrataSheet) -> dict[Subject, Row]:
    ids = {**sheet.new.clauses, **sheet.old.clauses}
    texts = ((id, wording(sheet.old, id), wording(sheet.new, id)) for id in ids)
    return {
        ("clause", id): Row(_plain(sheet.old, id), _plain(sheet.new, id), id)
        for id, was, now in texts
        if is_edited(was, now)
    }


def _other_rows(sheet: ErrataSheet) -> dict[Subject, Row]:
    old, new = sheet.old, sheet.new
    rows: dict[Subject, Row] = {}
    for name, now in new.parameters.items():
        clause = new.book.spec.parameters[name].clause
        if old.parameters[name] != now and not is_edited(*(wording(r, clause) for r in (old, new))):
            rows["parameter", name] = _value_row(name.replace("_", " "), old.parameters[name], now)
    for slug, question in new.book.questions.items():
        if old.reading_of(slug) != new.reading_of(slug):
            was, says = (question.readings[each.reading_of(slug)].text for each in (old, new))
            rows["reading", slug] = Row(was, says)
    return rows


def _subjects(sheet: ErrataSheet, amendment: Amendment) -> Iterator[Subject]:
    """All that it may alter."""
    spec = sheet.new.book.spec
    yield from (("clause", id) for id in (*amendment.text, *amendment.rules, *amendment.lifts))
    for name in amendment.set:
        yield from (("clause", spec.parameters[name].clause), ("parameter", name))
        yield from (("clause", c.id) for c in spec.clauses.values() if f"#{name})" in c.text)
    patched = [keys for keys, _ in leaves(amendment.components)]
    for subject in data_rows(sheet.old, sheet.new) if patched else ():
        if any(subject[1 : len(keys) + 1] == keys for keys in patched):
            yield subject
    for slug in amendment.readings:
        yield from _ruled_on(sheet, slug)


def _ruled_on(sheet: ErrataSheet, slug: str) -> Iterator[Subject]:
    yield "reading", slug
    readings = sheet.new.book.questions[slug].readings
    for rules in (sheet.old, sheet.new):
        yield from _subjects(sheet, readings[rules.reading_of(slug)].amendment)


def _filled(sheet: ErrataSheet, found: list[Section], rows: dict[Subject, Row]) -> list[Section]:
    """Gives each change its rows. One that rewords nothing shows its clauses as they now read."""
    for change in (each for section in found for each in section.changes):
        is_worded = any(kind != "parameter" for kind, *_ in change.subjects)
        if not is_worded and change.errata and change.errata[0] in sheet.applied:
            named = (("clause", id) for id in change.errata[0].clauses)
            change.subjects[:0] = [each for each in named if each not in rows]
    found = [replace(each, changes=_merged(each.changes)) for each in found]
    told: set[Subject] = set()
    for change in (each for section in found for each in section.changes):
        own = [each for each in dict.fromkeys(change.subjects) if each not in told]
        told.update(own)
        if any(kind == "clause" for kind, *_ in own):  # its words say what the reading does
            own = [each for each in own if each[0] != "reading"]
        for each in own:
            id = str(each[1])
            change.rows.append(rows.get(each) or Row(None, _plain(sheet.new, id), id))
    return found


def _merged(changes: list[Change]) -> list[Change]:
    merged: list[Change] = []
    for change in changes:
        first, *others = [*(e for e in merged if {*e.subjects} & {*change.subjects}), change]
        merged.append(change)
        for other in others:
            first.errata += other.errata
            first.subjects += other.subjects
        merged = [each for each in merged if not any(each is other for other in others)]
    return merged


def _plain(rules: RuleSet, id: str) -> str:
    text = wording(rules, id)
    own = (c for c in rules.book.spec.chapters if any(each.id == id for each in c.clauses))
    chapter = next(own, None)
    return shown(chapter.with_definitions(text) if chapter else text) or "No such rule."


def _value_row(name: str, was: object, now: object, label: str = "") -> Row:
    """Of two lists, only the items that were swapped, if some were."""
    if isinstance(was, list) and isinstance(now, list):
        old, new = (Counter(map(value_text, each)) for each in (was, now))
        if old - new and new - old:
            was, now = [*(old - new).elements()], [*(new - old).elements()]
    was, now = (("off", "on")[each] if isinstance(each, bool) else each for each in (was, now))
    before, after = (f"{sentence(name)}: {value_text(each)}" for each in (was, now))
    return Row(before, after, label=label)
