"""Compiled play gives what CPython would, hands over where it can't, and is caught if it errs."""

import gc
import json
import weakref
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import ruleslawyer
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._compiled import expressions
from ruleslawyer._engine.project import games
from ruleslawyer._engine.variants import rival_readings
from ruleslawyer._play.checked_games import from_setup
from ruleslawyer._play.claim_monitor import ClaimMonitor
from ruleslawyer._play.policies import plain_habits
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._support import limits

PLAY, STATE = "rules/campsite/play.py", "rules/campsite/state.py"
PITCH = "    s.tents[at, player] += 1\n"
DISAGREES = "The compiled rules and CPython disagree"
#: A lock that opens after twelve right turns in a row. Blind play gives up long before.
LOCK = """
from typing import Annotated
from ruleslawyer import *

class State(Position):
    turns: int
    is_jammed: bool
    tents: int

class Turn(Move, clause="PITCH.tent", says="the dial turns to {{number}}"):
    number: Annotated[int, range(3)]

class Open(Move, clause="PITCH.room", says="the lock opens"): ...

@setup("SETUP.meadow")
def standard(): return State()

@guard("PITCH.tent", Turn)
def is_shut(s): return s.turns < 12 and not s.over

@effect("PITCH.tent", Turn)
def turn(s, number):
    s.over = number != 1
{steps}
    s.turns += not s.over

@guard("PITCH.room", Open)
def is_undone(s): return s.turns == 12 and not s.over and {opens}

@effect("PITCH.room", Open)
def open_it(s):
    s.over, s.tents = {ends}, TENTS

TENTS = parameter("tents_per_hex")
"""


SCENARIO = """
Feature: The lock
  @PITCH.room
  Scenario: It starts shut
    Given the standard setup
    Then "the lock opens" is illegal by PITCH.room
"""


def played(rules, seed=0):
    """A random game, and whether it was compiled throughout. CPython must agree with all of it."""
    game, again = rules.start(), rules.start()
    start = RandomGames(rules).start(rules, game.position)
    is_compiled = start.play(game, seed, plain_habits(rules))
    for move in game.record:
        again.play(move)
    assert (again.position, again.previous) == (game.position, game.previous)
    assert game.position.over
    return game, is_compiled


@pytest.mark.parametrize("game", games())
@pytest.mark.slow
def test_a_shipped_game_is_compiled_throughout(game):
    assert played(ruleslawyer.load(game))[1]


@pytest.mark.parametrize("game", ["meltwater", "the-melt"])
@pytest.mark.slow
def test_following_a_game_finds_each_readings_first_difference_as_cpython_does(game):
    rules = ruleslawyer.load(game)
    questions = (q for q in rules.book.questions.values() if q.kind != "missing-data")
    rivals = [rival for each in questions for _, rival in rival_readings(rules, each)]
    together, (setup, s), found = (
        RandomGames(rules, *rivals),
        next(iter(rules.setups.items())),
        set(),
    )
    together.start(rules, s).play(match := rules.start(setup), 1, plain_habits(rules))
    for lockstep in (Lockstep(rules, r, others=0) for r in rivals if r.setups[setup] == s):
        expected = next((n for n, _ in lockstep.along(s, s, match.record)), None)
        assert lockstep.moves_before_a_difference(together, setup, match.record) == expected
        found.add(expected)
    assert None in found and len(found) > 5


@pytest.mark.parametrize(
    ("change", "is_compiled"),
    [
        ("s.stock = 3 * s.stock + 1", True),
        ("s.stock = 1000 * s.stock + 999", False),
        ("s.stock = 1 if s.stock else [n for n in range(1_500_000)][-1]", False),
        ("while s.stock < 200_000 and s.stock // 1 > -1:\n        s.stock += 1", False),
    ],
    ids=["small numbers", "overflow", "a full buffer", "a long loop"],
)
def test_what_compiled_code_cannot_hold_goes_to_cpython(campsite, change, is_compiled):
    campsite.edit(STATE, "    active: Player", "    stock: int\n    active: Player")
    campsite.edit(PLAY, PITCH, f"{PITCH}    {change}\n")
    assert played(campsite.load())[1] is is_compiled


def test_a_bad_key_is_reported_from_the_rules_own_line(campsite):
    campsite.edit(PLAY, PITCH, f"{PITCH}    s.over = {{1: False}}[s.tents[at, player]]\n")
    done = campsite.run("fuzz", "campsite", "--games", 2)
    assert (done.status, "KeyError at rules/campsite/play.py:" in done) == (1, True), done.output


