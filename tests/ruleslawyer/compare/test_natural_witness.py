"""Of the smallest witnesses, the one shown is the one that an editor would print."""

import pytest

from ruleslawyer._checks.errata import sides
from ruleslawyer._compare.by_solver import SolverSearch
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._compare.premises import Premises
from ruleslawyer._support.parallel import RunOptions

THREAT = """
    @guard("THREATEN.adjacent", Threaten)
    def extra(s: State, origin: Hex, to: Hex | None) -> bool:
        return {}
"""


def example(old, new):
    lockstep, today = Lockstep(old, new), Premises(old, [], RunOptions())
    search = SolverSearch(lockstep, old, today.options, examples=True)
    search.is_alike(lockstep.touched[0], today)
    found = search.witness(today)[1].example
    assert found.smallest
    return [step.text for step in found.steps]


def test_a_player_threatens_the_rival(meltwater_rules, amended_meltwater):
    new = amended_meltwater("THREATEN.adjacent", code=THREAT.format("not s.ice[origin]"))
    assert example(meltwater_rules, new)[-1].startswith('"Blue threatens a red civilian in A2 from')


def test_a_smaller_witness_is_never_given_up_for_a_more_natural_one(
    meltwater_rules, amended_meltwater
):
    new = amended_meltwater("THREATEN.adjacent", code=THREAT.format("to is None"))
    steps = example(meltwater_rules, new)
    assert steps[0] == "a blank 1 by 2 board"
    assert "threatens a blue civilian" in steps[-1]


def test_the_pieces_are_the_plainest_of_the_player_to_move(meltwater_rules, amended_meltwater):
    new = amended_meltwater("SUPPORT.snow", "[set]\nsnow_support = 3")
    text = " ".join(example(meltwater_rules, new))
    assert "blue civilians" in text
    assert not any(word in text for word in ("red", "neutral", "soldier"))


@pytest.mark.parametrize("test", ["s.mud[at] or tent", "tent or s.mud[at]"])
def test_a_field_that_the_game_has_no_given_for_is_avoided(campsite, test):
    campsite.edit("rules/campsite/state.py", "    active:", "    mud: dict[Hex, bool]\n    active:")
    campsite.write(
        "draft.py",
        f"""
        from campsite.state import *
        from ruleslawyer import guard

        @guard("PITCH.room", Pitch)
        def extra(s: State, player: Player, at: Hex) -> bool:
            tent = s.tents[at, player] > 0
            return not ({test})
        """,
    )
    draft = str(campsite.root / campsite.draft(["PITCH.room"]))
    assert "A1 holds 1 green tent" in example(*sides(campsite.load(), draft))
