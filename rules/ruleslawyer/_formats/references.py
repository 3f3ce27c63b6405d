"""Finds where a book's text cites a rule by its number, and which rule that is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ruleslawyer._formats.model import Clause, Span
from ruleslawyer._formats.numbers import LABELS, LETTERED, NUMBER, is_number, key_of, shape_of

_CANDIDATE = re.compile(
    rf"(?<![0-9A-Za-z_À-ɏ.$£€/#+])(?P<number>{NUMBER})(?![%°/]|,\d{{3}}\b)"
    r"(?:[-–](?P<end>[a-z]{1,2}|\.?\d{1,3})(?!\w|\.\d))?"
)
_LABEL = re.compile(rf"(?<!\w)({LABELS})(?:\s+|(?<=§))$")
_POINTER = re.compile(r"(?i)\b(?:see|see also|cf\.?|exception:?|reference:?)\s*$")
_PREPOSITION = re.compile(r"(?i)\b(?:as|by|from|in|of|per|to|under|with)\s+$")
_VERSION = re.compile(r"(?i)\b(?:v|ver|version|edition|fig|figure|table)\.?\s*$")
_IN_A_LIST = re.compile(r"\s*(?:[,;]\s*)?(?:(?:and|or|to|through|&|[-–])\s*)?")
_UNIT = re.compile(
    r"""(?i)["″×]|\s?(?:x|[cmk]?m|k?g|in\.|inch(?:es)?|f(?:ee)?t|times|(?:hour|minute|second|point"""
    r"|percent|hex|turn|space|vp|mp|mile|day|damage|coin)(?:e?s)?)(?!\w)"
)


@dataclass(frozen=True)
class Reference:
    number: str  # as it is written, but whole: 601.2c for the end of 601.2a-c
    clause: str  # the id of the rule that it names, if there is one
    start: int  # in its span
    end: int


class Numbering:
    """The numbers of one book."""

    def __init__(self, clauses: Iterable[Clause]) -> None:
        own = [each for each in clauses if each.number]
        numbered = [(each.number, each.id) for each in own]
        self._texts = {each.id: each.text for each in own}
        self._written = dict(reversed(numbered))
        self._keyed = {key_of(number): id for number, id in reversed(numbered)}
        self._within_letters = {key[1:] for key in self._keyed if key[0] >= LETTERED}
        self._shapes = {shape_of(number) for number, _ in numbered}
        chapters = [*dict.fromkeys(key_of(number)[0] for number, _ in numbered)]
        self._digits = max((len(str(each)) for each in chapters if each < LETTERED), default=0)
        self._appendices = {
            place: each for place, each in enumerate(chapters, 1) if place not in chapters
        }

    def clause(self, number: str) -> str:
        """An appendix also answers to its place among the chapters, as 21.3 may be G.3."""
        if number in self._written or not is_number(number):
            return self._written.get(number, "")
        first, *rest = key = key_of(number)
        appendix = self._appendices.get(first, 0) if rest else 0
        by_place = self._keyed.get((appendix, *rest), "") if appendix >= LETTERED else ""
        return self._keyed.get(key, by_place) or self._with_the_item(number)

    def item(self, number: str) -> int:
        """Which item of a list in its rule it names, or 0 for the whole rule."""
        key = key_of(number)
        return key[-1] if key not in self._keyed and self._with_the_item(number) else 0

    def _with_the_item(self, number: str) -> str:
        """4.2(b) or 4.2.3 may be an item of a list in rule 4.2."""
        id = self._keyed.get(key_of(number)[:-1], "")
        last = re.findall(r"\d+|[A-Za-z]+|\+", number)[-1]
        item = rf"(?m)^[-> ]*\(?{re.escape(last)}\\?[.)] "
        return id if id and re.search(item, self._texts[id]) else ""

    def within(self, span: Span) -> Iterator[Reference]:
        if span.kind == "link" and span.target[:1] == "#" and is_number(span.target[1:]):
            yield Reference(span.target[1:], self.clause(span.target[1:]), 0, len(span.text))
        elif span.kind == "text":
            yield from self.in_text(span.text)

    def in_text(self, text: str) -> Iterator[Reference]:
        last: Reference | None = None
        is_plural = False
        for found in _CANDIDATE.finditer(text) if self._written else ():
            number, (start, end) = found["number"], found.span("number")
            before, after = text[max(0, start - 24) : start], text[end : end + 12]
            label = _LABEL.search(before)
            is_listed = bool(last and _IN_A_LIST.fullmatch(text, last.end, start))
            if number.isdigit() or number.isalpha():
                is_cited = bool(label and self._could_be(number)) or (is_listed and is_plural)
                if number.isalpha() and not self.clause(number):  # it may be just a word
                    is_named = label and label[1].lower() in ("appendix", "article", "section")
                    is_cited = bool(is_named and "A" in self._shapes)
            else:
                is_cited = self._is_cited(number, before, after, bool(label) or is_listed)
            if is_cited and (label or not _UNIT.match(after)):
                is_plural = label[1].endswith(("s", "§§")) if label else is_listed and is_plural
                is_plural = is_plural and number.isalnum()
                yield (last := Reference(number, self.clause(number), start, end))
                if (tail := found["end"]) and (stem := _less_its_last_part(number, tail)):
                    yield (last := Reference(stem, self.clause(stem), *found.span("end")))

    def _is_cited(self, number: str, before: str, after: str, is_labelled: bool) -> bool:
        """For a number with several parts, which could also be a measure or the name of a hex."""
        if _VERSION.search(before) or not self._could_be(number):
            return False
        is_first = not before and "." in number and not after.lstrip(".: ")[:1].islower()
        is_pointed_at = is_labelled or is_first or bool(_POINTER.search(before))
        is_bracketed = before[-1:] in "([（" and bool(before) and not after.startswith(" ")
        if not self.clause(number):
            is_unmistakable = "." in number and len(key_of(number)) > 2
            is_familiar = shape_of(number) in self._shapes and not re.search(r"\dx\d", number)
            if not self._digits and key_of(number) in self._within_letters:  # as 1.1 is for B1.1
                return False
            is_pointed_at = is_pointed_at and (is_labelled or is_familiar or "." in number)
            return is_pointed_at or (is_familiar and (is_unmistakable or is_bracketed))
        if is_pointed_at or is_bracketed or len(key_of(number)) > 2:
            return True
        is_in_a_phrase = after[:1] == " " and after[1:2].islower()
        return "." in number and (not is_in_a_phrase or bool(_PREPOSITION.search(before)))

    def _could_be(self, number: str) -> bool:
        """Rule 704.5 in a book of ten chapters is another book's."""
        first = key_of(number)[0]
        return first >= LETTERED or 0 < len(str(first)) <= max(self._digits, 2)


def _less_its_last_part(number: str, tail: str) -> str:
    """The end of a range such as 601.2a-c, 119.9-10 or 3.4.1-.2."""
    stem = re.sub("[a-z]+$" if tail.isalpha() else r"\d+$", "", number)
    return stem + tail.lstrip(".") if stem != number else ""
