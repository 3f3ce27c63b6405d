"""Which game a command takes, and that it takes all of it."""

import json
import shutil
import subprocess
import sys

import pytest

import ruleslawyer

CHAPTER = "# More\n\n## MORE.rain: Rain\n\nNobody pitches in the rain.\n\n*Source: Page 9.*\n"
FAILING = """\
Feature: More
  @PITCH.room
  Scenario: Green wins at once
    Given the standard setup
    Then Green has won
"""
ERRATUM = 'game = "campsite"\ntitle = "T"\nkind = "clarification"\nclauses = ["PITCH.room"]\n'
CLAIM = """\
from ruleslawyer import invariant


@invariant("PITCH.room")
def never_over(s):
    return not s.over
"""
RUN = "run", "--game", "campsite"


@pytest.mark.parametrize("folder", ["spec", "features/campsite", "notes/old"])
@pytest.mark.slow
def test_the_project_is_found_from_a_folder_inside_it(campsite, monkeypatch, folder):
    campsite.write("features/campsite/more.feature", FAILING)
    (campsite.root / folder).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(folder)
    assert "5 passed, 1 failed" in campsite.run(*RUN)
    assert "campsite: FAILED" in campsite.run("check")
    assert campsite.run("accept", "campsite").status == 0
    assert "PITCH.room" in ruleslawyer.load("campsite").clauses


@pytest.mark.parametrize("name", ["meltwater", "Meltwater"])
def test_a_projects_own_game_comes_before_one_that_ships(campsite, monkeypatch, name):
    for area in ("features", "errata", "rules"):
        shutil.rmtree(area)
    (campsite.root / "spec/campsite").rename(f"spec/{name}")
    monkeypatch.chdir("spec")
    ran = campsite.run("show", "meltwater", "PITCH.room")
    assert (ran.status, "ships" in ran) == (0, False)


@pytest.mark.slow
def test_a_shipped_game_is_announced(campsite, tmp_path_factory, monkeypatch, capsys):
    note = "Using the meltdown-2020 that ships with ruleslawyer, as"
    assert f"{note} the project at {campsite.root} has none" in campsite.run(
        "steps", "meltdown-2020"
    )
    ruleslawyer.load("meltdown-2020")
    assert note in capsys.readouterr().err
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert f"{note} this folder is in no project" in campsite.run("run", "--game", "meltdown-2020")


@pytest.mark.parametrize("moved_to", ["elsewhere", "spec/games/campsite"])
def test_a_project_that_has_lost_its_spec_is_still_the_project(campsite, moved_to):
    (campsite.root / moved_to).parent.mkdir(exist_ok=True)
    (campsite.root / "spec/campsite").rename(moved_to)
    ran = campsite.run("steps")
    assert (ran.status, "There is no game in this folder" in ran) == (2, True)


@pytest.mark.parametrize(
    ("name", "text", "home"),
    [
        ("spec/02-more.md", CHAPTER, "spec"),
        ("spec/campsite/expansion/02-more.md", CHAPTER, "spec"),
        ("spec/campsight/02-more.md", CHAPTER, "spec"),
        ("specs/campsite/02-more.md", CHAPTER, "spec"),
        ("spec/campsite/more.txt", CHAPTER, "spec"),
        ("spec/campsite/02-more.docx", "\0", "spec"),
        ("spec/campsite/data/map.csv", "hex\nA1\n", "spec"),
        ("spec/campsite/clause.lock", "[clauses]", "spec"),
        ("features/campsite/more.md", CHAPTER, "spec"),
        ("features/more.feature", FAILING, "features"),
        ("features/campsight/more.feature", FAILING, "features"),
        ("features/campsite/more.gherkin", FAILING, "features"),
        ("spec/campsite/more.feature", FAILING, "features"),
        ("rules/campsite/more.feature", FAILING, "features"),
        ("errata/more.toml", ERRATUM, "errata"),
        ("errata/campsite/2031/more.toml", ERRATUM, "errata"),
        ("errata/campsite/question/more.toml", ERRATUM, "errata"),
        ("errata/campsite/questions/old/more-B.py", "", "errata"),
        ("errata/campsite/more.yaml", ERRATUM.replace(" =", ":"), "errata"),
        ("features/campsite/more.toml", ERRATUM, "errata"),
        ("rules/claims.py", CLAIM, "rules"),
        ("rules/camp-site/__init__.py", CLAIM, "rules"),
        ("rules/campsite/claims.txt", CLAIM, "rules"),
        ("features/campsite/claims.py", CLAIM, "rules"),
    ],
)
def test_a_file_that_nothing_would_read_is_refused(campsite, name, text, home):
    campsite.write(name, text)
    ran = campsite.run("check")
    assert (ran.status, f"{name}: Nothing would read this file" in ran) == (2, True)
    assert f"{home}/campsite/" in ran.output.partition("this file")[2]


