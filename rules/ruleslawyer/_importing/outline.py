"""Divides a book into its sections, by its numbers where it has them and else by its headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ruleslawyer._formats.model import ChapterKind
from ruleslawyer._formats.numbers import is_under, key_of
from ruleslawyer._importing.blocks import (
    LEADING_NUMBER,
    Block,
    Manuscript,
    Run,
    is_like_a_title,
    text_of,
    tidied,
)
from ruleslawyer._importing.contents import drop_contents
from ruleslawyer._importing.rule_numbers import Candidate, candidates, rules_among
from ruleslawyer._support.text import quoted

_KINDS: dict[ChapterKind, str] = {
    "glossary": r"(?:\w+ )?glossary\b.*|definitions|terminology"
    r"|(?:key|game) terms(?: (?:and|&) index)?",
    "faq": r"(?:.* )?f\.?a\.?q\.?s?\b.*|(?:frequently asked|common) questions.*|q ?(?:&|and) ?a"
    r"|questions (?:and|&) answers",
    "errata": r"(?:\w+ )?errata\b.*|corrections|change ?log|(?:revision|version) history"
    r"|changes (?:from|since) .*",
}
_SLIGHT = ("a", "an", "and", "for", "in", "of", "on", "or", "the", "to", "with", "&")
_BODY = 99  # the level of a rule that is a paragraph, below that of any heading
_OUTSIDE_THE_RULES = re.compile(r"(?i)credits|index|introduction|acknowledge?ments")


@dataclass(eq=False)
class Section:
    number: str
    title: str
    level: int
    anchors: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    depth: int = 0
    kind: ChapterKind = "rules"  # of the chapter that it begins or is in
    is_entry: bool = False
    id: str = ""


def kind_of(title: str) -> ChapterKind:
    kinds = (kind for kind, form in _KINDS.items() if re.fullmatch(form, title.strip(": "), re.I))
    return next(kinds, "rules") if len(title) < 80 else "rules"


def sections_of(book: Manuscript) -> list[Section]:
    book.blocks = [each for block in book.blocks for each in _rules_in_a_table(block)]
    drop_contents(book)
    _take_bold_lines_for_headings(book)
    found = [*candidates(book.blocks)]
    cited = {*_cited_in_lists(book.blocks, found)}
    numbered = {e.block: e for e in rules_among([e for e in found if e not in cited], book.blocks)}
    for each in found if numbered else ():
        if "." in each.number and each.block not in numbered and each not in cited:
            book.remarks.append(
                f"{quoted(each.block.text)} begins with a number, but was kept as text."
            )
    book.left_out["words before numbers"] += (e.label for e in numbered.values() if e.label)
    return _without_the_title(_nested([*_divided(book, numbered)]), book)


def _rules_in_a_table(block: Block) -> list[Block]:
    """A table with a rule's number and its text in each row."""
    firsts = [LEADING_NUMBER.fullmatch(text_of(row[0])) for row in block.rows if len(row) == 2]
    is_wordy = len(block.text) > 40 * len(block.rows)
    if not is_wordy or sum(bool(f and "." in f["number"]) for f in firsts) <= len(block.rows) / 2:
        return [block]
    rows = (tidied(run for cell in row for run in (*cell, Run(" "))) for row in block.rows)
    return [Block("paragraph", runs) for runs in rows if runs]


def _take_bold_lines_for_headings(book: Manuscript) -> None:
    """Many Word files and web pages have no other kind."""
    has_headings = sum(block.kind == "heading" for block in book.blocks) > 2
    for at, block in enumerate(book.blocks):
        if block.kind == "paragraph" and is_like_a_title(block.text) and not block.is_aside:
            is_bold = all(run.bold for run in block.runs if any(map(str.isalpha, run.text)))
            is_named = kind_of(block.text) != "rules" or _OUTSIDE_THE_RULES.fullmatch(block.text)
            is_bulleted = block.is_item and not LEADING_NUMBER.match(block.text)
            if not has_headings and not is_bulleted and (is_bold or is_named):
                level = 7 if block.text.isupper() or is_named else 8
                book.blocks[at] = replace(
                    block, kind="heading", level=level, indent=0, is_item=False
                )


