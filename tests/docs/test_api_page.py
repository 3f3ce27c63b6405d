import re
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "writing-rules.md"
PLAYING, CHECKING, AMENDMENT = re.findall(
    r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL
)


def test_the_api_example_runs(shipped_meltwater, capsys):
    exec(PLAYING, {})
    assert "enemy unit" in capsys.readouterr().out


@pytest.mark.slow
def test_the_example_of_a_proof_runs(shipped_meltwater):
    exec(CHECKING, names := {})
    assert names["claim"].id == "single-faction"


def test_the_amendment_example_does_what_it_says(shipped_meltwater):
    shipped_meltwater.write("draft.py", AMENDMENT)
    shipped_meltwater.write(
        "escort.feature",
        """
        Feature: Escorts
          Scenario: Civilians enter a Dead hex only with a soldier
            Given a blank 1 by 2 board
            And A2 is Dead
            And A1 holds 1 blue civilian and 1 blue soldier
            Then "Blue marches 1 civilian and 1 soldier from A1 to A2" is legal
            And "Blue marches 1 civilian from A1 to A2" is illegal by MARCH.dead-hex
        """,
    )
    run = ("run", "--game", "meltwater", "escort.feature")
    draft = shipped_meltwater.draft(["MARCH.dead-hex"])
    assert shipped_meltwater.run(*run, "--with", draft).status == 0
    assert shipped_meltwater.run(*run).status == 1
