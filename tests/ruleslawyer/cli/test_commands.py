import re
import subprocess
import sys

import pytest

from ruleslawyer import load
from ruleslawyer._cli import COMMANDS
from ruleslawyer._scenarios import runner

FEATURE = """\
Feature: Marching
  @SUPPORT.snow
  Scenario: A march
    {prose}
    Given a blank 7 by 5 board
    And C3 holds 2 blue civilians
    When Blue marches 1 civilian from C3 to C4
    Then C4 holds {count} blue civilians
    {more}
"""
STEPS = "from ruleslawyer import then\n"
SHIPPED = "Using the meltwater that ships with ruleslawyer, as this folder is in no project.\n"


@pytest.fixture
def run(shipped_meltwater):
    def run(prose="", count=1, more="", encoding="utf-8"):
        text = FEATURE.format(prose=prose, count=count, more=more)
        (shipped_meltwater.root / "märsch.feature").write_text(text, encoding, newline="\r\n")
        return shipped_meltwater.run("run", "--game", "meltwater", "märsch.feature")

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_run_ends_with_its_tally(run, encoding):
    more = "And “Red passes” is illegal by TURN.active–player"
    assert run("It’s café prose.", more=more, encoding=encoding) == (
        0,
        f"{SHIPPED}1 passed, 0 failed\n",
    )


def test_a_failure_shows_the_line_both_values_the_clause_and_a_drawing(run):
    ran = run(count=2)
    assert (ran.status, ran.output.splitlines()[-1]) == (1, "0 passed, 1 failed")
    assert "märsch.feature:8: FAILED: A march" in ran
    assert "expected 2 blue civilians actual 1 blue civilian" in ran
    assert "SUPPORT.snow: A snow hex feeds 2 units." in ran
    assert re.search(r"/  C4   \\\n +/   1b    \\", ran.output)


@pytest.mark.parametrize(
    ("parts", "says"),
    [
        ({"prose": "C3 is ice"}, ':4: "C3 is ice" reads as a step'),
        ({"prose": "*C3 is Dead"}, ":4:"),
        ({"prose": "-Blue passes"}, ":4:"),
        ({"prose": "GivenC3 is Dead"}, ":4:"),
        ({"prose": "The C3 is empty"}, ":4:"),
        ({"more": "| a | b |"}, "takes no table"),
        ({"more": '"""\n    text\n    """'}, "takes no doc string"),
        ({"more": "And C4 is emty"}, 'Did you mean "{hex} is/are empty"'),
    ],
)
def test_what_would_be_skipped_is_refused(run, parts, says):
    ran = run(**parts)
    assert (ran.status, says in ran) == (2, True)


def test_a_step_that_matches_two_definitions_is_refused(campsite):
    steps = '@then("{player} has {what}")\n@then("{player} {what} won")\n'
    step = f"{STEPS}{steps}def has(game, player: Player, what: str) -> None:\n    pass"
    campsite.append("rules/campsite/language.py", step)
    ran = campsite.run("run", "--game", "campsite")
    assert (ran.status, "matches more than one step" in ran) == (2, True)


@pytest.mark.parametrize(
    "body",
    ["return False", "return 0", "assert False", "yield", "raise KeyError", "raise SystemExit"],
)
def test_a_then_cannot_fail_in_silence(campsite, body):
    step = f'{STEPS}@then("all is well")\ndef f(game):\n    {body}'
    campsite.append("rules/campsite/language.py", step)
    campsite.append("features/campsite/rules.feature", "And all is well")
    ran = campsite.run("run", "--game", "campsite")
    assert (ran.status != 0, "4 passed, 1 failed" in ran) == (True, True)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("chek", "Did you mean check"),
        ("check meltwatr", "Did you mean meltwater"),
        ("check --project nowhere", "no game in this folder"),
        ("run --game meltwater missing.feature", "missing.feature"),
        ("run --game meltwater --reading threaten-color=B", "Did you mean threaten-colour"),
        ("run --game meltwater --reading threaten-colour=Z", "Choose from: A, B"),
        ("run --game meltwater --reading threaten-colour", "Write threaten-colour=B"),
        ("run --game meltwater --without e10", "There is no erratum"),
        ("run --game meltwater --with e10-march --without e10-march", "both added and taken out"),
        ("errata meltwater missing.toml", "missing.toml"),
        ("show SUPPORT.sno", "Did you mean SUPPORT.snow"),
        ("prove meltwater one-faction", "Did you mean single-faction"),
        ("fuzz meltwater --games 0", "whole number"),
    ],
)
def test_bad_usage_is_status_2(command, arguments, says):
    ran = command(*arguments.split())
    assert (ran.status, says in ran) == (2, True)


@pytest.mark.slow
def test_show_gathers_what_bears_on_a_clause(command):
    ran = command("show", "march.dead-hex", "SUPPORT.snow")
    for text in ("e10-march", "only_soldiers_on_dead_ground", "march.feature", "snow_support = 2"):
        assert text in ran


@pytest.mark.slow
def test_a_draft_is_valid_as_written_and_with_every_line_switched_on(shipped_meltwater):
    clauses = "SUPPORT.snow", "THREATEN.other-colour", "SETUP.summer", "COMPONENTS.cards"
    assert shipped_meltwater.run("draft", "meltwater", *clauses).status == 0
    assert shipped_meltwater.run("draft", *clauses).status == 2
    path = shipped_meltwater.root / "draft.toml"
    path.write_text(re.sub(r"(?m)^# (?=\S+ = )", "", path.read_text("utf-8")), "utf-8")
    amendment = load("meltwater", with_=[path]).amendments[0]
    assert (amendment.set, amendment.repeal) == ({"snow_support": 2}, ("THREATEN.other-colour",))
    assert (amendment.readings, list(amendment.text)) == ({"threaten-colour": "A"}, list(clauses))
    assert amendment.components["cards"]["18"]["radiation"][0] == "J7"


def test_steps_lists_the_language(command):
    assert "When {player} resolves starvation" in command("steps", "meltwater")


def test_an_interrupt_is_quiet(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(runner.Run, "step", interrupt)
    assert run() == (130, f"{SHIPPED}\nInterrupted.\n")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(command, name):
    assert command(name, "--help").status == 0


def test_help_loads_nothing_heavy():
    code = "import sys, ruleslawyer._cli; print({'z3', 'pydantic', 'gherkin'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
