"""What every reader returns: a book as a flat list of headings, paragraphs and tables."""

import io
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Literal, NamedTuple
from unicodedata import normalize

from ruleslawyer._formats.numbers import LABELS, NUMBER

BULLET = re.compile(r"(?:[-*+–—]\s|[•◆◇◦▪▫●○■□·‣∙♦❖➢►\ue000-\uf8ff])\s*")
LIST_MARKER = re.compile(r"\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)]\s")
#: A number at the start of a paragraph, as in "4.2. ", "[4.2] ", "1e1a) " or "Appendix B: ".
LEADING_NUMBER = re.compile(
    rf"(?:(?P<label>{LABELS})(?:\s+|(?<=§)))?[(\[]?(?P<number>{NUMBER})"
    r"(?:[.)\]:]{0,2}(?:\s+[-–—:]\s+|\s+|$)|[.)\]:–—](?=[^\W\d_a-z]))"
)
QUESTION = re.compile(r"(?:Q|Question)\s?\d*\s?[:.)]\s*")
ANSWER = re.compile(r"(?:A|Answer)\s?\d*\s?[:.)]\s+")
_RUN_ON_NUMBER = re.compile(
    r"^\d+(?:\.\d+)*(?:\.[IVX]++(?:\.[a-z])?)?(?=[A-Z][a-z]{2}|(?<=\.\d)[A-Z] )"
)
_FULL_WIDTH = re.compile("[０-９]+(?:．[０-９]*)+")
_CITES = re.compile(rf"(?i:\b(?:see|and|or|in|of|to|per)|{LABELS})\s*$")
_SENTENCE_END = re.compile(r"""[.!?:;。]["”’')\]]*(?:\[\w+\])?$""")
_KEPT_AS_THEY_ARE = ("PNG", "JPEG", "GIF", "WEBP")


class Run(NamedTuple):
    """Text in one style. A picture's text is its description."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    link: str = ""
    picture: str = ""


@dataclass(eq=False)
class Block:
    kind: Literal["heading", "paragraph", "term", "table", "code"]
    runs: Sequence[Run] = ()
    level: int = 0  # of a heading; only the order of levels matters
    indent: int = 0  # above 0 in a list; only the order of indents matters
    is_item: bool = False  # whether it begins an item of a list
    is_aside: bool = False  # in a quotation or a sidebar
    rows: Sequence[Sequence[Sequence[Run]]] = ()
    anchors: Sequence[str] = ()
    number: str = ""  # if it is known to be a rule's. It isn't among the runs

    def __post_init__(self) -> None:
        cells = (cell for row in self.rows for cell in row)
        self.text = " ".join(map(text_of, cells)) if self.rows else text_of(self.runs)

    def between(self, start: int, end: int | None = None) -> "Block":
        """The same block with only a stretch of its text."""
        runs, at = [], 0
        for run in self.runs:
            text = run.text[max(0, start - at) : None if end is None else max(0, end - at)]
            if text or (run.picture and (end is None or at < end)):
                runs.append(run._replace(text=text) if not run.picture else run)
            at += 0 if run.picture else len(run.text)
        return replace(self, runs=tidied(runs))


@dataclass
class Manuscript:
    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)  # by their paths beside the chapters
    left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by reason
    remarks: list[str] = field(default_factory=list)

    def picture(self, content: bytes, description: str, name: str) -> Run:
        """Keeps a picture, in a form that browsers show. Failing that, only its description."""
        if not (found := _for_the_web(content)):
            self.remarks.append(f"The picture {name} is missing, or of a kind that can't be shown.")
            return Run(description)
        path = f"pictures/{sha256(found[0]).hexdigest()[:12]}.{found[1]}"
        self.pictures[path] = found[0]
        return Run(description, picture=path)


def text_of(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs if not run.picture)


def tidied(runs: Iterable[Run]) -> list[Run]:
    """With single spaces, none at either end, and one run for each stretch of a style."""
    found: list[Run] = []
    for run in runs:
        text = re.sub(r"\s+", " ", run.text.replace("\u00ad", ""))
        text = _FULL_WIDTH.sub(lambda found: normalize("NFKC", found[0]), text)
        if not found or (found[-1].text.endswith(" ") and not found[-1].picture):
            text = text.lstrip()
        if found and not run.picture and found[-1][1:] == run[1:]:
            found[-1] = run._replace(text=found[-1].text + text)
        elif text or run.picture:
            found.append(run._replace(text=text))
    if found and not found[-1].picture:
        found[-1] = found[-1]._replace(text=found[-1].text.rstrip())
    return [run for run in found if run.text or run.picture]


def paragraph(runs: Iterable[Run], indent: int = 0) -> Block:
    """From a form that has only typed bullets."""
    own = tidied(runs)
    own[:1] = [each._replace(text=_RUN_ON_NUMBER.sub(r"\g<0> ", each.text)) for each in own[:1]]
    block = Block("paragraph", own)
    if (bullet := BULLET.match(block.text)) and bullet.end() < len(block.text):
        return replace(block.between(bullet.end()), indent=indent + 1, is_item=True)
    if LIST_MARKER.match(block.text):
        return replace(block, indent=indent + 1, is_item=True)
    return block


def leading_number(text: str) -> re.Match[str] | None:
    """A bare letter is a word, as in "A ferry" or "I move"."""
    found = LEADING_NUMBER.match(text)
    is_a_word = found and found["number"].isalpha() and found[0].strip() == found["number"]
    return None if is_a_word else found


def ends_a_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-12:]))


def is_like_a_title(text: str) -> bool:
    is_short = len(text) < 100 and len(text.split()) <= 10 and any(map(str.isalpha, text))
    is_open = text[-1:] != "," and (not ends_a_sentence(text) or text[-1] in "!?")
    return is_short and is_open and not text[0].islower()


def goes_on(before: str, line: str, is_full: bool) -> bool:
    """Whether a line continues the one before, which `is_full` if its first word wouldn't fit."""
    if (
        BULLET.match(line)
        or QUESTION.match(line)
        or "...." in before
        or "|" in line[:1] + before[-1:]
    ):
        return False
    found = LEADING_NUMBER.match(line)
    is_marked = LIST_MARKER.match(line) or ANSWER.match(line)
    if is_marked or (found and not found["number"].isalpha() and not found["number"].isdigit()):
        is_in_a_sentence = (
            found and not is_marked and (line[found.end() :][:1].islower() or _CITES.search(before))
        )
        return bool(is_full or is_in_a_sentence) and not ends_a_sentence(before)
    return is_full or (line[:1].islower() and not ends_a_sentence(before))


def words_in(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text.lower())}


def rejoined(before: str, line: str, words: Container[str]) -> str:
    """How a line ends when the next follows. A hyphen goes if the book has the word without it."""
    cut, rest = re.search(r"(\w+)[-\u00ad]$", before[-40:]), re.match(r"\w+", line)
    if not (cut and rest):
        return f"{before} "
    return before[:-1] if (cut[1] + rest[0]).lower() in words else before


def _for_the_web(content: bytes) -> tuple[bytes, str] | None:
    from PIL import Image

    if content.lstrip()[:1] == b"<" and b"<svg" in content[:2000]:
        return content, "svg"
    try:
        with Image.open(io.BytesIO(content)) as image:
            if image.format in _KEPT_AS_THEY_ARE:
                return content, str(image.format).lower()
            image.convert("RGBA").save(converted := io.BytesIO(), "PNG")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return converted.getvalue(), "png"
