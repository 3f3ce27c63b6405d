"""How search reads a book's words. Stemmers and stop words are Snowball's, from Sphinx."""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from importlib import import_module
from importlib.resources import files

#: The languages in Latin letters that have both a stemmer and stop words.
_LATIN = {
    "en": "english",
    "da": "danish",
    "de": "german",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "sv": "swedish",
}
#: A stemmer leaves other alphabets alone, so a book may have any number of these besides.
_ALPHABETS = {
    "ARABIC": "arabic",
    "ARMENIAN": "armenian",
    "CYRILLIC": "russian",
    "DEVANAGARI": "hindi",
    "GREEK": "greek",
    "TAMIL": "tamil",
}
_LEAST_SHARE = 0.2  # of a language's running words that are stop words
_STEMMERS = files("sphinx.search") / "minified-js"


def language_script(text: str) -> str:
    """A JavaScript expression for the `language` that rule-search.js takes."""
    words = Counter(re.findall(r"[^\W\d_]+", text.lower()))
    alphabets = {word: unicodedata.name(word[0], "").partition(" ")[0] for word in words}
    code = _latin_language(Counter({w: n for w, n in words.items() if alphabets[w] == "LATIN"}))
    others = sorted(_ALPHABETS[each] for each in {*alphabets.values()} & _ALPHABETS.keys())
    names = [*([_LATIN[code]] if code else []), *others]
    stop_words = _stop_words(code) | _stop_words("ru" if "russian" in names else "")
    facts: dict[str, object] = {"stopWords": sorted(stop_words), "hasStemmer": bool(code)}
    if code == "en":
        facts |= _english(stop_words)
    sources = ((_STEMMERS / f"{name}-stemmer.js").read_text("utf-8") for name in ("base", *names))
    stemmers = ", ".join(f"new {name.title()}Stemmer()" for name in names)
    result = f"return {{ ...{json.dumps(facts)}, stemmers: [{stemmers}] }};"
    return "\n".join(["(() => { var BaseStemmer;", *sources, result, "})()"])


def _english(stop_words: frozenset[str]) -> dict[str, object]:
    lists = tomllib.loads(files(__package__).joinpath("english.toml").read_text("utf-8"))
    minor, ignored = (re.split(r",\s", lists[name]) for name in ("minor", "ignored"))
    return {
        "stopWords": sorted(stop_words.union(ignored).difference(minor)),
        "minorWords": minor,
        "forms": lists["forms"],
        "synonyms": [group.split(", ") for group in lists["synonyms"]],
    }


def _latin_language(words: Counter[str]) -> str:
    """The one whose stop words are commonest, or none if even those are rare."""
    counts = {code: sum(words[each] for each in _stop_words(code)) for code in _LATIN}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= _LEAST_SHARE * words.total() else ""


def _stop_words(code: str) -> frozenset[str]:
    if not code:
        return frozenset()
    name = f"Search{(_LATIN | {'ru': 'russian'})[code].title()}"
    return frozenset(getattr(import_module(f"sphinx.search.{code}"), name).stopwords)
