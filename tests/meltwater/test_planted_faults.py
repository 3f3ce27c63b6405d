import pytest

"""Each layer catches the faults that it is there for."""

RULES = "rules/meltwater"


@pytest.mark.slow
def test_a_dropped_guard_is_caught_by_a_scenario_a_proof_and_random_play(meltwater_copy):
    meltwater_copy.edit(f"{RULES}/march.py", "not has_enemies(s, to, player)", "True")
    run = meltwater_copy.run("run", "--game", "meltwater", "features/meltwater/march.feature")
    proof = meltwater_copy.run("prove", "meltwater", "single-faction")
    play = meltwater_copy.run("fuzz", "meltwater", "--games", "1", "--seed", "7")
    assert (run.status, proof.status, play.status) == (1, 1, 1)
    assert "expected illegal by MARCH.enemy-hex actual legal" in run
    assert "single-faction is broken by March" in proof
    assert "Given a blank 1 by 2 board" in proof
    assert "with --seed 7: single-faction is broken" in play
    assert play.output.count("    And ") <= 5
    assert play.output.count("    When ") == 1


@pytest.mark.slow
def test_a_lost_piece_is_caught_by_a_proof(meltwater_copy):
    lost = "s.units[origin, colour, rank] -= 1\n    count_survivors"
    meltwater_copy.edit(
        f"{RULES}/starvation.py", "remove(s, origin, colour, rank)\n    count_survivors", lost
    )
    proof = meltwater_copy.run("prove", "meltwater", "pieces-conserved")
    assert proof.status == 1
    assert "pieces-conserved is broken by Die" in proof


@pytest.mark.slow
def test_a_wrong_support_value_is_caught_by_a_scenario(meltwater_copy):
    """It keeps every invariant, so only the rulebook's own figures can catch it."""
    meltwater_copy.edit(
        "spec/meltwater/game.toml", "ice_support = { value = 3", "ice_support = { value = 4"
    )
    drifted = meltwater_copy.run("run", "--game", "meltwater")
    assert (drifted.status, "05-support.md" in drifted) == (2, True)
    meltwater_copy.edit("spec/meltwater/05-support.md", "[3]", "[4]")
    run = meltwater_copy.run("run", "--game", "meltwater", "features/meltwater/support.feature")
    assert run.status == 1
    assert "expected 3 actual 4 SUPPORT.ice: An ice hex feeds 4 units." in run


@pytest.mark.slow
def test_a_modifier_that_counts_twice_is_caught_by_a_proof(meltwater_copy):
    meltwater_copy.edit(f"{RULES}/support.py", "in_reach = any(", "in_reach = sum(")
    meltwater_copy.edit(f"{RULES}/support.py", " if in_reach else 0", " * in_reach")
    assert "modifiers-once is broken" in meltwater_copy.run("prove", "meltwater", "modifiers-once")


@pytest.mark.slow
def test_a_dead_end_is_caught_by_random_play(meltwater_copy):
    meltwater_copy.edit(
        f"{RULES}/starvation.py", "return not can_flee(s, origin, colour)", "return False"
    )
    play = meltwater_copy.run("fuzz", "meltwater", "--games", "1")
    assert play.status == 1
    assert "Then there is no legal move" in play


@pytest.mark.slow
def test_a_move_that_prints_wrongly_is_caught_by_random_play(meltwater_copy):
    meltwater_copy.edit(
        f"{RULES}/moves.py",
        "flees from {self.origin} to {self.to}",
        "flees from {self.to} to {self.origin}",
    )
    assert "is not read back as Flee" in meltwater_copy.run("fuzz", "meltwater", "--games", "1")
