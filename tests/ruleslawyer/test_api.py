"""`check`, `prove` and `judge` return what the command line prints."""

import json

import pytest

import ruleslawyer

PLAY = "rules/campsite/play.py"


def printed(project, *words):
    output = project.run(*words, "--format", "json").output
    return json.loads(output[output.index("{") :])["results"]


@pytest.mark.slow
def test_check_passes_a_sound_game_and_fails_a_faulty_one(campsite):
    result, (shown,) = ruleslawyer.check("campsite"), printed(campsite, "check")
    assert result.passed is shown["passed"] is True
    assert [each.name for each in result.scenarios] == [each["name"] for each in shown["scenarios"]]
    campsite.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    assert not ruleslawyer.check(campsite.load()).passed


@pytest.mark.slow
def test_prove_gives_each_claim_or_those_named(campsite):
    campsite.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    statuses = {claim.id: claim.status for claim in ruleslawyer.prove(campsite.load())}
    assert statuses == {c["id"]: c["status"] for c in printed(campsite, "prove", "campsite")}
    assert [c.status for c in ruleslawyer.prove("campsite", "within-room")] == ["broken"]
    with pytest.raises(ruleslawyer.InputError, match="Did you mean within-room"):
        ruleslawyer.prove("campsite", "within-rom")


@pytest.mark.slow
def test_judge_gives_a_drafts_verdict_and_witness(campsite):
    draft = campsite.draft(["PITCH.room"], "[set]\ntents_per_hex = 3", "clarification")
    result = ruleslawyer.judge(campsite.load(), campsite.root / draft)
    (shown,) = printed(campsite, "errata", "campsite", draft)
    assert (result.verdict, result.passed) == (shown["verdict"], False) == ("changes play", False)
    assert result.comparison.witness.move == shown["comparison"]["witness"]["move"]


def test_code_that_would_never_run_gets_no_verdict(campsite):
    campsite.append(
        PLAY, 'if False:\n    @guard("PITCH.room")\n    def lost(s):\n        return False'
    )
    with pytest.raises(ruleslawyer.InputError, match="lost"):
        ruleslawyer.check(campsite.load())