@pytest.mark.slow
def test_a_cached_pass_does_not_hide_a_stray_file(campsite):
    assert campsite.run("check").status == 0
    campsite.write("features/more.feature", FAILING)
    assert campsite.run("check").status == 2


@pytest.mark.parametrize("name", ["errata", "errata/campsite"])
def test_a_link_that_leads_nowhere_is_refused(campsite, name):
    shutil.rmtree(name)
    (campsite.root / name).symlink_to("gone")
    assert campsite.run("check").status == 2


def test_errata_that_only_letter_case_tells_apart_are_refused(campsite):
    campsite.write("errata/campsite/more.toml", ERRATUM)
    campsite.write("errata/campsite/more.TOML", ERRATUM)
    assert "one would be lost" in campsite.run("errata", "campsite")


@pytest.mark.slow
def test_harmless_files_stay_harmless(campsite):
    for name, text in {
        "spec/README.md": CHAPTER,
        "spec/campsite/images/meadow.png": "\0",
        "spec/campsite/rulebook.pdf": "\0",
        "spec/campsite/01-rules.md~": CHAPTER,
        "spec/campsite/game.schema.json": "{}",
        "spec/.old/game.toml": "",
        "features-old/campsite/more.feature": FAILING,
        "features/conftest.py": "",
        "features/campsite/final.txt": "Given the standard setup\nThen it is Green's turn\n",
        "errata/campsite/notes.md": "Ask the designer.",
        "errata/campsite/questions/ranking.json": "{}",
        "rules/campsite/py.typed": "",
        "rules/campsite/data/names.csv": "name\nAda\n",
        "rules/campsite/__pycache__/old.py": CLAIM,
        "rules/campsite/.ipynb_checkpoints/play.py": CLAIM,
        "rules/campsite.egg-info/SOURCES.txt": "rules/campsite/play.py\n",
    }.items():
        campsite.write(name, text)
    assert "campsite: passed" in campsite.run("check")


@pytest.mark.slow
def test_pytest_refuses_scenarios_under_a_misspelt_game(campsite, monkeypatch):
    (campsite.root / "features/campsite").rename("features/campsight")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-p", "ruleslawyer.pytest_plugin"]
    done = subprocess.run(command, capture_output=True, text=True, cwd="features")
    assert (done.returncode, "Nothing would read this file" in done.stdout) == (2, True)


def test_code_in_a_subfolder_needs_no_init_file(campsite):
    campsite.write("rules/campsite/claims/ending/over.py", CLAIM)
    output = campsite.run("prove", "campsite", "--format", "json").output
    results = json.loads(output[output.index("{") :])["results"]
    assert {each["id"]: each["status"] for each in results}["never-over"] == "broken"


@pytest.mark.parametrize("name", ["claims.v2.py", "v1.2/claims.py", "play/claims.py"])
def test_code_that_python_cannot_import_is_refused(campsite, name):
    campsite.write(f"rules/campsite/{name}", CLAIM)
    ran = campsite.run(*RUN)
    assert (ran.status, f"{name}: Python can't import this file" in ran) == (2, True)


@pytest.mark.parametrize(
    "ending",
    [
        "Source: Setup.\nGreen may pass.",
        "*Source:* Setup\nGreen may pass.",
        "*Source: Setup.\nGreen may pass.",
        "*Source: Setup.* Green may pass.",
        "*Source: Setup.*\nNot yet covered\nGreen may pass.",
    ],
)
def test_a_rule_cannot_vanish_into_a_note(campsite, ending):
    campsite.edit("spec/campsite/01-rules.md", "*Source: Setup.*", ending)
    ran = campsite.run(*RUN)
    assert (ran.status, '"Green may pass." follows the clause\'s notes' in ran) == (2, True)


@pytest.mark.parametrize(
    "note", ["Source: Setup,\nPage 2.", "*Source: Setup.\n*Meadows*, page 2.*"]
)
def test_a_note_may_still_be_wrapped(campsite, note):
    campsite.edit("spec/campsite/01-rules.md", "*Source: Setup.*", note)
    assert "age 2" in campsite.run("show", "SETUP.meadow")
    assert campsite.run(*RUN).status == 0
