"""What is on a game's table, and the rule sets that it can be played under."""

from dataclasses import dataclass, field
from typing import Literal

from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.limits import TABLE_STEPS
from ruleslawyer._table.pointing import Pick
from ruleslawyer._table.script import Played, player_of
from ruleslawyer._workbench.bench import bench, drafts, game, unsaved

Mode = Literal["play", "arrange", "scenario"]


@dataclass
class Table:
    turns: list[list[Step]] = field(default_factory=list)  # what each click added, to be undone
    at: int = 0  # how many of them are in force
    rules: list[str] = field(default_factory=lambda: [""])  # one or two keys of `rule_sets`
    viewer: str = ""
    mode: Mode = "play"
    picks: list[Pick] = field(default_factory=list)
    tried: str = ""  # a move that was refused
    phrase: str = ""  # the one whose gaps are being filled
    # The scenario that is being made of it.
    name: str = ""
    claims: list[str] = field(default_factory=list)
    clauses: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)  # the others, of the example that it began from
    example: str = ""  # where that is
    was: str = ""  # and the digest of its file

    @classmethod
    def load(cls) -> "Table":
        return unsaved("table").get("table", cls) or cls()

    def keep(self) -> None:
        unsaved("table").put("table", self)

    @property
    def steps(self) -> list[Step]:
        return [step for turn in self.turns[: self.at] for step in turn]

    def add(self, steps: list[Step]) -> None:
        if len(self.steps) + len(steps) > TABLE_STEPS:
            cause = f"A table holds {TABLE_STEPS:,} steps."
            raise input_error(cause, "Start afresh from this position, under Steps.")
        if steps:
            self.turns, self.at, self.tried = [*self.turns[: self.at], steps], self.at + 1, ""

    def played(self) -> list[Played]:
        return [player_of(rules_named(key)).play(self.steps) for key in self.rules]


def rule_sets() -> dict[str, dict[str, str]]:
    """Under each heading, their names by their keys."""
    own, book = game(), game().book
    earlier = (each for each in own.errata if each.earlier in ("stated", "inferred"))
    unsettled = (q for q in own.questions if q.slug not in own.rules.readings)
    return {
        "": {"": "Today’s rules"},
        "Your drafts": {
            f"draft:{k}": f"With {d.title}" for k, d in drafts().items() if not d.is_empty
        },
        "Saved drafts": {f"with:{e.id}": f"With {e.title}" for e in own.errata if not e.published},
        "Optional rules": {f"with:{e.id}": f"With {e.title}" for e in own.variants},
        "Earlier editions": {
            f"with:{n}": n.replace("-", " ").capitalize() for n in book.spec.rule_sets
        },
        "Before an erratum": {f"without:{e.id}": f"Without {e.title}" for e in earlier},
        "Other readings": {
            f"reading:{q.slug}={letter}": f"Reading {letter}: {q.title}"
            for q in unsettled
            for letter in q.readings
            if letter != q.default and q.kind != "missing-data"
        },
    }


def rules_named(key: str) -> RuleSet:
    """Only what the game itself lists, so that no request can name a file to load."""
    known, selection = {k for group in rule_sets().values() for k in group}, Selection()
    for part in key.split("+"):
        if part not in known:
            raise input_error("Those rules are no longer there.", "Choose others.")
        how, _, name = part.partition(":")
        if how == "draft":
            name = str(game().path_of(drafts()[name], bench().scratch))
        if how == "reading":
            selection = selection.reading(*name.split("="))
        elif how == "without":
            selection = Selection((), (*selection.without, name))
        elif how:
            selection = Selection((name,))
    return RuleSet.chosen(game().book, selection)
