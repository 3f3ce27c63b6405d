import json

import pytest

from ruleslawyer._cli import main

# Each player in turn tosses a coin for a point, or rests. The first to the target wins.
RULES = """
from typing import Annotated
from ruleslawyer import Move, Position, effect, guard, parameter, rule, setup, weight

Player = Annotated[int, range(1, 3)]
TARGET: int = parameter("target")
HEADS: int = parameter("heads")

class State(Position):
    points: dict[Player, int]
    active: Player
    tossing: bool
    turn: int = 1
    tosses: int
    unseen = ("tosses",)

class Toss(Move, clause="RACE.toss", says="Player {player} tosses"):
    player: Player

class Rest(Move, clause="RACE.rest", says="Player {player} rests"):
    player: Player

class Land(Move, clause="RACE.toss", says="heads is {heads}", chance=True):
    heads: bool

@setup("RACE.turn")
def level(): return State()

@guard("RACE.turn", Toss, Rest)
def own_turn(s, player): return player == s.active and not s.tossing

@guard("RACE.idle", Rest)
def never_bites(s): return s.turn > 0

@guard("RACE.turn", Land)
def in_the_air(s): return s.tossing

@weight("RACE.toss", Land)
def ways(s, heads): return HEADS if heads else 1

@effect("RACE.toss", Toss)
def toss(s): s.tossing = True

@effect("RACE.rest", Rest)
def rest(s): next_turn(s)

@effect("RACE.toss", Land)
def land(s, heads):
    s.points[s.active] += heads
    s.over = s.points[s.active] >= TARGET
    if not s.over:
        next_turn(s)

@rule("RACE.turn")
def next_turn(s):
    s.active, s.tossing, s.turn = 3 - s.active, False, s.turn + 1
"""
STRATEGY = """
from ruleslawyer import Strategy

class Eager(Strategy, counts="turn"):
    def sides(self, game): return (1, 2)
    def winners(self, game): return [game.position.active]
    def ending(self, game): return "=the <target>"
    def evaluate(self, game, side): return game.position.tossing
"""
CLAUSES = "".join(
    f"\n## RACE.{name}: {name}\n\nText.\n\n*Source: 1.*\n"
    for name in ("turn", "toss", "rest", "idle")
)
GAME = """format = 1
title = "Race"
[parameters]
target = { value = 1, clause = "RACE.toss" }
heads = { value = 1, clause = "RACE.toss" }
"""
QUESTION = """game = "race"
title = "Which?"
kind = "unclear"
sections = ["1"]
clauses = ["RACE.turn"]
default = "A"
reason = "Because."
[readings.A]
says = "One."
[readings.B]
says = "Other."
"""
READINGS = {
    "always": "@replaces(never_bites)\ndef new(s): return False",
    "late": "@replaces(never_bites)\ndef new(s): return s.turn < 2",
    "never": "@replaces(toss)\ndef new(s):\n    toss(s)\n    s.tosses += 1",
}


@pytest.fixture
def race(tmp_path, monkeypatch):
    """A project for a game whose odds can be worked out by hand, as the current folder."""
    files = {
        "rules/race/__init__.py": RULES,
        "rules/race/strategy.py": STRATEGY,
        "spec/race/game.toml": GAME,
        "spec/race/01-race.md": f"# Race\n{CLAUSES}",
    }
    for slug, code in READINGS.items():
        imports = "from race import never_bites, toss\nfrom ruleslawyer import replaces\n"
        files[f"errata/race/questions/{slug}.toml"] = QUESTION
        files[f"errata/race/questions/{slug}-B.py"] = imports + code
    for name, setting in {"loaded": "heads = 3", "same": "heads = 1"}.items():
        head = 'game = "race"\ntitle = "T"\nkind = "change"\nclauses = ["RACE.toss"]\n'
        files[f"{name}.toml"] = f"{head}[set]\n{setting}\n"
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(capsys):
    """Runs a command line, and gives its exit status, its output and its errors."""
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.fixture
def figures(cli):
    """Simulates, and gives the first result's figures by measure, subject and rules."""

    def simulate(line):
        status, out, err = cli(f"simulate -j1 {line} --format json")
        assert status == 0, err
        found = json.loads(out)["results"][0]["figures"]
        return {(each["measure"], each["subject"], each["under"]): each for each in found}

    return simulate
