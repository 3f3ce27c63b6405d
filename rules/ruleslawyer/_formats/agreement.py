"""Keeps the words around a number in agreement with it, when the number changes.

It knows little English, and takes the rulebook's own usage as evidence of what is a noun. Where
it is in doubt it leaves the words alone.
"""

import re
from collections.abc import Iterable

from ruleslawyer._authoring.words import IRREGULAR_PLURALS, NUMBER, plural, spell

_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}
_VERBS |= {f"{one}n't": f"{many}n't" for one, many in _VERBS.items()}
#: Any game may count these, though its rulebook never has more than one.
_COUNTABLE = "action card counter hex marker piece player point round space step tile token turn"
_DETERMINERS = "a|an|the|each|every|any|another|no|this|that|its|their|his|her|your"
_PREPOSITIONS = "at|after|before|by|during|for|from|in|into|of|on|over|under|until|with|within"
#: Words that can't be part of what is counted.
_OTHERS = (
    f"{_DETERMINERS}|{_PREPOSITIONS}|{NUMBER}|{'|'.join((*_VERBS, *_VERBS.values()))}|to|and|or|but"
    "|as|if|so|than|then|when|while|unless|which|who|per|plus|minus|times|up|down|out|off|face"
    "|above|below|between|beside|across|against|among|along|around|through|towards|onto|without"
    "|away|apart|back|next|last|instead|always|sometimes|afterwards|it|they|these|those"
    "|may|must|can|cannot|can't|will|should"
)
_GAP = r"[*_]*\s+[*_]*"
_WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
_PHRASE_ENDS = rf"(?!{_GAP}(?!(?:{_OTHERS})\b)\w)(?![\w'-])"
_COUNTED = re.compile(rf"(?:{_GAP}(?!(?:{_OTHERS})(?![\w'-])){_WORD}){{1,5}}", re.I)
_ABOUT = r"(?:(?:up to|at least|at most|more than|fewer than|only|exactly|just) )?"
#: What comes before a number that is a name or a measure: "from wind 9", "Round 6", "a 2 hex move".
_LABEL = re.compile(
    rf"(?:\b(?:{_PREPOSITIONS}) (?!(?:{_OTHERS}|most|least|just|all|\w+ly|\w+ing) )\w+"
    r"|(?<!\ba )(?<!the )(?<!each )(?-i:\b(?:Round|Turn|Phase|Step|Level|Player))|\ban?) $",
    re.I,
)
#: What comes before the subject of a verb.
_SUBJECT = re.compile(
    r"(?:^(?:[^,]*, (?:and |but |then )?)?|\b(?:if|when|once|unless|until|while|soon as) )"
    rf"{_ABOUT}$",
    re.I,
)


def agreeing(before: str, count: int, after: str, was_one: bool, book: str) -> tuple[str, str]:
    """The text on either side of a number that is now `count`. `book` is all of the rules."""
    sentences = re.split(r"[.;:!?|]\s|\n\n|\n *[-*] ", before)
    lead = re.sub(r"\s+", " ", re.sub("[*_]", "", sentences[-1])).lstrip("- ")
    article = spell("a {n}", {"n": count}).split()[0]
    before = re.sub(r"\ban?(?=\s+$)", article, before)
    phrase = _COUNTED.match(after)
    if (count == 1) == was_one or not phrase or _LABEL.search(lead):
        return before, after
    words = [*re.finditer(_WORD, phrase[0])]
    noun = _plural_among(words, after, book) if count == 1 else _singular_among(words, book)
    if not noun:
        return before, after
    forms = _singulars(noun[0]) if count == 1 else _plurals(noun[0])
    rest = after[noun.end() :]
    if _SUBJECT.search(lead) and (verb := re.match(rf"({_GAP})({_WORD})", rest)):
        rest = verb[1] + _verb(verb[2], count, book) + rest[verb.end() :]
    there = rf"(?i)(\bthere\s+)(is|are|was|were)(?=\s+{_ABOUT}[*_]*$)"
    before = re.sub(there, lambda m: m[1] + _verb(m[2], count, book), before)
    return before, after[: noun.start()] + (_used(forms, book) or forms[0]) + rest


def _plural_among(words: list[re.Match[str]], after: str, book: str) -> re.Match[str] | None:
    """The first plural, unless it may be a verb, as in "2 Silver buys a card"."""
    for n, word in enumerate(words):
        if _singulars(word[0]):
            has_an_object = re.match(rf"\s+(?:{_DETERMINERS}|{NUMBER})\b", after[word.end() :])
            if n and word[0].islower() and (has_an_object or _is_mass(words[n - 1][0], book)):
                return None
            return word
    return None


def _singular_among(words: list[re.Match[str]], book: str) -> re.Match[str] | None:
    """The last of the first run of nouns that can be counted, as in "1 Action Card drawn"."""
    noun = None
    for word in words:
        is_countable = _is_countable(word[0], book)
        if _singulars(word[0]) or (noun and not is_countable):
            break
        noun = word if is_countable else None
    return noun


def _is_countable(word: str, book: str) -> bool:
    if word.lower() in (*_COUNTABLE.split(), *IRREGULAR_PLURALS):
        return True
    one = re.search(rf"(?i)\b(?:an?|each|every)\s+{word}{_PHRASE_ENDS}", book)
    return bool(one or _used(_plurals(word), book)) and not _is_mass(word, book)


def _is_mass(word: str, book: str) -> bool:
    """Whether the book has the likes of "3 Silver"."""
    return bool(re.search(rf"(?i)\b(?:[2-9]|\d\d+)(?:\]\(\S*\))?\s+{word}{_PHRASE_ENDS}", book))


def _verb(word: str, count: int, book: str) -> str:
    """Its form for a subject of this number, if it is plainly a verb."""
    irregular = {many: one for one, many in _VERBS.items()} if count == 1 else _VERBS
    if word in irregular or not word.islower() or re.fullmatch(_OTHERS, word):
        return irregular.get(word, word)
    if count == 1:
        return _used(_plurals(word), book) or word
    forms = _singulars(word)
    return _used(forms, book) or next(iter(forms), word)


def _plurals(word: str) -> list[str]:
    """The ways that it may be spelt, the likeliest first."""
    if (usual := plural(word)) not in (word, f"{word}s"):
        return [usual]
    return [f"{word}s", *[f"{word}es"] * word.endswith("o"), re.sub("fe?s$", "ves", f"{word}s")]


def _singulars(word: str) -> list[str]:
    """Likewise. There are none if it doesn't look like a plural."""
    if irregular := [one for one, many in IRREGULAR_PLURALS.items() if many == word.lower()]:
        return [word[0] + irregular[0][1:]]
    if not re.search("[^siu']s$", word):
        return []
    likeliest = re.sub("(?<=..)ies$", "ys", re.sub("(?<=[cs]h|ss|.x)es$", "s", word))[:-1]
    forms = (likeliest, word[:-1], word[:-2], f"{word[:-3]}f", f"{word[:-3]}fe")
    return [form for form in forms if form == word[:-1] or word in _plurals(form)]


def _used(forms: Iterable[str], book: str) -> str | None:
    return next((form for form in forms if re.search(rf"(?i)\b{form}\b", book)), None)
