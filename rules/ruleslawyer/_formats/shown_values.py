"""Writes a rule set's values into a text, in place of its links to parameters."""

from collections.abc import Mapping

from ruleslawyer._formats.agreement import agreeing
from ruleslawyer._formats.chapter_links import in_words, shows
from ruleslawyer._formats.markdown import PARAMETER_LINK, PARAMETERS
from ruleslawyer._formats.model import ParameterValue, Spec

_TIMES = {1: "once", 2: "twice"}


def with_values(
    markdown: str, values: Mapping[str, ParameterValue], spec: Spec, keeps_links: bool = False
) -> str:
    text, *rest = PARAMETER_LINK.split(markdown)
    for shown, escaped, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        name, old = escaped.replace("\\", ""), shown.strip("*_`+ ")
        value = values.get(name)
        if value is None or value == spec.parameters[name].value or shows(shown, value):
            pass
        elif isinstance(value, bool):
            shown = str(value).lower()
        elif old.lower() in _TIMES.values():
            times = _TIMES.get(value, f"{in_words(value)} times")
            shown = shown.replace(old, _cased_like(old, times))
        else:
            book = "\n".join(clause.text for clause in spec.clauses.values())
            text, after = agreeing(text, value, after, shows(shown, 1), book)
            new = _cased_like(old, in_words(value)) if old[:1].isalpha() else str(value)
            shown = shown.replace(old, new) if old else new
        text += (f"[{shown}]({PARAMETERS}{escaped})" if keeps_links else shown) + after
    return text


def _cased_like(old: str, words: str) -> str:
    return words.capitalize() if old[0].isupper() else words
