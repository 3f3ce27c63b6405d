"""A comparison whose budget runs out still has its verdict, and claims nothing of the rest."""

import pytest

from ruleslawyer._compare.compare import FULL, Budget, compare
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._compare.premises import Premises
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._reports.text.errata import differences
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._site.templating import shared_environment
from ruleslawyer._solver.z3_backend import Solver
from ruleslawyer._support.parallel import RunOptions

PLAY = "rules/campsite/play.py"
SPENT = Budget(work=0)
CROWDED = """
    Feature: f
      Scenario: s
        Given a blank 1 by 3 board
        And A1 holds 1 Green tent
        When Green pitches a tent in A1
        And Orange pitches a tent in A3
        Then "Green pitches a tent in A1" is illegal
"""


@pytest.fixture
def camp(campsite):
    campsite.write(
        "rules/campsite/waving.py",
        """
        from campsite.play import TENTS_PER_HEX
        from ruleslawyer import Move, effect, guard

        class Wave(Move, clause="PITCH.tent", says="someone waves"):
            pass

        @guard("PITCH.room", Wave)
        def is_idle(s):
            return TENTS_PER_HEX > 0

        @effect("PITCH.tent", Wave)
        def wave(s):
            pass
        """,
    )
    return campsite


def compared(project, change, scenarios="", budget=SPENT):
    draft = project.root / project.draft(["PITCH.room"], change)
    old = project.load()
    new = RuleSet.of(old.book, type(old.selection)(with_=(str(draft),)))
    hints = read_features([project.root / project.write("f.feature", scenarios or CROWDED)])
    today = Premises(old, [], RunOptions())
    return old, new, compare(old, new, budget, today, today.options, hints if scenarios else ())


def test_a_scenario_gives_the_witness_without_the_solver(camp, monkeypatch):
    monkeypatch.delattr(Solver, "solve")
    old, new, found = compared(camp, "[set]\ntents_per_hex = 3", CROWDED)
    assert (found.verdict, found.untouched, found.unexamined) == ("changes play", (), ("Wave",))
    assert found.witness.example.steps[0].text == "a blank 1 by 3 board"
    assert attempt(new, found.witness.example.steps)
    assert not attempt(old, found.witness.example.steps)


def test_without_a_scenario_the_solver_finds_one(camp):
    found = compared(camp, "[set]\ntents_per_hex = 3")[2]
    assert found.witness.example.smallest
    assert (found.untouched, found.unexamined) == ((), ("Wave",))


def test_in_full_every_kind_is_examined(camp):
    found = compared(camp, "[set]\ntents_per_hex = 3", CROWDED, budget=FULL)[2]
    assert (found.untouched, found.unexamined) == (("Wave",), ())


def test_the_solvers_smallest_witness_replaces_a_scenarios_if_the_budget_allows(camp):
    found = compared(camp, "[set]\ntents_per_hex = 3", CROWDED, budget=FULL)[2]
    assert found.witness.example.steps[0].text == "a blank 1 by 1 board"


def test_a_scenarios_witness_is_shrunk_to_the_steps_that_it_needs(camp):
    clutter = [f"A{row} holds 1 Green tent" for row in range(2, 9)]
    givens = ["a blank 1 by 9 board", *clutter[:3], "A1 holds 2 Green tents", *clutter[3:]]
    lines = ["Feature: f", "Scenario: s", *(f"Given {each}" for each in givens)]
    scenario = "\n".join([*lines, "Then the game is not over"])
    witness = compared(camp, "[set]\ntents_per_hex = 3", scenario)[2].witness
    assert [step.text for step in witness.example.steps[1:-1]] == ["A1 holds 2 Green tents"]


def test_no_effect_still_needs_a_proof_for_every_kind(camp):
    camp.edit(PLAY, "< TENTS_PER_HEX", "< min(2, TENTS_PER_HEX)")
    found = compared(camp, "[set]\ntents_per_hex = 3", CROWDED)[2]
    assert (found.verdict, found.untouched) == ("no effect, proved", ("Pitch", "Wave"))


@pytest.mark.slow
def test_a_scenario_shows_what_only_a_guard_that_opts_out_can_tell(camp):
    camp.append(
        PLAY,
        '@guard("PITCH.room", Pitch, provable=False)\n'
        "def on_a_strip(s):\n    return len(s.board.hexes) == 3",
    )
    found = compared(camp, "[set]\ntents_per_hex = 3", CROWDED, budget=FULL)[2]
    assert found.witness.example.steps[0].text == "a blank 1 by 3 board"


def test_kinds_that_were_not_examined_are_never_called_proved():
    found = Comparison(setups=("standard",), untouched=("Wave",), unexamined=("Pitch",))
    assert "Wave (proved)" in "\n".join(differences(found))


@pytest.mark.parametrize("setups", [(), ("standard",)])
def test_a_proof_about_moves_says_that_it_leaves_out_a_different_setup(setups):
    found = Comparison(setups=setups, untouched=("Wave",))
    page = shared_environment().get_template("parts.html").module.comparison(found)
    for said in (" ".join(differences(found)), page):
        assert ("one and the same position" in said) == bool(setups)
