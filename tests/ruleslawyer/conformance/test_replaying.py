"""Engines that can only start a game and play on. Each has one quirk, to be caught or named."""

import json
import os
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

from ruleslawyer._support import limits

HERE = Path(__file__).parent
RESULTS = json.loads((HERE.parents[2] / "docs/schemas/results-1.json").read_text())
CLAUSES = ["SETUP.start", "ROLL.die", "ROLL.ones", "TURN.bank", "EGG.hide", "EGG.one", "EGG.secret"]
RULES = """
from enum import StrEnum
from typing import Annotated

from ruleslawyer import *

Player = StrEnum("Player", "ANN BOB")
TURNS, BONUS = parameter("turns"), parameter("bonus")

class State(Position):
    active: Player
    turn: int
    die: int
    ones: int
    points: dict[Player, int]
    egg: dict[Player, int]

class Roll(Move, clause="ROLL.die", says="the die shows {face}", chance=True):
    face: Annotated[int, range(1, 4)]

class Bank(Move, clause="TURN.bank", says="{player} banks it", by="player"):
    player: Player

class Hide(Move, clause="EGG.hide", says="{player} hides it", by="player"):
    player: Player

@setup("SETUP.start")
def standard() -> State:
    return State()

@secret("EGG.secret", field="egg")
def sees(s: State, viewer: Player, owner: Player) -> bool:
    return viewer is owner

@guard("ROLL.die", Roll)
def is_unrolled(s: State) -> bool:
    return not s.die and not s.over

@weight("ROLL.die", Roll)
def ways(s: State, face: int) -> int:
    return 2 if face == 3 else 1

@effect("ROLL.die", Roll)
def roll(s: State, face: int) -> None:
    s.die, s.ones = face, s.ones + 1 if face == 1 else 0
    reward(s)

@rule("ROLL.ones")
def reward(s: State) -> None:
    if s.ones == 5:
        s.points[s.active] += BONUS

@guard("TURN.bank", Bank, Hide)
def has_rolled(s: State, player: Player) -> bool:
    return s.die > 0 and player is s.active

@guard("EGG.one", Hide)
def has_no_egg(s: State, player: Player) -> bool:
    return s.egg[player] == 0

@effect("TURN.bank", Bank)
def bank(s: State, player: Player) -> None:
    s.points[player] += s.die
    go_on(s)

@effect("EGG.hide", Hide)
def hide(s: State, player: Player) -> None:
    s.egg[player] += s.die
    go_on(s)

@rule("END.eggs")
def go_on(s: State) -> None:
    s.die, s.turn, s.active = 0, s.turn + 1, Player.BOB if s.active is Player.ANN else Player.ANN
    if s.turn >= TURNS:
        s.over = True
        for player in Player:
            s.points[player] += s.egg[player]
"""
FEATURE = """
Feature: Nest Egg
  @TURN.bank
  Scenario: From the setup
    Given the standard setup
    When the die shows 2
    Then "Ann hides it" is legal
    And "Bob banks it" is illegal by TURN.bank
    When Ann banks it
    Then the position's points for Ann is 2

  @TURN.bank
  Scenario: A position that can arise
    Given a blank position
    And the position's die is 3
    When Ann banks it
    Then the position's points for Ann is 3

  @EGG.one
  Scenario: One that can't, though its situation can
    Given a blank position
    And the position's die is 3
    And the position's egg for Ann is 2
    Then "Ann hides it" is illegal by EGG.one

  @EGG.secret
  Scenario: One with no move to look for
    Given a blank position
    And the position's egg for Ann is 7
    Then Bob can't see the position's egg for Ann
"""
QUESTION = """
    game = "egg"
    title = "How many eggs?"
    kind = "unclear"
    sections = ["Play"]
    clauses = ["EGG.one"]
    default = "A"
    reason = "It says one."
    readings.A.says = "One."
    readings.B = { says = "Any number.", repeal = ["EGG.one"] }
"""


@pytest.fixture
def conform(empty_project, cli, monkeypatch):
    game, head = empty_project("egg"), 'game = "egg"\ntitle = "Otherwise"\n'
    text = (
        f"## {id}: A rule\nSee the engine.\n\n*Source: Play.*\n\n" for id in [*CLAUSES, "END.eggs"]
    )
    game.write("spec/egg/01-rules.md", "# Rules\n\n" + "".join(text))
    numbers = (
        'turns = { value = 8, clause = "END.eggs" }\nbonus = { value = 10, clause = "ROLL.ones" }'
    )
    game.write("spec/egg/game.toml", f'title = "Nest Egg"\n[parameters]\n{numbers}\n')
    game.write("rules/egg/__init__.py", "")
    game.write("rules/egg/play.py", RULES)
    game.write("features/egg/rules.feature", FEATURE)
    game.write("errata/egg/questions/eggs.toml", QUESTION)
    game.write(
        "errata/egg/long.toml", f'{head}kind = "variant"\nclauses = ["END.eggs"]\nset.turns = 10'
    )
    earlier = 'source = "FAQ"\nbefore.known = "stated"\nbefore.set.bonus = 5'
    game.write("errata/egg/e1.toml", f'{head}kind = "change"\nclauses = ["ROLL.ones"]\n{earlier}')
    monkeypatch.setattr(limits, "ROUTE_GAMES", 1_000)
    monkeypatch.setattr("ruleslawyer._conformance.conform.FEWEST_POSITIONS", 100)

    def run(quirks="", *flags, form="json"):
        engine = sys.executable, "-S", HERE / "nest_egg.py", *quirks.split()
        return cli("conform", "egg", "--format", form, *flags, "--", *engine)

    return run


