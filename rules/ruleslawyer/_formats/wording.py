"""Tells an edit to what a text says from an edit to how it is set out."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer._formats.chapter_links import in_words
from ruleslawyer._formats.markdown import parse, spans, words_of
from ruleslawyer._support.text import plain

_NUMBER = re.compile(r"(?P<minus>(?<!\w)-)?(?P<digits>\d+(?:,\d{3}\b)*)(?P<part>[./](?=\d))?")
_TAG = re.compile(r"</?[a-z][^<>]*>")
_SPELT = {"->": "→", "<=": "≤", ">=": "≥", "&": "and", "%": "percent", "×": "x", "⁄": "/"}


class _Block(NamedTuple):
    """A paragraph, a heading, a table's cell or a piece of code."""

    line: int
    level: int  # how many lines it stands under, as a bullet stands under its "If"
    text: str


def has_different_words(old: str, new: str) -> bool:
    """Whether two Markdown texts differ in their words, or in which line stands under which.

    Typography, spacing, emphasis, punctuation, letter case, link targets and comments don't count.
    """
    if old == new:
        return False
    was, now = _levels(old), _levels(new)
    # Breaking a sentence into bullets is layout, so only blocks that both texts have are compared.
    return letters(old) != letters(new) or any(was[at] != now[at] for at in was.keys() & now.keys())


def letters(markdown: str) -> str:
    """Its words and signs, run together in lower case."""
    return "".join(_letters(block.text) for block in _blocks(markdown))


def wording(markdown: str) -> str:
    """All that may bear on its meaning: everything but line breaks and typography."""
    return plain(outlined(markdown))


def outlined(markdown: str) -> str:
    """The text, with a mark such as "(level 2)" wherever its nesting changes."""
    lines, level = markdown.split("\n"), 0
    for block in _blocks(markdown) if len(lines) > 1 else ():
        if block.level != level:
            level = block.level
            lines[block.line] = f"(level {level + 1}) {lines[block.line]}"
    return "\n".join(lines)


def _levels(markdown: str) -> dict[int, int]:
    """Each block's level, by the number of letters before it."""
    levels, count = {}, 0
    for block in _blocks(markdown):
        levels[count] = block.level
        count += len(_letters(block.text))
    return levels


def _blocks(markdown: str) -> Iterator[_Block]:
    # A list stands under the paragraph before it, and the rest of an item under its first line.
    levels, previous = [0], ""
    for token in parse(markdown.replace("\r", " ")):
        if token.type.endswith("list_open"):
            levels.append(levels[-1] + (len(levels) == 1 and previous == "paragraph_close"))
        elif token.type == "list_item_open":
            levels.append(levels[-1])
        elif token.type.endswith(("list_close", "list_item_close")):
            levels.pop()
        elif token.content:
            yield _Block(
                token.map[0] if token.map else 0, levels[-1], _TAG.sub("", words_of(spans([token])))
            )
            if len(levels) > 1:
                levels[-1] = levels[-2] + 1
        previous = token.type


def _letters(text: str) -> str:
    text = unicodedata.normalize("NFKC", plain(text)).casefold()
    for sign, spelt in _SPELT.items():
        text = text.replace(sign, spelt)
    text = _NUMBER.sub(_spelt_out, text)
    # Letters, accents, numbers and symbols, less the symbols that Markdown is made of.
    return "".join(c for c in text if unicodedata.category(c)[0] in "LMNS" and c not in "`|~^")


def _spelt_out(number: re.Match[str]) -> str:
    """In words, so that "1-3", "-13" and "1.3" still differ without their punctuation."""
    digits = number["digits"].replace(",", "")
    words = in_words(int(digits)) if len(digits) < 4 else digits
    part = {".": "point", "/": "over"}.get(number["part"], "")
    return f"{'minus' if number['minus'] else ''}{words}{part}"
