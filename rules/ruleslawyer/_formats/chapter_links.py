"""Checking that a chapter's prose agrees with the parameters and clauses that it names."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from ruleslawyer._formats.chapters import CLAUSE_ID
from ruleslawyer._formats.markdown import PARAMETERS
from ruleslawyer._formats.model import TABLES, Parameter, ParameterValue, Span
from ruleslawyer._support.errors import Place, Problem, unknown
from ruleslawyer._support.limits import PIECES
from ruleslawyer._support.text import plain, quoted

_FILE_SUFFIXES = (".md", ".toml", *TABLES, ".py", ".feature", ".txt", ".pdf")
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_OTHER_WORDS = {
    0: ("no", "none"),
    1: ("a", "an", "once", "single", "a single"),
    2: ("twice",),
    12: ("dozen", "a dozen"),
    100: ("hundred", "a hundred"),
}
_SWITCH_WORDS = {True: ("true", "yes", "on"), False: ("false", "no", "off")}


def check_references(spans: Iterable[Span], path: Path, ids: Collection[str]) -> Iterator[Problem]:
    for span in spans:
        name = plain(span.text) if span.kind == "code" else ""
        if CLAUSE_ID.fullmatch(name) and not name.endswith(_FILE_SUFFIXES) and name not in ids:
            yield unknown("clause", name, ids, Place(path, span.line))


def check_links(
    spans: Iterable[Span], path: Path, parameters: Mapping[str, Parameter]
) -> Iterator[Problem]:
    for span in spans:
        place, is_link = Place(path, span.line), span.kind == "link"
        written = span.target if is_link else span.text if span.kind == "text" else ""
        if is_link and written.startswith(PARAMETERS):
            yield from _check_link(span.text, written.removeprefix(PARAMETERS), parameters, place)
        elif ".toml#" in written.lower().replace(" ", ""):
            fix = "Write it on one line, as [value](game.toml#name)."
            yield Problem("This link to a parameter can't be read.", fix, place)


def _check_link(
    shown: str, name: str, parameters: Mapping[str, Parameter], place: Place
) -> Iterator[Problem]:
    if (parameter := parameters.get(name)) is None:
        yield unknown("parameter", name, parameters, place)
    elif not shows(shown, parameter.value):
        value = str(parameter.value).lower()
        if not _is_a_value(shown):
            cause = (
                f"Only digits and English words can be checked against {name}, not {quoted(shown)}."
            )
            yield Problem(cause, f"Write [{value}].", place)
        else:
            cause = f"The text shows {quoted(shown)}, but {name} is {value}."
            yield Problem(cause, f"Change the text, or the value at {parameter.place}.", place)


def _is_a_value(shown: str) -> bool:
    values = (True, False, *range(-PIECES, PIECES + 1))
    return shown.strip("*_`+- ").isdecimal() or any(shows(shown, each) for each in values)


def shows(shown: str, value: ParameterValue) -> bool:
    text = plain(shown).lower().strip("*_`+ ")
    if isinstance(value, bool):
        return text in _SWITCH_WORDS[value]
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)  # in any script
    words = text.replace("-", " ").replace(" and ", " ")
    return text == str(value) or words in (in_words(value), *_OTHER_WORDS.get(value, ()))


def in_words(number: int) -> str:
    if number < 0:
        return f"minus {in_words(-number)}"
    if number < 20:
        return _UNITS.split()[number]
    if number < 100:
        head, rest = _TENS.split()[number // 10 - 2], number % 10
    else:
        head, rest = f"{in_words(number // 100)} hundred", number % 100
    return f"{head} {in_words(rest)}" if rest else head