def levels(done):
    return {each["clause"]: each["level"] for each in done.results["clauses"]}


def verdicts(done):
    return {each["name"]: each["verdict"] for each in done.results["stances"]}


@pytest.mark.slow
def test_a_sound_engine_passes_and_each_scenario_says_how_it_was_played(conform):
    done = conform()
    assert done.status == 0
    ways = [(case["outcome"], case["how"]) for case in done.results["cases"][:4]]
    assert ways == [
        ("passed", "replayed"),
        ("passed", "same position"),
        ("passed", "like situation"),
        ("not reached", None),
    ]
    assert set(levels(done).values()) == {"exercised"}
    followed = {name for name, verdict in verdicts(done).items() if verdict == "follows"}
    assert (followed, verdicts(done)["long"]) == ({"eggs=A", "e1"}, "doesn't follow")
    Draft202012Validator(RESULTS).validate(json.loads(done.out))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("quirk", "sort", "clause", "ending"),
    [
        ("no-late-banking", "refuses a legal move", "TURN.bank", '"Bob banks it" is legal'),
        ("fair-die", "gives other odds", "ROLL.die", '"the die shows 3" has a chance of 1 in 2'),
        ("forgets-eggs", "gives other scores", "END.eggs", ""),
        ("no-bonus", "gives other scores", "ROLL.ones", ""),
        ("leaks", "shows a player something else", "EGG.secret", "can't see the position's egg"),
        ("blind", "shows a player something else", "EGG.secret", "can see the position's egg"),
    ],
)
def test_a_fault_is_caught_and_shown_as_a_scenario(conform, quirk, sort, clause, ending):
    done = conform(quirk)
    [finding] = done.results["findings"]
    assert (done.status, finding["sort"], finding["rivals"]) == (1, sort, [])
    assert clause in [each["id"] for each in finding["clauses"]]
    assert ending in finding["example"]["steps"][-1]["text"]


@pytest.mark.slow
def test_a_difference_is_shrunk_by_dropping_moves_and_drawn_where_it_happens(conform):
    done = conform("no-late-banking", form="text")
    scenario, picture = done.out[done.out.index("Given") :].split("\n\n")[:2]
    assert len(scenario.splitlines()) == 1 + 11 + 1  # five turns and a roll
    assert "Turn: 5" in picture


@pytest.mark.slow
@pytest.mark.parametrize(
    ("quirk", "flags", "name", "verdict"),
    [
        ("second-egg", "--reading eggs=B", "eggs=B", "follows"),
        ("long", "--with long", "long", "follows"),
        ("old-bonus", "--without e1", "e1", "doesn't follow"),
    ],
)
def test_other_rules_are_named_and_the_engine_passes_by_them(conform, quirk, flags, name, verdict):
    done = conform(quirk)
    named = {rival["flags"] for each in done.results["findings"] for rival in each["rivals"]}
    assert (done.status, named, verdicts(done)[name]) == (1, {flags}, verdict)
    again = conform(quirk, *flags.split())
    assert (again.status, verdicts(again)[name]) == (0, verdict)


@pytest.mark.slow
def test_one_fault_does_not_hide_the_reading_beside_it(conform):
    done = conform("second-egg no-late-banking")
    assert sorted(len(each["rivals"]) for each in done.results["findings"]) == [0, 1]


@pytest.mark.slow
def test_what_an_engine_keeps_quiet_about_is_not_said_to_be_covered(conform):
    """It has four faults, and none of them can be seen."""
    quirks = "quiet no-odds fair-die leaks no-bonus head-start"
    done = conform(quirks)
    assert done.status == 0
    assert verdicts(done)["e1"] == "not told apart"
    assert levels(done)["ROLL.ones"] == levels(done)["EGG.secret"] == "not exercised"
    assert levels(done)["ROLL.die"] == levels(done)["END.eggs"] == "partly"
    assert levels(done)["SETUP.start"] != "exercised"
    text = conform(quirks, "--junit", "report.xml", form="text").text
    assert "odds; final scores; players' views" in text.partition("Not compared")[2]
    cases = ElementTree.parse("report.xml").findall(".//testcase[skipped]")
    assert {"ROLL.ones", "e1"} <= {case.get("name") for case in cases}


def test_a_rare_rule_that_no_game_reached_is_not_said_to_be_covered(conform, monkeypatch):
    monkeypatch.setattr(limits, "ROUTE_GAMES", 0)
    done = conform("no-bonus")
    assert (done.status, verdicts(done)["e1"]) == (0, "not told apart")
    [gaps] = [each["gaps"] for each in done.results["clauses"] if each["clause"] == "ROLL.ones"]
    assert gaps == ["in reward, `s.ones == 5` was never true"]


def test_a_misspelt_field_is_not_taken_for_one_left_out(conform):
    done = conform("misspells", form="text")
    assert done.status == 1
    assert 'a position has no field "dye"' in done.text


def test_it_needs_no_signal_or_call_that_windows_lacks(conform, monkeypatch):
    for name in ("SIGHUP", "SIGKILL"):
        monkeypatch.delattr(signal, name)
    for name in ("killpg", "set_blocking", "fork"):
        monkeypatch.delattr(os, name)
    assert conform("", "--games", "0").status == 0
