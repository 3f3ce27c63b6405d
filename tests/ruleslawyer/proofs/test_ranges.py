import json

import pytest

from ruleslawyer._proofs import ranges

PLAY, CLAIMS = "rules/campsite/play.py", "rules/campsite/invariants.py"
CLAIM = '''
@invariant("PITCH.room")
def few(s: State) -> bool:
    """There are few."""
    return {}
'''
UNDER_SIX = "all(s.tents[h, p] < 6 for h in s.board.hexes for p in Player)"


def prove(project, *flags):
    return project.run("prove", "campsite", "--range", "tents_per_hex", *flags)


def ends(project):
    output = prove(project, "--format", "json").output
    found = json.loads(output[output.index("{") :])["results"]
    return found["low"]["value"], found["high"]["value"]


@pytest.mark.slow
def test_claims_are_proved_from_min_to_max(campsite):
    ran = prove(campsite)
    assert (ran.status, "Proved for every value from 1 to 9: 3 claims" in ran) == (0, True)
    assert "1 is its min. 9 is its max. Audited at the ends" in ran


@pytest.mark.slow
def test_it_stops_where_a_move_breaks_a_claim(campsite):
    campsite.append(CLAIMS, CLAIM.format(UNDER_SIX))
    assert ends(campsite) == (1, 5)
    assert "With tents_per_hex = 6: few is broken by Pitch" in prove(campsite)


@pytest.mark.slow
def test_it_stops_at_one_bad_value_with_good_ones_beyond(campsite):
    campsite.edit(PLAY, "player] += 1", "player] += 9 if TENTS_PER_HEX == 4 else 1")
    assert ends(campsite) == (1, 3)


@pytest.mark.slow
def test_each_value_has_its_own_setup(campsite):
    setup = "s = State(Board.rectangle(3, 3))\n    s.over = TENTS_PER_HEX == 5\n    return s"
    campsite.edit(PLAY, "return State(Board.rectangle(3, 3))", setup)
    campsite.append(CLAIMS, CLAIM.format("not s.over or s.winner is not None"))
    assert "from 1 to 4: 4 claims" in (ran := prove(campsite))
    assert "It is false at setup" in ran


@pytest.mark.slow
def test_a_setup_that_raises_ends_the_range(campsite):
    campsite.edit(PLAY, "rectangle(3, 3)", "rectangle((3, 3, 3, 3)[TENTS_PER_HEX], 3)")
    assert "from 1 to 3" in (ran := prove(campsite))
    assert (ran.status, "raises IndexError" in ran) == (0, True)


def test_the_audit_catches_a_false_range(campsite, monkeypatch):
    campsite.edit(PLAY, "player] += 1", "player] += 20 if TENTS_PER_HEX == 9 else 1")
    monkeypatch.setattr(ranges, "are_kept", lambda *_: True)
    ran = prove(campsite)
    assert (ran.status, "Proved for" in ran, "bug in ruleslawyer" in ran) == (1, False, True)


def test_a_claim_that_fails_today_fails_the_command(campsite):
    campsite.edit(PLAY, "(at, *s.board.near[at])", "(at,)")
    ran = prove(campsite)
    assert (ran.status, "BROKEN rivals-apart, even at 2" in ran) == (1, True)


def test_an_unknown_parameter_is_bad_input(campsite):
    ran = campsite.run("prove", "campsite", "--range", "tents")
    assert (ran.status, "Did you mean tents_per_hex?" in ran) == (2, True)