def test_rules_that_opt_out_are_called_back(campsite):
    campsite.edit(STATE, "    active: Player", "    log: list[str]\n    active: Player")
    campsite.edit(PLAY, '"PITCH.tent", Pitch)', '"PITCH.tent", Pitch, provable=False)')
    campsite.edit(PLAY, PITCH, f"{PITCH}    s.log.append(str(at))\n")
    campsite.append(
        PLAY,
        """
        @guard("PITCH.room", Pitch, provable=False)
        def elsewhere(s, at):
            return len(s.log) != 2 or str(at) != s.log[0]
        """,
    )
    for seed in range(8):
        game, is_compiled = played(campsite.load(), seed)
        assert is_compiled
        assert game.position.log == [str(move.at) for move in game.record]


@pytest.mark.parametrize(
    "extra",
    ["random.randrange(2)", "toss()", "DICE.randrange(2)", "(SEEN.append(at) or len(SEEN) % 2)"],
)
def test_a_rule_that_would_go_otherwise_in_a_replay_is_left_to_cpython(campsite, extra):
    campsite.edit(PLAY, '"PITCH.tent", Pitch)', '"PITCH.tent", Pitch, provable=False)')
    campsite.edit(PLAY, PITCH, f"{PITCH}    s.tents[at, player] += {extra} * has_room(s, at)\n")
    campsite.append(PLAY, "import random\nDICE, SEEN = random.Random(0), []")
    campsite.append(PLAY, "from random import randrange\ndef toss(): return randrange(2)")
    done = campsite.run("fuzz", "campsite", "--games", 20)
    assert (done.status, "20 whole games" in done) == (0, True), done.output


def test_an_engine_is_freed_with_its_memory(campsite):
    rules = campsite.load()
    engine = weakref.ref(RandomGames(rules).start(rules, rules.setups["standard"]).engine)
    gc.collect()
    assert engine() is None


