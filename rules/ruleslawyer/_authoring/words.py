"""Small pieces of English that every game's phrases share."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from typing import Any

_NAMES = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {name: n for n, name in enumerate(_NAMES.split())} | {"no": 0, "a": 1, "an": 1}
NUMBER = rf"(?:\d+|{'|'.join(NUMBERS)})"
AND = r"(?: ?, ?(?:and )?(?:then )?| and (?:then )?| then )"
IRREGULAR_PLURALS = {"person": "people", "man": "men", "woman": "women", "child": "children"}
IRREGULAR_PLURALS |= {"die": "dice", "foot": "feet"}
_MASS_NOUNS = """cash clay coal damage energy experience fish food fuel glory gold grain ice
    influence iron money oil ore prestige sheep silver steel stone water wheat wood wool"""
_UNCOUNTED = _MASS_NOUNS.split()


def number(text: str) -> int:
    """The value of digits, a number word up to twelve, "a", "an" or "no"."""
    return NUMBERS[text.lower()] if text.lower() in NUMBERS else int(text)


def counted(count: int, noun: str) -> str:
    """As in "1 soldier" and "2 soldiers"."""
    return f"{count} {noun}{'' if count == 1 else 'es' if noun.endswith(('x', 's')) else 's'}"


def plural(noun: str) -> str:
    """As in "soldiers", "armies", "ill people" and "gold"."""
    last = noun.rpartition(" ")[2]
    if last.lower() in _UNCOUNTED or not last[-1:].isalpha():
        return noun
    if odd := IRREGULAR_PLURALS.get(last.lower()):
        return noun.removesuffix(last) + last[0] + odd[1:]
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", noun)) + "s"


def amounts(counts: Mapping[Any, int]) -> str:
    """As in "2 soldiers and 1 stockpile", or "nothing". A count of zero is left out."""
    names = {word_for(thing): count for thing, count in counts.items() if count}
    return listed(f"{n} {name if n == 1 else plural(name)}" for name, n in names.items())


def listed(items: Iterable[object]) -> str:
    """As in "C3, C4 and D3"."""
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def in_order(things: Collection[Any]) -> list[Any]:
    """A set's things as their enum lists them, so that they come out the same in each process."""

    def place(thing: Any) -> tuple[int, str]:
        if isinstance(thing, Enum) and thing.name in (names := type(thing)._member_names_):
            return names.index(thing.name), ""
        return (thing, "") if isinstance(thing, int) else (0, repr(thing))

    return sorted(things, key=place) if isinstance(things, set | frozenset) else [*things]


def word_for(value: object) -> str:
    """A value as a phrase writes it."""
    if isinstance(value, set | frozenset | list):
        return listed(map(word_for, in_order(value)))
    if isinstance(value, Enum):
        name = value.name or "none"  # a Flag with nothing set has no name
        return value.value if isinstance(value.value, str) else name.lower().replace("_", " ")
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def spell(template: str, values: Mapping[str, object]) -> str:
    """Fill in a phrase, taking the first of any alternatives and leaving out optional text."""
    words = {name: word_for(value) for name, value in values.items()}
    vowel = r"(?i)(?!uni[^mn]|us[aeu]|ut[ei]|eu|one\b|once)[aeiou8]|hour|hono|heir|1[18]\b"

    def article(found: re.Match[str]) -> str:
        return "an " if re.match(vowel, words[found[1]]) else "a "

    text = re.sub(r"\([^()]*\)", "", template)
    text = re.sub(r"(?<![\w'/-])(?:an?|a/an|an/a) (?=\{(\w+)\})", article, text)
    text = re.sub(r"(?<=\w)(?:/[\w'-]+)+", "", text).format_map(words)
    return text[0].upper() + text[1:] if template.startswith("{") else text