def _cited_in_lists(blocks: list[Block], found: list[Candidate]) -> Iterator[Candidate]:
    """In an FAQ or a list of errata, a number that begins a line cites a rule."""
    by_block, within = {each.block: each for each in found}, None
    own: Candidate | None = None
    highest: tuple[int, ...] = ()
    for block in blocks:
        each = by_block.get(block)
        title = block.text[each.end :] if each else block.text
        if block.kind == "heading" and within and block.level <= within.level:
            within = None
        if block.kind == "heading" and not within and kind_of(title) != "rules":
            within, own = block, each
        elif each and within:
            is_its_own = own and is_under(each.key, own.key)
            is_a_new_rule = (
                not each.is_single and each.key > highest and kind_of(within.text) == "glossary"
            )
            if is_a_new_rule or (own and not own.is_single and each.key > own.key):
                within = None
            elif not is_its_own:
                yield each
        if each and not within and not each.is_single:
            highest = max(highest, each.key)


def _divided(book: Manuscript, numbered: dict[Block, Candidate]) -> Iterator[Section]:
    yield (own := Section("", "", 0))
    under = 0  # the level of the numbered or named heading that the text is beneath
    for block in book.blocks:
        found = numbered.get(block)
        is_heading = block.kind == "heading" and not block.is_aside
        if found or block.number:
            own = _rule(
                block.between(found.end) if found else block,
                found.number if found else block.number,
            )
            under = own.level
        elif is_heading and not (under and block.level > under):
            own = Section("", block.text, block.level, [*block.anchors])
            own.blocks += _pictures_of(block)
            under = block.level if kind_of(block.text) != "rules" else 0
        else:
            own.blocks.append(block)
            own.anchors += block.anchors
            continue
        yield own


def _rule(block: Block, number: str) -> Section:
    """Its title is all of a short line, or the bold words that it starts with."""
    own = Section(number, "", block.level or _BODY, [*block.anchors])
    block = replace(block, is_item=False, indent=0)
    bold = text_of(takewhile(lambda run: run.bold or not run.text.strip(), block.runs)).strip()
    words = block.text.split()
    is_a_heading = block.kind == "heading" and len(words) <= 12
    is_in_title_case = 0 < len(words) <= 6 and all(w[0].isupper() or w in _SLIGHT for w in words)
    is_a_line = is_like_a_title(block.text.removesuffix("." * is_in_title_case))
    if is_a_heading or (is_a_line and not block.text.endswith("?")):
        own.title, own.blocks = block.text, _pictures_of(block)
    elif (
        bold and len(bold) < 80 and (bold[-1] in ".:" or block.text[len(bold) :][:1] in (".", ":"))
    ):
        rest = block.between(len(bold) + (bold[-1] not in ".:"))
        own.title, own.blocks = bold, [replace(rest, kind="paragraph")] * bool(rest.runs)
    elif block.runs:
        own.blocks = [replace(block, kind="paragraph")]
    if not own.title.endswith(("..", "etc.")):
        own.title = own.title.rstrip(".: ")
    return own


def _pictures_of(block: Block) -> list[Block]:
    pictures = [run for run in block.runs if run.picture]
    return [Block("paragraph", pictures)] if pictures else []


def _nested(sections: list[Section]) -> list[Section]:
    front, *rest = sections
    open_: list[Section] = []
    for own in rest:
        key = key_of(own.number) if own.number else None
        above = [
            n for n, e in enumerate(open_) if key and e.number and is_under(key, key_of(e.number))
        ]
        while open_ and not above and (open_[-1].level >= own.level or (key and open_[-1].number)):
            open_.pop()
        own.depth = above[-1] + 1 if above else len(open_)
        open_[own.depth :] = [own]
    return [front] * bool(front.blocks) + rest


def _without_the_title(sections: list[Section], book: Manuscript) -> list[Section]:
    """A heading with nearly the whole book beneath it is the book's title, and not a chapter."""
    starts = [n for n, each in enumerate(sections) if not each.depth]
    for start, end in zip(starts, [*starts[1:], len(sections)], strict=True):
        own = sections[start]
        beneath = sections[start + 1 : end]
        is_title = not own.number and kind_of(own.title) == "rules" and start < 4
        if (
            is_title
            and len(beneath) > 0.7 * len(sections)
            and any(e.depth > 1 or e.title for e in beneath)
        ):
            book.title = book.title or own.title
            for each in beneath:
                each.depth -= 1
            return _without_the_title(sections, book)
    return sections