def test_it_can_be_switched_off(campsite, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_NO_COMPILE", "1")
    assert not played(campsite.load())[1]
    assert campsite.run("fuzz", "campsite").status == 0


@pytest.mark.parametrize(("op", "faulty"), [("<", "i32.le_s"), ("+", "i32.sub")])
@pytest.mark.parametrize("line", ["fuzz campsite", "simulate campsite -j1", "check --no-cache"])
def test_a_fault_planted_in_the_compiler_is_caught(campsite, monkeypatch, line, op, faulty):
    monkeypatch.setitem(expressions.INSTRUCTIONS, op, faulty)
    done = campsite.run(*line.split())
    assert (done.status, DISAGREES in done) == (1, True), done.output


def test_a_compiled_claim_that_breaks_late_is_found(campsite):
    campsite.append(
        "rules/campsite/invariants.py",
        """
        @invariant("PITCH.room", provable=False)
        def is_roomy(s):
            return sum(s.tents.values()) < 11
        """,
    )
    done = campsite.run("fuzz", "campsite", "--games", 300)
    assert (done.status, "is-roomy is broken" in done) == (1, True), done.output


@pytest.fixture
def lock(campsite):
    campsite.write("features/campsite/rules.feature", SCENARIO)
    for folder in ("rules", "errata"):
        for path in (campsite.root / folder / "campsite").glob("*.*"):
            path.unlink()

    def write(opens="True", ends="True"):
        steps = "".join(f"    if s.turns == {n} and not s.over: s.tents = 0\n" for n in range(12))
        campsite.write(
            "rules/campsite/__init__.py", LOCK.format(opens=opens, ends=ends, steps=steps)
        )
        return campsite

    return write


def test_steering_reaches_what_blind_play_does_not(lock):
    project = lock()
    rules = project.load()
    start, habits = RandomGames(rules).start(rules, rules.setups["standard"]), plain_habits(rules)
    for seed in range(1000):
        start.play(game := rules.start(), seed, habits)
        assert game.position.turns < 12
    output = project.run("fuzz", "campsite", "--games", 1000, "--format", "json").output
    assert json.loads(output[output.index("{") :])["results"]["moves"]["Open"] > 0


@pytest.mark.parametrize(
    ("fault", "says"),
    [({"opens": "False"}, "A live game has no move"), ({"ends": "False"}, "was still going")],
)
def test_steering_finds_a_stall_and_an_endless_loop(lock, monkeypatch, fault, says):
    monkeypatch.setattr(limits, "LONGEST_GAME", 300)
    done = lock(**fault).run("fuzz", "campsite", "--games", 1000)
    assert (done.status, says in done, "by steering" in done) == (1, True, True), done.output


def test_a_search_finds_the_way_to_a_witness(lock, monkeypatch):
    monkeypatch.setattr(limits, "ROUTE_GAMES", 1000)
    project = lock()
    done = project.run(
        "errata", "campsite", project.draft(["PITCH.room"], "[set]\ntents_per_hex = 3")
    )
    assert "reachable from setup, 13 moves" in done, done.output
    assert "The difference arises in 0.0%" in done


def test_a_verdict_says_how_often_it_matters_and_to_whom(campsite, monkeypatch):
    monkeypatch.setattr(limits, "VERDICT_GAMES", 200)
    campsite.write(
        "draft.py",
        """
        from campsite.play import *
        from ruleslawyer import replaces

        @replaces(end_turn)
        def green_wins(s):
            end_turn(s)
            s.winner = Player.GREEN if s.over else None
        """,
    )
    done = campsite.run("errata", "campsite", campsite.draft(["TURN.alternate", "END.no-room"]))
    assert "of 200 random games. Wins shift: Green +" in done, done.output
    assert "stand-in" not in done


def test_the_examples_are_compiled_throughout():
    for folder in (Path(__file__).parents[3] / "examples").glob("*/spec"):
        assert played(ruleslawyer.load(folder.parent.name, project=folder.parent))[1]


def test_no_game_is_repeated_when_nothing_is_compiled(campsite, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_NO_COMPILE", "1")
    rules = campsite.load()
    start = RandomGames(rules).start(rules, rules.setups["standard"])
    run = [*islice(from_setup(rules, ClaimMonitor(rules, set()), start, "standard", 0), 6)]
    assert len({each.game.record for each in run}) == len({each.seed for each in run}) == 6


#: Guards of each shape from which the compiler takes a short cut, and some that look like one.
SHORT_CUTS = """
from enum import IntEnum, StrEnum
from typing import Annotated
from ruleslawyer import *

Tile = StrEnum("Tile", [f"T{n}" for n in range(70)])
Pace = IntEnum("Pace", {"BACK": -3, "SLOW": 1, "FAST": 7})
TILES = [*Tile]
NEXT = {tile: (*TILES[n + 1 : n + 3], *TILES[n + 1 : n + 2]) for n, tile in enumerate(TILES)}

class State(Position):
    turns: int
    held: set[Tile]
    lit: dict[tuple[Pace, Tile], bool]
    last: Tile | None

class Step(Move, clause="PITCH.tent", says="{origin} leads to {to}"):
    origin: Tile
    to: Tile | None

class Light(Move, clause="PITCH.tent", says="{tile} is lit at {pace}"):
    pace: Pace
    tile: Tile

class Drop(Move, clause="PITCH.room", says="{paces} are dropped"):
    paces: Annotated[frozenset[Pace], range(4)]

@setup("SETUP.meadow")
def standard():
    s = State()
    s.held = {*TILES[::9], TILES[31], TILES[32], TILES[-1]}
    s.lit |= {(pace, tile): True for pace in Pace for tile in TILES[pace % 5 :: 6]}
    return s

@guard("PITCH.tent", Step)
def from_hand(s, origin):
    is_open = s.turns < 30
    return is_open and origin in s.held

@guard("PITCH.tent", Step)
def onward(s, origin, to): return to in NEXT[origin] or s.turns % 4 == 3

@guard("PITCH.tent", Light)
def is_lit(s, pace, tile):
    if (s.turns - 9) // 4 == -1:
        return True
    return s.lit[pace, tile]

@guard("PITCH.tent", Light)
def is_new(s, tile): return tile is not s.last and (tile not in s.held or s.last in TILES[60:])

@guard("PITCH.tent", Light)
def keeps_pace(s, pace): return pace in (Pace.BACK, Pace.FAST) or s.turns in range(3, s.turns + 1)

@guard("PITCH.room", Drop)
def so_many(s, paces): return len(paces) != (s.turns - 20) % 4

@guard("PITCH.room", Drop)
def not_back_alone(s, paces): return len(paces) > 1 or Pace.BACK not in paces

@guard("PITCH.room", Drop)
def fast_in_a_pair(s, paces): return len(paces) != 2 or Pace.FAST in paces

@effect("PITCH.tent", Step)
def step(s, to):
    s.last = to
    if to:
        s.held.add(to)
    go_on(s)

@effect("PITCH.tent", Light)
def light(s, pace, tile):
    s.lit[pace, tile] = False
    go_on(s)

@effect("PITCH.room", Drop)
def drop(s): go_on(s)

@rule("PITCH.room")
def go_on(s):
    s.turns += 1
    s.over = s.turns > 24
"""


def test_every_short_cut_lists_the_moves_that_cpython_does(lock):
    (project := lock()).write("rules/campsite/__init__.py", SHORT_CUTS)
    rules = project.load()
    game, is_compiled = played(rules)
    start, again = RandomGames(rules).start(rules, rules.setups["standard"]), rules.start()
    assert is_compiled and not start.engine.program.called_back
    for move in game.record:
        start.engine.load(rules, start.engine.encoded(again.position))
        assert Counter(m for m, _ in start.engine.moves(rules.kinds)) == Counter(again.moves())
        again.play(move)
    assert {*map(type, game.record)} == {*rules.kinds}
