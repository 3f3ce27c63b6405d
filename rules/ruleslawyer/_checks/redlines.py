"""The words that an amendment changes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from rapidfuzz.distance import Levenshtein

from ruleslawyer._authoring.words import NUMBER, number
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Amendment
from ruleslawyer._formats.wording import outlined
from ruleslawyer._support.errors import Problem

WordEdit = Literal["same", "cut", "added"]
_MOST_FOR_DIFFLIB = 2_000**2


@dataclass(frozen=True)
class Redline:
    clause: str
    runs: tuple[tuple[WordEdit, str], ...]

    def spaced(self) -> list[tuple[WordEdit, str]]:
        """Runs to print end to end, with the punctuation that an edit keeps left outside it."""
        spaced: list[tuple[WordEdit, str]] = []
        for edit, words in self.runs:
            if edit == "added" and spaced and spaced[-1][0] == "cut":
                spaced[-1:] = _replacement(spaced[-1][1], words)
            else:
                spaced += [("same", " "), (edit, words)] if spaced else [(edit, words)]
        return [(edit, words) for edit, words in spaced if words]


def _replacement(cut: str, added: str) -> list[tuple[WordEdit, str]]:
    both = re.fullmatch(r"([(\"“‘]*)(.+?)([,.;:!?)\"”]*)\n\1(.+?)\3", f"{cut}\n{added}")
    opening, cut, closing, added = both.groups() if both else ("", cut, "", added)
    return [("same", opening), ("cut", cut), ("same", " "), ("added", added), ("same", closing)]


def redlines(old: RuleSet, new: RuleSet) -> tuple[Redline, ...]:
    was, now = ({id: clause.text for id, clause in rules.clauses.items()} for rules in (old, new))
    texts = ((id, was.get(id, ""), now.get(id, "")) for id in now | was)
    return tuple(redline(id, was, now) for id, was, now in texts if is_edited(was, now))


def is_edited(old: str, new: str) -> bool:
    """Whether a redline would show anything. Line breaks alone don't."""
    return old != new and outlined(old).split() != outlined(new).split()


def redline(clause: str, old: str, new: str) -> Redline:
    was, now = old.split(), new.split()
    if was == now:  # only the nesting can have changed
        was, now = outlined(old).split(), outlined(new).split()
    runs: list[tuple[WordEdit, list[str]]] = []
    # difflib's edits read better, but its time grows with the square of a text's length.
    is_long = len(was) * len(now) > _MOST_FOR_DIFFLIB
    edits = (
        Levenshtein.opcodes(was, now).as_list()
        if is_long
        else SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
    )
    for action, a, b, c, d in edits:
        runs += (
            [("same", was[a:b])] if action == "equal" else [("cut", was[a:b]), ("added", now[c:d])]
        )
    return Redline(clause, tuple((edit, " ".join(words)) for edit, words in runs if words))


def drifted_numbers(amendment: Amendment, amended: RuleSet) -> Iterator[Problem]:
    """New wording that gives numbers, but not the one that the engine will use."""
    for name, parameter in amended.book.spec.parameters.items():
        if (
            parameter.clause in amendment.text
            and parameter.clause not in amendment.rules
            and type(value := amended.parameters[name]) is int
        ):
            words = re.findall(rf"\b{NUMBER}\b", amended.clauses[parameter.clause].text.lower())
            definite = {*words} - {"a", "an", "no"}
            if definite and all(number(word[:12]) != value for word in words):
                cause = (
                    f"The wording of {parameter.clause} lacks the number {value}, which is {name}."
                )
                fix = f"Change the words, or change {name} under [set]."
                yield Problem(cause, fix, amendment.place("text", parameter.clause))


def stale_wording(amendment: Amendment) -> Iterator[Problem]:
    """Clauses that would go on stating a restriction that has been lifted."""
    for id in (id for id in amendment.repeal if id not in (*amendment.text, *amendment.rules)):
        cause = f"The wording of {id} still states the restriction that is repealed."
        yield Problem(cause, "Reword it under [text].", amendment.place("repeal"))
