"""Checking that a chapter's prose agrees with the parameters and clauses that it names."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from ruleslawyer._formats.chapters import PARAMETER_LINK, references
from ruleslawyer._formats.model import Parameter, ParameterValue
from ruleslawyer._support.errors import Place, Problem, unknown
from ruleslawyer._support.text import plain, quoted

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


def check_references(text: str, path: Path, clauses: Collection[str]) -> Iterator[Problem]:
    for number, line in enumerate(text.split("\n"), 1):
        for name in references(plain(line)):
            if name not in clauses:
                yield unknown("clause", name, clauses, Place(path, number))


def check_links(text: str, path: Path, parameters: Mapping[str, Parameter]) -> Iterator[Problem]:
    for number, line in enumerate(text.split("\n"), 1):
        place = Place(path, number)
        for link in PARAMETER_LINK.finditer(line):
            if (parameter := parameters.get(link["name"])) is None:
                yield unknown("parameter", link["name"], parameters, place)
            elif not _shows(link["shown"], parameter.value):
                value = str(parameter.value).lower()
                cause = f"The text shows {quoted(link['shown'])}, but {parameter.name} is {value}."
                yield Problem(cause, f"Change the text, or the value at {parameter.place}.", place)
        if ".toml#" in PARAMETER_LINK.sub("", line).lower().replace(" ", ""):
            fix = "Write it on one line, as [value](game.toml#name)."
            yield Problem("This link to a parameter can't be read.", fix, place)


def _shows(shown: str, value: ParameterValue) -> bool:
    text = plain(shown).lower().strip("*_`+ ")
    if isinstance(value, bool):
        return text in _SWITCH_WORDS[value]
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
