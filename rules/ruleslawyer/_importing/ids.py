"""Gives each section an id from its words, which unlike its number may outlast an edition."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from hashlib import sha256

from ruleslawyer._importing.outline import Section

_SLIGHT = frozenset(("a", "an", "the", "of", "to", "is", "are", "and", "or", "in", "that", "s"))
_WORDS = 5


def give_ids(sections: Sequence[Section], taken: Collection[str] = ()) -> None:
    """To those that have none."""
    used, repeats = {*taken, *(each.id for each in sections)}, Counter[str]()
    above: list[str] = []
    chapter = "RULE"
    for own in (each for each in sections if not each.is_entry):
        words = own.title or " ".join(block.text for block in own.blocks[:1])[:200]
        if not re.search("[a-z]", slug := slug_of(words, _WORDS)):
            slug = sha256(words.encode("utf-8", "replace")).hexdigest()[:6]
        above[own.depth :] = [slug]
        if not own.depth:
            name = re.sub(r"^[\d-]+", "", slug_of(own.title, 2)).upper()
            chapter = own.id.partition(".")[0] or name or "RULE"
        if own.id:
            continue
        id = f"{chapter}.{slug}"
        if id in used and own.title and len(above) > 1:
            id = f"{chapter}.{above[-2]}-{slug}"
        own.id = id
        while own.id in used:
            repeats[id] += 1
            own.id = f"{id}-{repeats[id] + 1}"
        used.add(own.id)


def slug_of(text: str, most: int) -> str:
    letters = unicodedata.normalize("NFKD", re.sub(r"\W", " ", text)).encode("ascii", "ignore")
    words = re.findall(r"[a-z0-9]+", letters.decode().lower())
    return "-".join(([each for each in words if each not in _SLIGHT] or words)[:most])[:50].strip(
        "-"
    )
