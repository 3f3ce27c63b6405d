"""format-1/ holds a project that release 77beff4 made with `new`, and files that it wrote there."""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

HERE = Path(__file__).parent
SCHEMA = json.loads((HERE.parents[1] / "docs/schemas/results-1.json").read_text())


@pytest.fixture
def camp(empty_project, tmp_path):
    shutil.copytree(HERE / "format-1", tmp_path, dirs_exist_ok=True)
    return empty_project("camp")


@pytest.mark.slow
def test_its_project_still_passes_with_every_proof(camp):
    done = camp.run("check")
    assert (done.status, "Invariants 4 proved" in done) == (0, True)


@pytest.mark.slow
def test_its_lock_still_holds(camp):
    camp.edit("spec/camp/01-rules.md", "The players take turns.", "The players alternate.")
    assert "TURN.alternate has been reworded" in camp.run("check")


def test_its_record_still_replays(camp):
    assert camp.run("replay", "game.txt").status == 0


def test_the_same_vectors_are_still_written(camp):
    assert camp.run("vectors", "camp", "--out", "now.json").status == 0
    assert (camp.root / "now.json").read_text() == (camp.root / "vectors.json").read_text()


@pytest.mark.parametrize("name", ["check.json", "errata.json"])
def test_its_results_still_fit_the_schema(name):
    Draft202012Validator(SCHEMA).validate(json.loads((HERE / "format-1" / name).read_text()))


def test_a_step_may_still_call_rules_after(camp):
    """As one does in a project that the release made with `new --from meltwater`."""
    camp.append(
        "rules/camp/language.py",
        """
        @given("some tent is pitched")
        def some_tent(game: Game[State]) -> None:
            game.position = game.rules.after(game.position, game.moves()[0])
        """,
    )
    steps = "Given the standard setup\nAnd some tent is pitched\nThen it is Orange's turn\n"
    camp.write("after.feature", f"Feature: After\nScenario: A tent\n{steps}")
    assert camp.run("run", "--game", "camp", "after.feature").status == 0
