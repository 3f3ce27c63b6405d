from textwrap import dedent

import pytest

IDS = ["R.start", "R.toll", "R.gate", "R.walk", "R.turn", "C.a", "C.b", "C.c"]
CLAUSES = "".join(f"## {id}: A rule\nSee the engine.\n\n*Source: Play.*\n\n" for id in IDS)
#: Two sides pay a toll to enter towns. The cards, C.a to C.c, are left for each test to write.
RULES = """
from enum import StrEnum
from typing import Annotated

from ruleslawyer import *

Side = StrEnum("Side", "CATS BIRDS")
Town = StrEnum("Town", "ASH ELM")

class Table(Position):
    coins: dict[Side, int]
    visits: dict[Town, int]
    shut: dict[Town, bool]
    fair: bool
    storm: bool
    score: int

class Walk(Move, clause="R.walk", says="{side} walk to {to}"):
    side: Side
    to: Town

class Rest(Move, clause="R.turn", says="{side} rest"):
    side: Side

@setup("R.start")
def standard() -> Table:
    s = Table()
    s.coins = dict.fromkeys(Side, 2)
    s.shut[Town.ELM] = True
    return s

@rule("R.toll")
def toll(s: Table, side: Side, to: Town) -> int:
    return 2

@rule("R.toll")
def pay(s: Table, side: Side, coins: int) -> None:
    s.coins[side] -= coins

@rule("R.gate")
def is_open(s: Table, town: Town) -> bool:
    return not s.shut[town]

@guard("R.turn", Walk, Rest)
def playing(s: Table) -> bool:
    return not s.over and s.visits[Town.ASH] < 3

@guard("R.toll", Walk)
def can_pay(s: Table, side: Side, to: Town) -> bool:
    return toll(s, side, to) <= s.coins[side]

@guard("R.gate", Walk)
def gate(s: Table, to: Town) -> bool:
    return is_open(s, to)

@effect("R.walk", Walk)
def walk(s: Table, side: Side, to: Town) -> None:
    pay(s, side, toll(s, side, to))
    s.visits[to] += 1
    s.over = s.visits[to] == 2

@effect("R.turn", Rest)
def rest(s: Table) -> None:
    s.over = True
"""


@pytest.fixture(autouse=True)
def _cache_apart(_own_cache, tmp_path, monkeypatch):
    """Faults are planted in the prover here, so no other test may reuse what it proves."""
    monkeypatch.setenv("RULESLAWYER_CACHE", str(tmp_path / ".cache"))


@pytest.fixture
def towns(empty_project):
    """Writes the game with some cards, and a draft if that has any code or words."""

    def write(*cards, draft="", code="", clauses=IDS):
        game = empty_project("towns")
        game.write("spec/towns/game.toml", 'title = "Towns"')
        game.write("spec/towns/01-rules.md", f"# Rules\n\n{CLAUSES}")
        game.write("rules/towns/__init__.py", "")
        game.write("rules/towns/play.py", RULES + "\n".join(map(dedent, cards)))
        if draft or code:
            game.draft(clauses, draft)
        if code:
            game.write("draft.py", f"from towns.play import *\n{dedent(code)}")
        return game

    return write


@pytest.fixture
def card():
    """The code of a card that gives another toll."""

    def code(name, answer, test, options="", arguments=""):
        return (
            f'@overrides("C.{name}", toll{options})\n'
            f"def {name}(s: Table{arguments}) -> int | None:\n"
            f"    return {answer} if {test} else None\n"
        )

    return code
