"""Writes blocks as Markdown that reads back as the same words."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote, unquote

from ruleslawyer._formats.link_targets import ELSEWHERE
from ruleslawyer._formats.numbers import is_number
from ruleslawyer._importing.blocks import Block, Run, tidied

_SPECIAL = re.compile(r"[\\`*\[\]]|~~|(?<![^\W_])_|_(?![^\W_])|<(?=[!\w/])|&(?=#?\w+;)|\{(?=#)")
_STARTS_A_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[#>+=|-]))")
_ORDERED = re.compile(r"(\d{1,3})[.)] (?=.)")
_A_NOTE = re.compile(r"(?i)\W*(?:sources?\W*:|no effect on play|not yet covered)")


def escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def markdown_of(blocks: Sequence[Block], anchors: Mapping[str, str]) -> str:
    """`anchors` gives the id of the clause that each of the book's own anchors is in."""
    text, before = "", None
    open_: list[tuple[int, str]] = []  # the indent and the marker of each list that is open
    for block in blocks:
        if before and before.is_aside != block.is_aside:
            open_ = []
        sibling = next((marker for indent, marker in open_ if indent == block.indent), "")
        open_ = [each for each in open_ if each[0] < block.indent + (not block.is_item)][:20]
        marker, body = _marker(block, sibling)
        margin = " " * sum(len(each) for _, each in open_)
        open_ += [(block.indent, marker)] * bool(marker)
        first, *rest = _lines(body, anchors)
        lines = [margin + marker + first, *(margin + " " * len(marker) + line for line in rest)]
        is_tight = marker and before and before.is_item and (sibling or marker in ("- ", "1. "))
        gap = "\n>\n" if before and before.is_aside and block.is_aside else "\n\n"
        is_tight = is_tight and before and before.is_aside == block.is_aside
        text += "" if not before else "\n" if is_tight else gap
        text += "\n".join("> " * block.is_aside + line for line in lines)
        before = block
    return text


def _marker(block: Block, sibling: str) -> tuple[str, Block]:
    """Markdown would renumber a list that skips, so such an item keeps its number as text."""
    if not block.is_item:
        return "", block
    found = _ORDERED.match(block.text)
    if found and (not sibling[:1].isdigit() or int(sibling[:-2]) + 1 == int(found[1])):
        return f"{found[1]}. ", block.between(found.end())
    return "- ", block


def _lines(block: Block, anchors: Mapping[str, str]) -> list[str]:
    if block.kind == "code":
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", block.text)), default=0))
        return [fence, *block.text.split("\n"), fence]
    if block.kind == "table":
        width = max(map(len, block.rows))
        cells = ([_inline(c, anchors).replace("|", r"\|") for c in row] for row in block.rows)
        head, *rows = (f"| {' | '.join([*row, *[''] * (width - len(row))])} |" for row in cells)
        return [head, f"|{'---|' * width}", *rows]
    if block.kind != "paragraph":
        runs = tidied(run._replace(bold=block.kind == "term") for run in block.runs)
        return [f"{'#### ' * (block.kind == 'heading')}{_inline(runs, anchors)}"]
    is_like_a_note = _A_NOTE.match(block.text)  # which in italics would be taken for one
    runs = [run._replace(bold=False, italic=False) if is_like_a_note else run for run in block.runs]
    return [_STARTS_A_BLOCK.sub(lambda found: f"{found[0]}\\", _inline(runs, anchors))]


def _inline(runs: Sequence[Run], anchors: Mapping[str, str]) -> str:
    parts = []
    for at, run in enumerate(runs):
        if run.picture:
            parts.append(f"![{escaped(run.text)}]({_address(run.picture)})")
            continue
        before = runs[at - 1].text[-1:] if at else " "
        after = runs[at + 1].text[:1] if at + 1 < len(runs) else " "
        text, words = _emphasised(run, before, after), run.text.strip()
        if words and (target := _target(run, anchors)):
            parts[-1:] = [re.sub(r"!$", r"\\!", each) for each in parts[-1:]]
            text = text.replace(text.strip(), f"[{text.strip()}]({_address(target)})", 1)
        parts.append(text)
    return "".join(parts)


def _emphasised(run: Run, before: str, after: str) -> str:
    """Markdown's marks work next to punctuation only if there is a space on their other side."""
    marks = "~~" * run.struck + "**" * run.bold + "*" * run.italic
    if not marks or not any(map(str.isalnum, run.text)):
        return escaped(run.text)
    start = len(run.text) - len(run.text.lstrip())
    end = len(run.text.rstrip())
    if not (start or before.isspace()):
        start = next(n for n, each in enumerate(run.text) if each.isalnum())
    if end == len(run.text) and not after.isspace():
        end = max(n for n, each in enumerate(run.text, 1) if each.isalnum())
    lead, core, tail = map(escaped, (run.text[:start], run.text[start:end], run.text[end:]))
    return f"{lead}{marks}{core}{marks[::-1]}{tail}"


def _target(run: Run, anchors: Mapping[str, str]) -> str:
    if run.link.startswith(ELSEWHERE):
        return run.link
    if not run.link.startswith("#"):
        return ""
    if is_number(number := run.text.strip()) and run.link[1:].endswith(number):
        return f"#{number}"
    return f"#{id}" if (id := anchors.get(unquote(run.link[1:]))) else ""


def _address(target: str) -> str:
    return quote(target, safe="/:#?=&%+@,;~")
