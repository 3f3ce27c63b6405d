"""Divides a book into its sections, by its numbers where it has them and else by its headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile, zip_longest

from ruleslawyer._formats.model import ChapterKind
from ruleslawyer._formats.numbers import LABELS, is_under, key_of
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
from ruleslawyer._importing.named_lists import kind_of, named_lists
from ruleslawyer._importing.rule_numbers import Candidate, candidates, rules_among
from ruleslawyer._support.text import quoted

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


def sections_of(book: Manuscript) -> list[Section]:
    book.blocks = [each for block in book.blocks for each in _rules_in_a_table(block)]
    drop_contents(book)
    _take_bold_lines_for_headings(book)
    lists = [*named_lists(book.blocks)]
    citing = {block for each in lists for block in each.citing}
    found = [each for each in candidates(book.blocks) if each.block not in citing]
    numbered = {each.block: each for each in rules_among(found, book.blocks)}
    for each in found if numbered else ():
        if "." in each.number and each.block not in numbered:
            book.remarks.append(
                f"{quoted(each.block.text)} begins with a number, but was kept as text."
            )
    book.left_out["words before numbers"] += (e.label for e in numbered.values() if e.label)
    sections = _divided(book, numbered, {each.heading: each.kind for each in lists})
    return _without_the_title(_nested([*sections]), book)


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


def _divided(
    book: Manuscript, numbered: dict[Block, Candidate], kinds: dict[Block, ChapterKind]
) -> Iterator[Section]:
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
        elif is_heading and (block in kinds or not (under and block.level > under)):
            own = Section("", block.text, block.level, [*block.anchors])
            own.blocks += _pictures_of(block)
            under = block.level if block in kinds else 0
        else:
            own.blocks.append(block)
            own.anchors += block.anchors
            continue
        own.kind = kinds.get(block, "rules")
        yield own


def _rule(block: Block, number: str) -> Section:
    """Its title is all of a short line, or the bold words that it starts with."""
    own = Section(number, "", block.level or _BODY, [*block.anchors])
    block = replace(block, is_item=False, indent=0)
    bold = text_of(takewhile(lambda run: run.bold or not run.text.strip(), block.runs)).strip()
    is_a_heading = block.kind == "heading" and len(block.text.split()) <= 12
    is_a_line = is_like_a_title(block.text.removesuffix("." * _is_in_title_case(block.text)))
    cites = re.search(rf"\d\.\d|\?$|(?:{LABELS}) \w*\d", block.text) or any(
        run.link for run in block.runs
    )
    if is_a_heading or (is_a_line and not cites):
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


def _is_in_title_case(text: str) -> bool:
    words = text.split()
    return len(words) <= 6 and all(w[0].isupper() or w in _SLIGHT for w in words)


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
    for own, following in zip_longest(rest, rest[1:]):
        is_bare = own.number and not own.blocks and not (following and following.depth > own.depth)
        if is_bare and not _is_in_title_case(own.title):  # a short rule, and no heading
            own.title, own.blocks = "", [Block("paragraph", [Run(own.title)])]
    return [front] * bool(front.blocks) + rest


def _without_the_title(sections: list[Section], book: Manuscript) -> list[Section]:
    """A heading with nearly the whole book beneath it is the book's title, and not a chapter."""
    starts = [n for n, each in enumerate(sections) if not each.depth]
    for start, end in zip(starts, [*starts[1:], len(sections)], strict=True):
        own = sections[start]
        beneath = sections[start + 1 : end]
        is_title = not own.number and own.kind == "rules" and start < 4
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
