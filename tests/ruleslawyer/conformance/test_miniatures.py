import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

MINIATURE = Path(__file__).with_name("miniature.py")


@pytest.fixture
def conform(cli, camp):
    return lambda defect, *flags: cli(
        "conform", "camp", *flags, "--", sys.executable, "-S", MINIATURE, defect
    )


def outcomes(done):
    return {case["outcome"] for case in done.results["cases"]}


def test_a_sound_engine_passes(conform):
    done = conform("none")
    assert done.status == 0
    assert done.text.count("7 passed, 0 wrong, 0 crashed, 0 timed out, 0 unsupported") == 1


@pytest.mark.parametrize(
    ("defect", "outcome", "message"),
    [
        ("crashes", "crashed", "exited with status 1"),
        ("errs", "crashed", 'reported an error: "no tents"'),
        ("babbles", "crashed", 'printed rubbish: "Thinking..."'),
        ("nests", "crashed", "printed rubbish"),
        ("stutters", "crashed", "more than one line"),
        ("strays", "crashed", 'where "moves" belongs'),
        ("floods", "crashed", "flooded standard output"),
        ("floods-stderr", "crashed", "flooded standard error"),
        ("invents", "wrong", 'at can\'t be "Z9"'),
        ("declines", "unsupported", "anything"),
        ("is-newer", "unsupported", "speaks protocol 2"),
    ],
)
def test_each_misbehaviour_has_its_own_report(conform, defect, outcome, message):
    done = conform(defect, "--format", "json")
    assert done.status == 1
    assert outcomes(done) - {"not run"} == {outcome}
    assert message in done.results["cases"][0]["message"]


@pytest.mark.slow
def test_a_crash_shows_its_last_words_without_their_control_codes(conform):
    done = conform("crashes")
    assert "| out of [31mtents" in done.text
    assert "stopped, with 4 cases not run" in done.text


@pytest.mark.slow
def test_an_engine_that_hangs_is_stopped_with_all_that_it_started(conform, monkeypatch):
    monkeypatch.setattr("ruleslawyer._conformance.client.MOST_BREAKDOWNS", 1)
    done = conform("hangs", "--timeout", "2", "--format", "json")
    assert outcomes(done) == {"timed out", "not run"}
    for pid in Path("pids").read_text().split():
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True)
        assert state.stdout.strip()[:1] in ("", "Z")


def test_unsupported_cases_pass_only_if_allowed_and_not_all(conform):
    assert conform("is-choosy").status == 1
    assert conform("is-choosy", "--allow-unsupported").status == 0
    assert conform("declines", "--allow-unsupported").status == 1


def test_an_engine_that_lists_rightly_must_still_refuse(conform):
    done = conform("is-lax")
    assert done.status == 1
    assert "It plays a move forbidden by PITCH.room." in done.text


def test_a_draft_erratum_is_recognised_and_can_be_checked_against(conform):
    assert "If that is meant, add: --with roomier-hexes" in conform("roomy").text
    assert conform("roomy", "--with", "roomier-hexes").status == 0


def test_a_wrong_outcome_is_a_scenario_that_our_engine_passes(cli, conform, camp):
    done = conform("crowns-the-loser", "--junit", "report.xml")
    assert 'winner: expected "green", but found "orange". END.no-room:' in done.text
    scenario = done.out[done.out.index("@generated") :].split("\n\n")[0]
    (camp / "found.feature").write_text(f"Feature: Found\n{scenario}\n")
    assert cli("run", "--game", "camp", "found.feature").out == "1 passed, 0 failed\n"
    assert "END.no-room" in ElementTree.parse("report.xml").find(".//failure").text


def test_a_setup_that_is_offered_is_checked(conform):
    done = conform("starts-with-orange")
    assert done.status == 1
    assert 'active: expected "green", but found "orange". SETUP.meadow:' in done.text
    assert "Given the Standard setup Then it is Green's turn" in done.text


def test_a_fault_that_needs_a_history_is_shown_with_it(conform):
    [finding] = conform("tires", "--games", "5", "--format", "json").results["findings"]
    keywords = [step["keyword"] for step in finding["example"]["steps"]]
    assert keywords == ["given", "when", "when", "then"]


@pytest.mark.parametrize("command", [[], ["--"], ["--", "./no-such-engine"]])
def test_a_missing_command_is_bad_usage(cli, camp, command):
    assert cli("conform", "camp", *command).status == 2
