"""Finds a book's glossary, its FAQ and its list of errata, by their titles."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ruleslawyer._formats.model import ChapterKind
from ruleslawyer._formats.numbers import is_under, key_of
from ruleslawyer._importing.blocks import LEADING_NUMBER, Block, leading_number

_TITLES: dict[ChapterKind, str] = {
    "glossary": r"(?:\w+ )?glossary\b.*|definitions|terminology"
    r"|(?:key|game) terms(?: (?:and|&) index)?",
    "faq": r"(?:.* )?f\.?a\.?q\.?s?\b.*|(?:frequently asked|common) questions.*|q ?(?:&|and) ?a"
    r"|questions (?:and|&) answers",
    "errata": r"(?:\w+ )?errata\b.*|corrections|change ?log|(?:revision|version) history"
    r"|changes (?:from|since) .*",
}


class NamedList(NamedTuple):
    heading: Block
    kind: ChapterKind
    citing: list[Block]  # those in it that begin with the number of the rule that they are about


def kind_of(title: str) -> ChapterKind:
    kinds = (kind for kind, form in _TITLES.items() if re.fullmatch(form, title.strip(": "), re.I))
    return next(kinds, "rules") if len(title) < 80 else "rules"


def named_lists(blocks: Sequence[Block]) -> Iterator[NamedList]:
    size = sum(len(block.text) for block in blocks)
    for at, heading in enumerate(blocks):
        number = _number_of(heading) if heading.kind == "heading" else ""
        found = LEADING_NUMBER.match(heading.text) if number else None
        title = heading.text[found.end() :] if found else heading.text
        if heading.kind != "heading" or (kind := kind_of(title)) == "rules":
            continue
        own = [*_beneath(heading, number, blocks[at + 1 :])]
        # A rules reference is nearly all "glossary", and a chapter of rules may be "Corrections".
        has_its_own = any(block.kind == "heading" for block in own)
        if kind == "glossary" and has_its_own and sum(len(e.text) for e in own) > 0.4 * size:
            continue
        if kind == "errata" and number[:1].isdigit() and "errata" not in title.lower():
            continue
        numbers = ((block, _number_of(block)) for block in own)
        citing = [
            b for b, n in numbers if n and not (number and is_under(key_of(n), key_of(number)))
        ]
        yield NamedList(heading, kind, citing)


def _beneath(heading: Block, number: str, following: Sequence[Block]) -> Iterator[Block]:
    for block in following:
        if block.kind == "heading" and block.level <= heading.level:
            return
        if "." in number and "." in (later := _number_of(block)):
            key, own = key_of(later), key_of(number)
            if key > own and not is_under(key, own):
                return
        yield block


def _number_of(block: Block) -> str:
    found = leading_number(block.text)
    return block.number or (found["number"] if found else "")
