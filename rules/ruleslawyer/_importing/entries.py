"""Divides a glossary into its terms, an FAQ into its questions, and a list of errata into items."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from ruleslawyer._formats.model import ChapterKind
from ruleslawyer._formats.numbers import NUMBER
from ruleslawyer._importing.blocks import (
    ANSWER,
    QUESTION,
    Block,
    Manuscript,
    Run,
    is_like_a_title,
    text_of,
    tidied,
)
from ruleslawyer._importing.outline import Section

_DEFINITION = re.compile(r"(?P<term>[^\W\d][^.:—–]{0,40}?)\s*(?::|—|\s[–-])\s*(?=\S)")
_ANSWERED = re.compile(rf"(?<=[?)])\s+(?={ANSWER.pattern})")
_ASKED = re.compile(r"""(?:[^.?]|\.(?! [A-Z])){1,250}\?["”’]?(?: ?[(\[][^()]{1,40}[)\]]$)?""")
_CITING = re.compile(rf"\W*(?:(?:Rule|Page|Section) |(?=\w+\.\w|\d)){NUMBER}")
_LABELS = "Q and A before questions and answers"


def with_entries(sections: list[Section], book: Manuscript) -> Iterator[Section]:
    """Each such list becomes a chapter. Numbered ones stay where they are, as rules."""
    kind: ChapterKind = "rules"
    for own, following in zip(sections, [*sections[1:], None], strict=True):
        kind = "rules" if not own.depth else kind
        named, has_children = own.kind, bool(following and following.depth > own.depth)
        is_last = not following or not following.depth or following.kind != "rules"
        if named != "rules" and (not own.depth or (not own.number and is_last)):
            introduction, entries = _split(own.blocks, named, book)
            if entries or has_children:
                own.depth, own.blocks, own.kind, kind = 0, introduction, named, named
                yield from (own, *entries)
                continue
        own.kind = kind
        if (
            kind == "glossary"
            and not own.title
            and own.blocks
            and (term := _term(own.blocks[0]))[0]
        ):
            own.title, own.blocks[:1] = term
        yield own


def _split(
    blocks: list[Block], kind: ChapterKind, book: Manuscript
) -> tuple[list[Block], list[Section]]:
    introduction, entries = list[Block](), list[Section]()
    has_headings = any(block.kind in ("heading", "term") for block in blocks)
    rows = (each for block in blocks for each in ([block] if kind == "errata" else _rows(block)))
    for block in rows:
        if block.kind in ("heading", "term"):
            found = _less_its_label(block, QUESTION, book).text, list[Block]()
        elif kind == "faq":
            is_awaited = bool(entries and not entries[-1].blocks and entries[-1].title[-1] == "?")
            found = _question(block, is_awaited, book)
        elif kind == "errata":
            found = _erratum(block, entries, has_headings)
        else:
            found = ("", []) if has_headings else _term(block)
        if found[0]:
            entries.append(
                Section("", found[0], 0, blocks=found[1], depth=1, kind=kind, is_entry=True)
            )
        else:
            body = _less_its_label(block, ANSWER, book) if kind == "faq" else block
            (entries[-1].blocks if entries else introduction).append(body)
    return introduction, entries


def _rows(block: Block) -> Iterator[Block]:
    """A table with a term or a question at the start of each row."""
    first = text_of(block.rows[0][0]).lower() if block.rows and block.rows[0] else ""
    is_headed = first in ("term", "word", "keyword", "question", "q")
    is_wordy = all(len(row) == 2 and " " in text_of(row[1]) for row in block.rows)
    if not block.rows or not (is_headed or is_wordy):
        yield block
    else:
        for n, row in enumerate(filter(None, block.rows)):
            rest = tidied(run for cell in row[1:] for run in (*cell, Run(" ")))
            if is_headed and not n:
                yield Block("paragraph", [*row[0], Run(": "), *rest], is_aside=True)
            else:
                yield from (Block("term", row[0]), Block("paragraph", rest))


def _less_its_label(block: Block, label: re.Pattern[str], book: Manuscript) -> Block:
    if block.rows or not (found := label.match(block.text)):
        return block
    book.left_out[_LABELS].append(found[0].strip())
    return _unlisted(block.between(found.end()))


def _question(block: Block, is_awaited: bool, book: Manuscript) -> tuple[str, list[Block]]:
    """Its answer may follow on the same line. An answer that `is_awaited` may ask something too."""
    label = QUESTION.match(block.text)
    bold = text_of(takewhile(lambda run: run.bold or run.italic, block.runs)).strip()
    answer, asked = _ANSWERED.search(block.text), _ASKED.match(block.text)
    if block.kind != "paragraph" or block.is_aside or ANSWER.match(block.text):
        return "", []
    if not label and (is_awaited or not (asked or "?" in bold or block.text.endswith("?"))):
        return "", []
    end = answer.start() if answer else len(bold) if "?" in bold else len(block.text)
    if asked and not (label or answer or "?" in bold or block.text.endswith("?")):
        end = asked.end()
    rest = _unlisted(_less_its_label(block.between(end), ANSWER, book))
    return _less_its_label(block.between(0, end), QUESTION, book).text, [rest] * bool(rest.runs)


def _erratum(block: Block, earlier: list[Section], has_headings: bool) -> tuple[str, list[Block]]:
    """One with no heading is given a number. It runs on until another rule is cited."""
    if block.kind != "paragraph" or (has_headings and not _CITING.match(block.text)):
        return "", []
    if not block.is_item and not _CITING.match(block.text):
        if is_like_a_title(block.text) and not re.search(r"\d\.\d", block.text):
            return block.text, []
        if earlier and earlier[-1].blocks and _CITING.match(earlier[-1].blocks[0].text):
            return "", []
    last = next((int(each.title) for each in reversed(earlier) if each.title.isdecimal()), 0)
    return str(last + 1), [_unlisted(block)]


def _term(block: Block) -> tuple[str, list[Block]]:
    bold = text_of(takewhile(lambda run: run.bold, block.runs)).strip()
    found = _DEFINITION.match(block.text)
    if block.kind != "paragraph" or block.is_aside:
        return "", []
    if bold and len(bold) < 60:
        term, start = (
            bold.rstrip(".:—–- "),
            len(block.text) - len(block.text[len(bold) :].lstrip(".:—–- ")),
        )
    elif found and len(found["term"].split()) <= 5:
        term, start = found["term"], found.end()
    else:
        return (block.text if is_like_a_title(block.text) and not block.is_item else ""), []
    rest = _unlisted(block.between(start))
    return term, [rest] * bool(rest.runs)


def _unlisted(block: Block) -> Block:
    return replace(block, indent=0, is_item=False)
