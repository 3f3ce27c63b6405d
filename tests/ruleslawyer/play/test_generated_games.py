"""Games on the boards that Hypothesis generates, through a game's `@generated_setup`."""

import json
import math
import sys
from types import ModuleType

import pytest

PLAY, LANGUAGE = "rules/campsite/play.py", "rules/campsite/language.py"
GENERATOR = """
from ruleslawyer import generated_setup
@generated_setup
def meadows(random):
    columns, rows = random.randint(4, 9), random.randint(1, 9)
    yield f"a blank {columns} by {rows} board"
    for row in range(1, rows + 1):
        if random.random() < 0.5:
            yield f"A{row} holds 1 green tent"
"""
# The standard meadow has no column D, so only a generated one shows either fault.
BROKEN_CLAIM = """
@invariant("PITCH.room", provable=False)
def one_tent_out_east(s):
    return sum(n for (at, _), n in s.tents.items() if at.column >= 4) < 2
"""
RAISES = "    assert at.column < 4 or player is Player.GREEN, 'too far'\n    end_turn(s)"


def fuzz(project, *flags):
    output = project.run("fuzz", "campsite", "--games", 1, "--format", "json", *flags).output
    return json.loads(output[output.index("{") :])["results"]


def example(project):
    [fault] = fuzz(project)["faults"]
    return [step["text"] for step in fault["example"]["steps"]]


def hexes(board):
    return math.prod(int(word) for word in board.split() if word.isdigit())


@pytest.fixture
def camp(campsite):
    campsite.append(LANGUAGE, GENERATOR)
    return campsite


def test_ten_games_are_played_and_nothing_is_left_in_the_project(camp):
    result = fuzz(camp)
    assert {each["setup"]: each["games"] for each in result["played"]} == {"": 10, "standard": 1}
    assert result["passed"]
    assert not list(camp.root.rglob(".hypothesis"))


def test_hypothesis_shrinks_a_failing_game(camp, monkeypatch):
    """A move that raises has no Then, so the scenario shrinker leaves this example alone."""
    camp.edit(PLAY, "    end_turn(s)", RAISES)
    shrunk = example(camp)
    monkeypatch.setattr("ruleslawyer._support.limits.SHRINK_MOVES", 0)
    as_found = example(camp)
    assert hexes(shrunk[0]) < hexes(as_found[0])
    assert len(shrunk) < len(as_found)


@pytest.mark.parametrize("games", [1, 5, 12, 30])
def test_shrinking_may_reach_its_limit_at_any_point(camp, monkeypatch, games):
    camp.edit(PLAY, "    end_turn(s)", RAISES)
    monkeypatch.setattr("ruleslawyer._support.limits.SHRINK_GAMES", games)
    assert example(camp)[-1].startswith("Orange pitches a tent")


def test_a_shrunk_fault_is_the_same_whatever_the_jobs(camp):
    camp.append("rules/campsite/invariants.py", BROKEN_CLAIM)
    one, two = (fuzz(camp, "--games", 2, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert [fault["claim"] for fault in one["faults"]] == ["one-tent-out-east"]


@pytest.mark.slow
def test_the_games_do_not_depend_on_which_modules_are_loaded(camp, monkeypatch, tmp_path_factory):
    """Hypothesis likes to draw the constants that it finds in them."""
    before, module = fuzz(camp), ModuleType("constants")
    path = tmp_path_factory.mktemp("modules") / "constants.py"
    path.write_text(f"NUMBERS = {[*range(200), *(n / 100 for n in range(100))]}")
    module.__file__ = str(path)
    monkeypatch.setitem(sys.modules, "constants", module)
    assert fuzz(camp) == before


def test_an_error_in_the_generator_is_reported(camp):
    camp.edit(LANGUAGE, "holds 1 green tent", "holds a picnic")
    ran = camp.run("fuzz", "campsite")
    assert (ran.status, "holds a picnic" in ran) == (2, True)


def test_a_generator_may_draw_until_it_is_satisfied(camp):
    retry = "    while random.randint(0, 3) == 0:\n        pass\n    columns, rows ="
    camp.edit(LANGUAGE, "    columns, rows =", retry)
    assert fuzz(camp)["games"] == 11
