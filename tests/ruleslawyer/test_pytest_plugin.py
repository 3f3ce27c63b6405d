import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

MIXED = """\
Feature: Mixed
  Background:
    * a blank 3 by 3 board

  @PITCH.room @smoke
  Scenario: Passes, with “curly” quotes :: and é
    Then “Green pitches a tent in a1” is legal

  @skip @xfail @skipif @usefixtures @_odd @ticket:7(b)
  Scenario: Fails whatever its tags
    Then A1 holds 1 green tent

  Scenario: Plays an illegal move
    When Orange pitches a tent in A1
    Then A1 holds 1 orange tent

  Scenario: Has an unknown step
    Then trace

  Scenario: Has a table that nothing reads
    Then it is Green's turn
      | a |

  Scenario: Breaks an invariant
    Given A1 holds 3 green tents
    Then it is Green's turn

  Rule: Outlines
    Scenario Outline: Room
      Given A1 holds <n> green tents
      Then "Green pitches a tent in A1" is legal
      Examples:
        | n |
        | 1 |
      @skip
      Examples:
        | n |
        | 2 |
"""
START = "Feature: F\nScenario: S\nGiven a blank 3 by 3 board\n"
THEN = "Then it is Green's turn\n"
HALF_READ = {
    "twice.feature": START + THEN + "Scenario: S\nGiven a blank 1 by 1 board\n" + THEN,
    "no-then.feature": START,
    "no-colon.feature": START.replace("Scenario:", "Scenario") + THEN,
    "lower-case.feature": START.replace("Given", "given") + THEN,
    "no-keyword.feature": START.replace("Given ", "") + THEN,
    "no-rows.feature": START.replace("Scenario", "Scenario Outline") + THEN + "Examples:\n|n|\n",
    "placeholder.feature": START + "Then it is <who>'s turn\nExamples:\n|n|\n|1|\n",
    "no-pipe.feature": START + THEN + "| a | b\n",
    "comments.feature": "# Nothing yet.\n",
    "tag.feature": "@PITCH.rooom\n" + START + THEN,
    "notepad.feature.txt": START + THEN,
}


@pytest.fixture
def run_pytest(tmp_path, monkeypatch):
    """Gives the exit status, the output, and each test's failure text or None."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    report = tmp_path / "report.xml"

    def run(*arguments):
        plugins = ["-p", "pytest_bdd.plugin", "-p", "ruleslawyer.pytest_plugin"]
        command = [sys.executable, "-m", "pytest", *plugins, f"--junitxml={report}", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        cases = ElementTree.parse(report).iter("testcase")
        texts = {case.get("name"): next((each.text for each in case), None) for case in cases}
        return done.returncode, done.stdout, texts

    return run


@pytest.mark.slow
def test_both_runners_give_the_same_verdicts_in_the_same_words(command, project, run_pytest):
    (project / "features/my-game/build").mkdir()
    (project / "features/my-game/build/Mixed.FEATURE").write_text(MIXED, "utf-16", newline="\r\n")
    results = json.loads(command("run", "--game", "my-game", "--format", "json")[1])["results"]
    said = command("run", "--game", "my-game")[1]
    assert {each["outcome"] for each in results} == {"passed", "failed", "unreadable"}
    status, output, texts = run_pytest("-p", "xdist.plugin", "-n", "2")
    assert status == 1 and "7 passed" in output and "6 failed" in output
    verdicts = {each["name"].replace("::", ":"): each["passed"] for each in results}
    assert {name: text is None for name, text in texts.items()} == verdicts
    assert all(text in said for text in texts.values() if text)


@pytest.mark.slow
def test_files_that_pytest_bdd_would_half_read_are_errors(command, project, run_pytest):
    for name, text in HALF_READ.items():
        (project / "features/my-game" / name).write_text(text)
    (project / "features/empty").mkdir()
    (project / "spec/empty").mkdir()
    (project / "spec/empty/game.toml").write_text('title = "Empty"')
    status, output, texts = run_pytest()
    assert status == 2 and len(texts) == len(HALF_READ) + 1
    assert "This folder has no scenarios" in output
    for name in HALF_READ.keys() - {"notepad.feature.txt"}:
        status, said = command("run", "--game", "my-game", f"features/my-game/{name}")
        assert status == 2 and said.strip() in output


@pytest.mark.slow
def test_tags_select_and_options_choose_the_rules(project, run_pytest):
    chosen = ("-m", "PITCH.room or END.no-room", "--ruleslawyer-with", "roomier-hexes")
    status, output, _ = run_pytest(*chosen, "--gherkin-terminal-reporter", "-vv")
    assert status == 1 and "1 failed, 1 passed, 3 deselected" in output
    assert "When Green pitches a tent in A2" in output  # pytest-bdd's own report


@pytest.mark.slow
def test_without_an_engine_scenarios_are_skipped_as_unchecked(project, run_pytest):
    (project / "rules").rename(project / "later")
    _, output, _ = run_pytest("-rs")
    assert "5 skipped" in output and "unchecked: my-game has no engine yet" in output


def test_it_is_inert_in_other_projects(tmp_path, monkeypatch, run_pytest):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "features/shop").mkdir(parents=True)
    (tmp_path / "features/shop/cart.feature").write_text("Not ours")
    (tmp_path / "test_theirs.py").write_text(
        "import sys\n"
        "def test_little_is_imported():\n"
        "    assert not [name for name in sys.modules if name.startswith('ruleslawyer._')]\n"
    )
    status, _, texts = run_pytest()
    assert (status, texts) == (0, {"test_little_is_imported": None})


@pytest.mark.slow
def test_a_folder_that_is_ignored_is_not_collected(project, run_pytest):
    for name in ("old", "build", "dist"):  # pytest itself would pass over the last two
        (project / "features/my-game" / name).mkdir()
        (project / "features/my-game" / name / "bad.feature").write_text("Not Gherkin")
    ignoring = [f"--ignore=features/my-game/{name}" for name in ("old", "build")]
    status, output, _ = run_pytest(*ignoring, "--ignore-glob=*/dist")
    assert status == 0 and "5 passed" in output


@pytest.mark.slow
def test_a_rule_that_never_returns_stops_the_session(project, run_pytest, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_RULE_SECONDS", "2")
    play = project / "rules/my_game/play.py"
    play.write_text(play.read_text().replace("s.tents[at, player] += 1", "while True: pass"))
    status, output, _ = run_pytest()
    assert status == 1 and "pitch() was still running" in output and "1 failed, 1 passed" in output
