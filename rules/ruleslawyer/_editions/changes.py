"""What a new edition changes in a rulebook's words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ruleslawyer._checks.redlines import Redline, redline
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._editions.edition import Edition, Passage
from ruleslawyer._editions.pairing import PrintedRule, paired
from ruleslawyer._formats.chapter_links import in_words
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.numbers import key_of
from ruleslawyer._support.errors import Place
from ruleslawyer._support.text import plain

_OTHER_NUMBERS = "hundred once twice half double triple dozen first second third fourth fifth"
_NUMBER_WORDS = [*map(in_words, (*range(20), *range(20, 100, 10))), *_OTHER_NUMBERS.split()]
_HINTS = {
    "a number": rf"[-+<>≤≥=]* ?\d+(?:[-/.]\d+)*|\b(?:{'|'.join(_NUMBER_WORDS)})\b",
    "a negation": r"\b(?:no|not|never|none|nothing|neither|nor|without|unless|cannot)\b|n't\b",
    "may, must or cannot": r"\b(?:may|must|can|cannot|can't|shall|should|optional(?:ly)?)\b",
}


@dataclass(frozen=True)
class RulePair:
    """One rule, heading or section. Its number is None in the edition that lacks it."""

    old: str | None
    new: str | None
    reworded: bool = False
    moved: bool = False  # it has another number or, if it has none, stands under another heading
    old_id: str | None = None
    new_id: str | None = None
    title: str = ""
    redline: Redline | None = None  # unless its words are the same
    touches: tuple[str, ...] = ()  # signs that its meaning may have changed
    play: str = ""  # what the engines show


@dataclass(frozen=True)
class StaleReference:
    """A number that a new edition still cites, though it is no longer that of the same rule."""

    number: str
    cited_by: str
    place: Place
    meant: str  # the title or the first words of the rule that it named
    now_at: str | None  # that rule's new number
    names: str | None  # the rule that it names now


@dataclass(frozen=True)
class EntryChange:
    kind: str
    title: str
    redline: Redline


@dataclass(frozen=True)
class EditionChanges:
    old: str
    new: str
    title: str
    rules: tuple[RulePair, ...]  # in the new edition's order, with each lost rule where it was
    references: tuple[StaleReference, ...]
    entries: tuple[EntryChange, ...]  # of the glossary, the FAQ and the list of errata
    play: Comparison | None = None
    note: str = ""  # why engines weren't compared

    @property
    def reworded(self) -> list[RulePair]:
        return sorted((each for each in self.rules if each.reworded), key=lambda e: not e.touches)

    @property
    def moved(self) -> list[RulePair]:
        return [each for each in self.rules if each.moved]

    @property
    def added(self) -> list[RulePair]:
        return [each for each in self.rules if each.old is None]

    @property
    def removed(self) -> list[RulePair]:
        return [each for each in self.rules if each.new is None]

    @property
    def unchanged(self) -> int:
        return sum(not (each.redline or each.moved) for each in self.rules)


#: An editor's word on some rules of a new edition: the id of each, and of the old rule or "".
Corrections = Mapping[str, str]
NO_CORRECTIONS: Corrections = {}


def changes_between(
    old: Spec, new: Spec, names: tuple[str, str], corrections: Corrections = NO_CORRECTIONS
) -> EditionChanges:
    editions = _Editions(Edition(old), Edition(new), corrections)
    rules, references = tuple(editions.rules()), tuple(editions.references())
    return EditionChanges(
        names[0], names[1], new.title, rules, references, tuple(editions.entries())
    )


class _Editions:
    def __init__(self, old: Edition, new: Edition, corrections: Corrections) -> None:
        self.old, self.new = old, new
        # An id that someone chose is the rule's for good. An imported one only echoes its words.
        is_chosen = not any(c.imported for each in (old, new) for c in each.spec.chapters)
        by_id = {rule.id: rule for rule in new.rules} if is_chosen else {}
        by_id = {id: rule for id, rule in by_id.items() if id not in corrections}
        by_id |= {corrections[rule.id]: rule for rule in new.rules if corrections.get(rule.id)}
        given = {rule: by_id[rule.id] for rule in old.rules if rule.id in by_id}
        pairs = paired(old.rules, new.rules, given).items()
        self.pairs = {was: now for was, now in pairs if corrections.get(now.id) != ""}
        self.became = {was.id: now.id for was, now in self.pairs.items()}

    def rules(self) -> Iterator[RulePair]:
        lost, at = defaultdict[int, list[PrintedRule]](list), -1
        for rule in self.old.rules:
            at = self.pairs[rule].at if rule in self.pairs else at
            lost[at] += [rule] * (rule not in self.pairs)
        earlier = {now: was for was, now in self.pairs.items()}
        yield from map(self._removed, lost[-1])
        for now in self.new.rules:
            yield self._kept(earlier[now], now) if now in earlier else self._added(now)
            yield from map(self._removed, lost[now.at])

    def _removed(self, was: PrintedRule) -> RulePair:
        title = self.old.spec.clauses[was.id].title
        cut = redline(was.number, self.old.text(was.id), "")
        return RulePair(was.number, None, old_id=was.id, title=title, redline=cut)

    def _added(self, now: PrintedRule) -> RulePair:
        title = self.new.spec.clauses[now.id].title
        added = redline(now.number, "", self.new.text(now.id))
        return RulePair(None, now.number, new_id=now.id, title=title, redline=added)

    def _kept(self, was: PrintedRule, now: PrintedRule) -> RulePair:
        words = self._renumbered(self.old.passages[was.id], self.new.passages[now.id])
        marked = _marked(now.number, self.old.text(was.id, words), self.new.text(now.id))
        before, after = self.old.spec.numbers[was.id], self.new.spec.numbers[now.id]
        if before or after:
            is_moved = not (before and after and key_of(before) == key_of(after))
        else:
            is_moved = (was.parent and self.pairs.get(was.parent)) is not now.parent
        touches = _touches(_masked(self.old, was.id), _masked(self.new, now.id)) if marked else ()
        title = self.new.spec.clauses[now.id].title
        return RulePair(
            was.number, now.number, bool(marked), is_moved, was.id, now.id, title, marked, touches
        )

    def references(self) -> Iterator[StaleReference]:
        citing = [(was, now, self.new.label(now)) for was, now in self.became.items()]
        earlier = self.old.entries()
        for key, (chapter, entry) in self.new.entries().items():
            if key in earlier:
                what = {"faq": "FAQ", "errata": "Erratum"}.get(chapter.kind, "Glossary")
                citing.append((earlier[key][1].id, entry.id, f"{what}: {entry.title}"))
        for was, now, name in citing:
            meant = {e.number: e.clause for e in self.old.passages[was].cited if e.clause}
            cited = self.new.passages[now].cited
            # In "4.2 and 4.3", renumbered to "4.3 and 4.4", the 4.3 is not the same reference.
            followed = {self.became.get(id) for id in meant.values()}
            for each in {each.number: each for each in cited}.values():
                if each.number in meant and not (each.clause and each.clause in followed):
                    id = self.became.get(meant[each.number])
                    now_at = self.new.label(id) if id else None
                    names = _gist(self.new, each.clause) if each.clause else None
                    yield StaleReference(
                        each.number,
                        name,
                        each.place,
                        _gist(self.old, meant[each.number]),
                        now_at,
                        names,
                    )

    def entries(self) -> Iterator[EntryChange]:
        was, now = self.old.entries(), self.new.entries()
        nothing = Passage([""], [])
        for key, (chapter, entry) in {**was, **now}.items():
            old = self.old.passages[was[key][1].id] if key in was else nothing
            new = self.new.passages[entry.id] if key in now else nothing
            if marked := _marked(entry.title, self._renumbered(old, new), str(new)):
                yield EntryChange(chapter.kind, entry.title, marked)

    def _renumbered(self, old: Passage, new: Passage) -> str:
        """The old words, with the new number for each reference that merely follows its rule."""
        parts, waiting = [*old.parts], dict(enumerate(new.cited))
        for at, each in enumerate(old.cited):
            # A reference to an item of a rule's list has to name the same item.
            meant = self.became.get(each.clause), self.old.numbering.item(each.number)
            same = [
                n
                for n, e in waiting.items()
                if (e.clause, self.new.numbering.item(e.number)) == meant
            ]
            if same:
                del waiting[nearest := min(same, key=lambda n: abs(n - at))]
                parts[2 * at + 1] = new.parts[2 * nearest + 1]
        return str(Passage(parts, []))


def _masked(edition: Edition, id: str) -> str:
    """Less its references, whose numbers are no quantities."""
    return plain(edition.text(id, " ".join(edition.passages[id].parts[::2]))).lower()


def _marked(name: str, old: str, new: str) -> Redline | None:
    return (
        redline(name, plain(old), plain(new)) if old != new and plain(old) != plain(new) else None
    )


def _touches(old: str, new: str) -> tuple[str, ...]:
    return tuple(h for h, form in _HINTS.items() if re.findall(form, old) != re.findall(form, new))


def _gist(edition: Edition, id: str) -> str:
    words = str(edition.passages[id]).split()
    return edition.spec.clauses[id].title or " ".join(words[:8]) + "…" * (len(words) > 8)


def renumbering(result: EditionChanges) -> Iterator[tuple[RulePair, int]]:
    """Each rule that has moved, and how many beneath it only moved with it."""
    head, count = None, 0
    for each in result.moved:
        if head and (rest := _after(each.old, head.old)) and rest == _after(each.new, head.new):
            count += 1
            continue
        yield from [(head, count)] if head else []
        head, count = each, 0
    yield from [(head, count)] if head else []


def _after(number: str | None, stem: str | None) -> str:
    rest = str(number).removeprefix(str(stem))
    return rest if rest != number and not rest[:1].isdigit() else ""
