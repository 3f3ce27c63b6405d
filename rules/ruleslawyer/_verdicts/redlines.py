"""The words that an amendment changes."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from ruleslawyer._engine.ruleset import RuleSet

Edit = Literal["same", "cut", "added"]


@dataclass(frozen=True)
class Redline:
    clause: str
    runs: tuple[tuple[Edit, str], ...]


def redlines(old: RuleSet, new: RuleSet) -> tuple[Redline, ...]:
    texts = ((id, old.clauses[id].text, clause.text) for id, clause in new.clauses.items())
    return tuple(redline(id, was, now) for id, was, now in texts if was.split() != now.split())


def redline(clause: str, old: str, new: str) -> Redline:
    was, now = old.split(), new.split()
    runs: list[tuple[Edit, list[str]]] = []
    for action, a, b, c, d in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        runs += (
            [("same", was[a:b])] if action == "equal" else [("cut", was[a:b]), ("added", now[c:d])]
        )
    return Redline(clause, tuple((edit, " ".join(words)) for edit, words in runs if words))
