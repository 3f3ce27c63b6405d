import pytest

PLAY, STATE = "rules/campsite/play.py", "rules/campsite/state.py"


def add_start(campsite, role, arguments, body):
    head = f'from ruleslawyer import blank\n@{role}("SETUP.meadow")\ndef other({arguments}):'
    campsite.append(PLAY, "\n    ".join([head, *body]))


def test_a_setup_that_is_lost_gained_or_crashes_survives(campsite, mutants):
    add_start(campsite, "setup", "", ["return None if 5 > 5 else [standard()][0]"])
    campsite.append(
        PLAY, '@setup("SETUP.meadow")\ndef gone():\n    return standard() if 7 > 7 else None'
    )
    campsite.edit("features/campsite/rules.feature", "the standard setup", "a blank 3 by 3 board")
    found = mutants("SETUP")
    lost, gained, crashing = (
        found[f] for f in ("6 > 5", "8 > 7", "None if 5 > 5 else [standard()][1]")
    )
    assert {each["status"] for each in (lost, gained, crashing)} == {"survived"}
    assert lost["example"]["steps"][0]["text"] == "the Other setup"
    assert "It changes the gone setup" in gained["note"]
    assert crashing["note"] == "It can crash."
    assert found["4 > 5"]["status"] == "equivalent"


def test_a_setup_differs_even_outside_the_keys_of_its_tables(campsite, mutants):
    add_start(campsite, "setup", "", ["s = standard()", "s.tents[None] = 7", "return s"])
    assert mutants("SETUP", "--score-only")["s.tents[None] = 8"]["status"] == "survived"


@pytest.mark.parametrize(
    ("pegs", "fault", "fate"),
    [
        ("4", "s.pegs = 5", "survived"),
        ("[4][0]", "s.pegs = [4][1]", "caught"),
        # Only a board too large to be tried would show it.
        ("int(len(board.hexes) > 90)", "len(board.hexes) > 91", "undecided"),
    ],
)
def test_a_fault_in_the_blank_position_alone_is_not_equivalent(
    campsite, mutants, pegs, fault, fate
):
    campsite.edit(STATE, "class State(Position):", "class State(Position):\n    pegs: int")
    add_start(campsite, "blank", "board", ["s = State(board)", f"s.pegs = {pegs}", "return s"])
    found = mutants("SETUP")[fault]
    assert found["status"] == fate
    assert bool(found["example"]) == (fate == "survived")
