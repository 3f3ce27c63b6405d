"""Running only the scenarios that an amendment can reach misses none that it flips."""

import pytest

from ruleslawyer._checks.baseline import Baseline
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._scenarios.runner import run_scenario
from ruleslawyer._scenarios.suite import game_suite
from ruleslawyer._support.parallel import RunOptions

QUIET = """
    Feature: f
      Scenario: no rule runs
        Given the Standard setup
        Then it is Green's turn
"""
READER = """
    from ruleslawyer import expect, then
    @then("a hex has room for {count}")
    def has_room_for(game: Game[State], count: int) -> None:
        expect("the room", count, game.rules.parameters["tents_per_hex"])
"""
GUARD = """
    from campsite.state import Pitch
    from ruleslawyer import guard

    @guard("PITCH.room", Pitch)
    def not_in_the_first_row(s, at):
        return at.row > 1
"""


def rerun(project, change):
    draft = project.root / project.draft(["PITCH.room"], change)
    old = project.load()
    new = RuleSet.of(old.book, type(old.selection)(with_=(str(draft),)))
    base = Baseline(old, RunOptions(), game_suite(old))
    again = {scenario.name for scenario, _, _ in base.rerun(new)}
    flipped = {each.name for each in base.scenarios if not run_scenario(new, each).passed}
    assert flipped
    assert flipped <= again
    return again


@pytest.mark.parametrize(("change", "code"), [("[set]\ntents_per_hex = 1", ""), ("", GUARD)])
def test_a_scenario_that_runs_none_of_it_is_left_out(campsite, change, code):
    campsite.write("features/campsite/quiet.feature", QUIET)
    if code:
        campsite.write("draft.py", code)
    assert "no rule runs" not in rerun(campsite, change)


def test_a_step_that_reads_a_parameter_is_not_overlooked(campsite):
    campsite.append("rules/campsite/language.py", READER)
    campsite.write("features/campsite/quiet.feature", f"{QUIET}        And a hex has room for 2\n")
    assert "no rule runs" in rerun(campsite, "[set]\ntents_per_hex = 1")


def test_an_amendments_own_steps_can_reach_any_scenario(campsite):
    campsite.write(
        "draft.py",
        "from ruleslawyer import before_move\n"
        "@before_move\ndef call_it_off(game, move):\n    game.position.over = True",
    )
    rerun(campsite, "")
