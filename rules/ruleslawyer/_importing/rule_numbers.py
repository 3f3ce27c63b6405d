"""Decides which of the numbers that begin paragraphs are rules', and which are lists' or prose."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ruleslawyer._formats.numbers import LETTERED, follows, is_next, is_under, key_of, shape_of
from ruleslawyer._importing.blocks import Block, is_like_a_title, leading_number

_LEAST_IN_A_FLAT_BOOK = 6


@dataclass(eq=False)
class Candidate:
    at: int
    block: Block
    number: str
    label: str
    end: int  # of the number, in the block's text

    def __post_init__(self) -> None:
        self.key, rest = key_of(self.number), self.block.text[self.end :]
        self.is_single = self.number.isdigit() or self.number.isalpha()
        self.is_heading = self.block.kind == "heading"
        self.is_title = self.is_heading or is_like_a_title(rest) or bool(self.label and not rest)
        self.is_in_a_sentence = rest[:1].islower()
        self.style = self.block.level, self.label.lower(), shape_of(self.number)


def candidates(blocks: Sequence[Block]) -> Iterator[Candidate]:
    for at, block in enumerate(blocks):
        is_text = block.kind in ("heading", "paragraph") and not block.is_aside
        if is_text and not block.number and (found := leading_number(block.text)):
            yield Candidate(at, block, found["number"], found["label"] or "", found.end())


def rules_among(found: Sequence[Candidate], blocks: Sequence[Block]) -> list[Candidate]:
    # A line that starts with the number of one of the book's headings only cites that rule.
    headed = {each.number for each in found if each.is_heading and not each.is_single}
    found = [each for each in found if each.is_heading or each.number not in headed]
    found = _qualified(found)
    compound = _compound([each for each in found if each.is_heading or not each.is_single])
    single = [each for each in found if each.is_single and not each.is_in_a_sentence]
    chosen = {*compound, *_parents(single, compound)}
    chosen |= {*_chapters(single, sorted(chosen, key=lambda each: each.at))}
    return sorted(chosen or _flat(single, blocks), key=lambda each: each.at)


def _qualified(found: list[Candidate]) -> list[Candidate]:
    """Where numbers start again in each lettered chapter, they take its letter: B1.1, or II.A."""
    lettered = [each for each in found if each.is_heading and each.number.isalpha()]
    top = min((each.block.level for each in lettered), default=0)
    chapters = [each for each in lettered if each.block.level == top]
    if len(chapters) < 2 or not all(is_next(b.key[0], a.key[0]) for a, b in pairwise(chapters)):
        return found
    own, letter = dict[Candidate, str](), ""
    for each in found:
        letter = each.number if each in chapters else letter
        is_short = each.number[0].isdigit() or each.number.isalpha()
        if letter and is_short and each not in chapters and (each.is_heading or not each.is_single):
            own[each] = letter
    numbers = {(each.number, letter) for each, letter in own.items()}
    if len(dict(numbers)) == len(numbers) and not any(number.isalpha() for number, _ in numbers):
        return found
    stems = {e: s + "." * (len(s) > 1 or s in "IVX" or e.number.isalpha()) for e, s in own.items()}
    return [replace(each, number=stems.get(each, "") + each.number) for each in found]


def _compound(found: list[Candidate]) -> list[Candidate]:
    """Those in a sequence, and any that is written as those are: it may be a misprint."""
    pairs = [(a, b) for a, b in pairwise(found) if follows(b.key, a.key)]
    in_sequence = {e for pair in pairs for e in pair if not all(p.is_in_a_sentence for p in pair)}
    styles = {each.style for each in in_sequence}
    chosen: list[Candidate] = []
    for each in (each for each in found if not each.is_single):
        is_next_one = bool(chosen) and follows(each.key, chosen[-1].key)
        is_dotted = "." in each.number
        is_likely = each.style in styles or (is_dotted and (each.is_heading or len(each.key) > 2))
        if is_next_one or (not each.is_in_a_sentence and (each in in_sequence or is_likely)):
            chosen.append(each)
    return chosen


def _parents(single: list[Candidate], compound: list[Candidate]) -> Iterator[Candidate]:
    """The 4 before 4.1, and the 4 before that if it is 401.1."""
    waiting, before = single[::-1], None
    for rule in compound:
        since = []
        while waiting and waiting[-1].at < rule.at:
            since.append(waiting.pop())
        above = rule
        while parents := [
            each
            for each in since
            if each.at < above.at
            and is_under(above.key, each.key)
            and (each.is_title or not each.block.is_item or each is since[-1])
            and not (before and (is_under(before.key, each.key) or before.key == each.key))
        ]:
            yield (above := max(parents, key=lambda each: (each.key, each.is_heading, each.at)))
        before = rule


def _chapters(single: list[Candidate], chosen: list[Candidate]) -> Iterator[Candidate]:
    """Titles with no numbered rule beneath them, that fit between the others."""
    styles = {each.style for each in chosen if each.is_single}
    by_style = defaultdict[object, list[Candidate]](list)
    for each in (each for each in single if each.is_heading or (each.label and each.is_title)):
        by_style[each.style].append(each)
    for own in by_style.values():
        steps = [is_next(b.key[0], a.key[0]) for a, b in pairwise(own)]
        is_rising = len({each.key for each in own}) == len(own) or sum(steps) > 0.9 * len(steps)
        if own[0].label or (is_rising and steps and sum(steps) > len(steps) / 2):
            styles.add(own[0].style)
    later, last, known = chosen[::-1], None, {*chosen}
    for each in single:
        while later and later[-1].at <= each.at:
            last = later.pop()
        is_after = not last or each.key[0] > last.key[0] or not known
        is_before = not later or each.key < later[-1].key or is_under(later[-1].key, each.key)
        is_appendix = each.label and each.key[0] >= LETTERED
        is_alike = each.style in styles and each.is_title and each not in known
        if is_alike and (is_appendix or (is_after and is_before)):
            yield each
            last = each if known else None


def _flat(single: list[Candidate], blocks: Sequence[Block]) -> list[Candidate]:
    """A book whose rules are simply 1, 2, 3 and so on, from near its start to near its end."""
    chain: list[Candidate] = []
    for each in (each for each in single if each.number.isdigit()):
        if each.key[0] - (chain[-1].key[0] if chain else 0) in (1, 2):
            chain.append(each)
    is_most = len(chain) >= max(_LEAST_IN_A_FLAT_BOOK, 0.6 * len(single))
    return chain if is_most and chain[-1].at - chain[0].at > len(blocks) / 2 else []
