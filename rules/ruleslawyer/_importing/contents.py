"""Finds a book's table of contents, which repeats its headings and is no part of its rules."""

import re
from itertools import pairwise

from ruleslawyer._importing.blocks import LEADING_NUMBER, Block, Manuscript

_TITLE = re.compile(r"(?i)(?:table of )?contents:?")
_LEADER = re.compile(r"(?:[.·…_] ?){4,} ?\d*\s*$")
_LEAST_ENTRIES = 3


def drop_contents(book: Manuscript) -> None:
    blocks, dropped = book.blocks, set[Block]()
    names = [_name(each.text) if len(each.text) < 400 else "" for each in blocks]
    last = {name: at for at, name in enumerate(names) if name}
    for at, block in enumerate(blocks):
        is_titled = bool(_TITLE.fullmatch(block.text))
        if block in dropped or not (is_titled or at < 40 or _LEADER.search(block.text[-40:])):
            continue
        start = end = at + is_titled
        seen = set[str]()
        while end < len(blocks) and not (names[end] in seen and last[names[end]] == end):
            later = last.get(names[end], 0)
            is_heading = blocks[later].kind == "heading" or LEADING_NUMBER.match(blocks[later].text)
            is_repeated = later > end and (is_titled or is_heading)
            if not (is_repeated or _is_an_entry(blocks[end], is_titled, last)):
                break
            seen.add(names[end])
            end += 1
        if end - start >= (1 if is_titled else _LEAST_ENTRIES):
            dropped.update(blocks[at:end])
    book.left_out["contents and menus"] += (each.text for each in blocks if each in dropped)
    book.blocks = [each for each in blocks if each not in dropped]
    if "contents and menus" in book.left_out:
        _drop_bare_title(book)


def _is_an_entry(block: Block, is_titled: bool, names: dict[str, int]) -> bool:
    """A box's contents are listed under the same title, but have no page numbers or links."""
    if block.rows:
        firsts = [
            _name(" ".join("".join(r.text for r in cell) for cell in row)) for row in block.rows
        ]
        return sum(name in names for name in firsts) > 0.7 * len(firsts)
    is_linked = block.kind != "heading" and any(run.link[:1] == "#" for run in block.runs)
    is_all_link = is_linked and all(r.link or not any(map(str.isalpha, r.text)) for r in block.runs)
    return bool(_LEADER.search(block.text[-40:])) or (is_titled and is_all_link)


def _drop_bare_title(book: Manuscript) -> None:
    """The heading of contents that their reader has already left out."""
    for block, following in pairwise(book.blocks):
        is_bare = following.kind == "heading" and not 0 < block.level < following.level
        if is_bare and _TITLE.fullmatch(block.text):
            book.left_out["contents and menus"].append(block.text)
            book.blocks.remove(block)
            return


def _name(text: str) -> str:
    """Less its page number and its punctuation."""
    return re.sub(
        r"(?<!\d)[\W_]+|[\W_]+(?!\d)", "", re.sub(r"(?<=[^\W\d]|\))[\s.·…_]+\d+$", "", text)
    ).casefold()
