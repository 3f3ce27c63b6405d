"""A guard that opts out is left out of proofs, which then cover more moves than can be made."""

import json

import pytest

PLAY, STATE = "rules/campsite/play.py", "rules/campsite/state.py"
ROOM = '@guard("PITCH.room", Pitch'
CLAIMS = "rules/campsite/invariants.py"


@pytest.fixture
def camp(campsite):
    """With a ranged field, so that every proof needs the effects to keep to their types."""
    campsite.edit(STATE, "from ruleslawyer", "from typing import Annotated\nfrom ruleslawyer")
    campsite.edit(STATE, "    active:", "    day: Annotated[int, range(3)]\n    active:")
    return campsite


def add_guard(project, body):
    project.append(PLAY, f"{ROOM}, provable=False)\ndef searched(s, at):\n    {body}")


def statuses(project):
    ran = project.run("prove", project.game, "--format", "json")
    results = json.loads(ran.output[ran.output.index("{") :])["results"]
    return {claim["id"]: claim["status"] for claim in results}


def test_only_its_own_errors_are_left_to_play(camp):
    add_guard(camp, "return at in set(s.board.hexes)")
    assert statuses(camp) == {
        "within-room": "proved",
        "rivals-apart": "proved",
        "no-errors": "sampled",
        "moves-can-happen": "proved",
    }


@pytest.mark.parametrize(("says", "status"), [("True", "broken"), ("False", "sampled")])
def test_a_model_counts_only_if_the_real_guard_allows_it(camp, says, status):
    add_guard(camp, f"return {says}")
    camp.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    found = statuses(camp)
    assert found["within-room"] == status
    assert found["moves-can-happen"] == ("proved" if says == "True" else "sampled")


@pytest.mark.parametrize(("says", "status"), [("True", "broken"), ("s.day < 2", "sampled")])
def test_nothing_is_proved_if_the_effect_may_leave_a_type(camp, says, status):
    add_guard(camp, f"return {says}")
    camp.edit(PLAY, "    end_turn(s)\n", "    s.day += 1\n    end_turn(s)\n")
    found = statuses(camp)
    assert found["no-errors"] == status
    assert "proved" not in (found["within-room"], found["rivals-apart"])


def test_one_that_raises_proves_no_move_possible(camp):
    add_guard(camp, "return 1 // 0")
    camp.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    found = statuses(camp)
    assert (found["within-room"], found["moves-can-happen"]) == ("sampled", "sampled")


def test_what_rests_on_a_sampled_invariant_is_sampled(campsite):
    add_guard(campsite, "return s.tents[at, s.active] == 0")
    for role, name in (("invariant", "lonely"), ("fact", "lonely_indeed")):
        campsite.append(
            CLAIMS,
            f"from ruleslawyer import fact\n@{role}()\ndef {name}(s):\n"
            "    return all(s.tents[h, Player.GREEN] <= 1 for h in s.board.hexes)",
        )
    found = statuses(campsite)
    assert (found["lonely"], found["lonely-indeed"]) == ("sampled", "sampled")
    assert found["within-room"] == "proved"


@pytest.mark.parametrize(
    "source",
    [
        f"{ROOM}, provable=False)\ndef meddles(s, at):\n    s.day = 7\n    return True",
        '@rule("PITCH.room", provable=False)\ndef pokes(s):\n    s.day = 7\n    return True\n'
        f"{ROOM})\ndef meddles(s):\n    return pokes(s)",
        '@rule("PITCH.room", provable=False)\ndef fine():\n    return True\n'
        f"{ROOM})\ndef meddles(s):\n    ok = fine()\n    s.day = 7\n    return ok",
    ],
)
def test_it_cannot_change_the_position(camp, source):
    camp.append(PLAY, source)
    game = camp.load().start()
    game.play(game.rules.moves(game.position)[0])
    assert game.position.day == 0


@pytest.mark.parametrize(
    ("replaced", "body", "verdict"),
    [
        ("still_playing(s)", "not (s.over and True)", "no effect, proved"),
        ("searched(s, at)", "s.tents[at, s.active] < 40", "undecided"),
        ("limit()", "40", "undecided"),
    ],
)
@pytest.mark.slow
def test_a_comparison_shares_it_only_while_it_is_the_same(camp, replaced, body, verdict):
    camp.append(PLAY, '@rule("PITCH.room")\ndef limit():\n    return 50')
    add_guard(camp, "return s.tents[at, s.active] < limit()")
    name = replaced.partition("(")[0]
    camp.write(
        "draft.py",
        f"from campsite.play import {name}\nfrom ruleslawyer import replaces\n"
        f"@replaces({name})\ndef new_{replaced}:\n    return {body}",
    )
    draft = camp.draft(["PITCH.room", "END.no-room"], kind="clarification")
    assert f"Verdict {verdict}" in camp.run("errata", "campsite", draft)
