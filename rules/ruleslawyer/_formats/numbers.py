"""A publisher's rule numbers, such as 4.3.5.2, 120.4c, 9.2.9.IId, 1e1a and A.2."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

#: A number's parts. Every way to write one place has the same key: 9.2.9.IId is 9.2.9.2.4.
NumberKey = tuple[int, ...]

_PART = r"\.\d{1,3}|\.[IVX]{1,6}|\.?[a-z]{1,2}(?![a-z])|(?<=[a-z])\d{1,2}|\([a-z\d]{1,4}\)|\.[A-Z]"
_FIRST = r"\d{1,4}(?!(?:st|nd|rd|th)\b)|[A-Z]{1,2}\d{1,3}|(?:[IVX]{1,5}|[A-Z])(?![a-z(]|\.[a-z])"
NUMBER = rf"(?:{_FIRST})(?:{_PART}){{0,9}}\+{{0,9}}(?![0-9A-Za-z_À-ɏ]|\.\d)"
#: The words that may stand before a number, and say that it is a rule's.
LABELS = r"(?i:appendi(?:x|ces)|(?:sub-?)?(?:article|case|chapter|clause|guideline|paragraph|part|regulation|rule|section)s?)|§§?"  # noqa: E501
LETTERED, _ROMAN, _PLUS = 10_000, 20_000, 1_000
_PARTS = re.compile(r"\d+|[A-Z]+|[a-z]+|\++")
_NUMERALS = {"I": 1, "V": 5, "X": 10}
_MISTAKABLE = {9, 12, 15}  # i, l and o, which many books leave out


@lru_cache(maxsize=1 << 16)
def key_of(number: str) -> NumberKey:
    first, *rest = _PARTS.findall(number)
    key = [int(first) if first.isdigit() else _first_letters(first), *map(_value, rest)]
    return tuple(key[:-1] if len(key) == 2 and not key[-1] else key)  # 4.0 is chapter 4


def is_before(number: str, other: str) -> bool:
    """Appendices may come in any order, and a note such as 4b+ comes straight after its rule."""
    own, theirs = (key_of(each.rstrip("+")) for each in (number, other))
    return own < theirs < (LETTERED,)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(NUMBER, text))


def shape_of(number: str) -> str:
    """How it is written: 9.9a for 120.4c."""
    return re.sub(r"\d+", "9", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", number)))


def is_under(key: NumberKey, other: NumberKey) -> bool:
    """As 4.2.1 is under 4.2; or, straight after it, 4.21 is under 4.2 and 401 under 4."""
    if len(key) > len(other) and key[: len(other)] == other:
        return True
    *stem, last = other
    is_longer = len(key) >= len(other) and _PLUS > key[len(stem)] >= last * 10 > 0
    return is_longer and [*key[: len(stem)]] == stem and _rank(key[len(stem)], last) < 100


def follows(key: NumberKey, before: NumberKey) -> bool:
    """Whether it could be the very next number in a book."""
    if is_under(key, before) and max(_steps_from(key, before), default=0) <= 1:
        return True
    at = next((n for n, (a, b) in enumerate(zip(key, before, strict=False)) if a != b), None)
    return at is not None and is_next(key[at], before[at]) and max(key[at + 1 :], default=0) <= 1


def is_next(part: int, before: int) -> bool:
    """For one part of a number. An I, a V or an X may be a letter or a numeral."""
    a, b = _as_numeral(part), _as_numeral(before)
    return part == before + 1 or a == b + 1 or (part == before + 2 and before + 1 in _MISTAKABLE)


def parents_of(numbers: Iterable[str]) -> Iterator[str]:
    """For each number of a book in turn, the nearest one that it stands under, or nothing."""
    open_: list[str] = []
    for number in numbers:
        while open_ and not is_under(key_of(number), key_of(open_[-1])):
            open_.pop()
        yield open_[-1] if open_ else ""
        open_.append(number)


def is_gap(number: str, before: str, parent: str) -> bool:
    """Whether a number is missing between it and its last sibling, or else its parent."""
    key, last = key_of(number), _PARTS.findall(number)[-1]
    if key[-1] >= _PLUS or re.fullmatch("[ivx]{2,}", last):
        return False  # appendices, notes such as 4b+, and numerals that could be letters
    if not before:
        return bool(parent) and last != "i" and max(_steps_from(key, key_of(parent))) > 1
    earlier = key_of(before)
    if len(key) != len(earlier) or key[:-1] != earlier[:-1] or key[-1] <= earlier[-1] + 1:
        return False
    skipped = range(earlier[-1] + 1, key[-1])
    return not (last.islower() and (last in "vx" or _MISTAKABLE.issuperset(skipped)))


def _steps_from(key: NumberKey, parent: NumberKey) -> NumberKey:
    """Where it comes under the parent, at each level between them."""
    at = len(parent) - 1
    own = key[at + 1 :]
    return own if key[at] == parent[at] else (_rank(key[at], parent[at]), *own)


def _rank(part: int, parent: int) -> int:
    """What 401 or 21 adds to the digits of 4 or 2."""
    rest = str(part).removeprefix(str(parent))
    return int(rest) if rest and rest != str(part) else _PLUS


def _first_letters(letters: str) -> int:
    is_numeral = len(letters) > 1 and {*letters} <= _NUMERALS.keys()
    return _ROMAN + _value(letters) if is_numeral else LETTERED + _value(letters.lower())


def _as_numeral(part: int) -> int:
    letter = chr(ord("A") - 1 + part - LETTERED) if LETTERED < part <= LETTERED + 26 else ""
    return _ROMAN + _NUMERALS[letter] if letter in _NUMERALS else part


def _value(part: str) -> int:
    if part.isdigit():
        return int(part)
    if part[0] == "+":
        return _PLUS + len(part)
    if {*part} <= _NUMERALS.keys():
        digits = [_NUMERALS[each] for each in part]
        return sum(-d if d < max(digits[n:]) else d for n, d in enumerate(digits))
    return sum((ord(c) - ord("a") + 1) * 26**n for n, c in enumerate(reversed(part.lower())))
