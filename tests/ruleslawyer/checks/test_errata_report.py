"""How a verdict reads, and when each part of it is given."""

import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from ruleslawyer._audit.walk import Audit, Disagreement
from ruleslawyer._checks import errata
from ruleslawyer._checks.errata_run import run_errata
from ruleslawyer._compare import compare
from ruleslawyer._engine.project import SHIPPED
from ruleslawyer._engine.rulebook import TODAY
from ruleslawyer._scenarios.writer import Example
from ruleslawyer._support.parallel import RunOptions

SAME = """
from campsite.play import *
from ruleslawyer import replaces

@replaces(has_room)
def same(s, at):
    return not not has_room(s, at)
"""
OPTED_OUT = '''
from ruleslawyer import invariant

@invariant("PITCH.room", provable=False)
def {}(s) -> bool:
    """It is so."""
    return True
'''


def heard(project, name, monkeypatch):
    """Each part and its result, with the audit of the comparison in its place among them."""
    events, audit = [], compare.audited
    monkeypatch.setattr(compare, "audited", lambda *a: events.append(("audit", None)) or audit(*a))
    run_errata("campsite", project.root, TODAY, [name], RunOptions(), lambda *e: events.append(e))
    return events


@pytest.mark.slow
def test_a_witness_is_given_before_the_audit_and_nothing_passes_early(campsite, monkeypatch):
    events = dict(heard(campsite, "roomier-hexes", monkeypatch))
    assert list(events) == ["verdict", "audit", "moves", "invariants"]
    early = events["verdict"]
    assert (early.verdict, early.comparison.untouched) == ("changes play", ())
    assert (
        early.comparison.witness.example.steps == events["moves"].comparison.witness.example.steps
    )
    assert not any(result.passed for result in events.values() if result)


@pytest.mark.slow
def test_no_effect_waits_for_the_audit(campsite, monkeypatch):
    campsite.write("draft.py", SAME)
    events = heard(campsite, campsite.draft(["PITCH.room"], kind="clarification"), monkeypatch)
    assert [part for part, _ in events] == ["audit", "moves", "invariants"]
    assert events[1][1].verdict == "no effect, proved"


def test_the_witness_is_printed_before_the_invariants_are_proved(campsite, monkeypatch):
    monkeypatch.setattr(errata, "_claims_with", None)
    ran = campsite.run("errata", "campsite", "roomier-hexes", "--no-cache")
    assert (ran.status, "With it: legal" in ran, "Passes" in ran) == (1, True, False)
    assert "still checking the invariants and the scenarios" in ran


@pytest.mark.parametrize("jobs", "12")
@pytest.mark.slow
def test_the_parts_add_up_to_what_is_printed_at_once(campsite, jobs):
    runs = [campsite.run("errata", "campsite", "roomier-hexes", "--jobs", jobs) for _ in "12"]
    in_parts, at_once = (ran.output[ran.output.index("roomier-hexes:") :] for ran in runs)
    assert ["still checking" in ran for ran in runs] == [True, False]
    assert in_parts == at_once


@pytest.mark.slow
def test_a_verdict_that_the_audit_overturns_is_corrected(campsite, monkeypatch):
    campsite.append(
        "rules/campsite/play.py",
        """
        from ruleslawyer import Move
        class Rest(Move, clause="PITCH.tent", says="they rest", resigns=True):
            pass
        @effect("PITCH.tent", Rest)
        def rest(s):
            s.over = True
        """,
    )
    found = Audit(1, False, (Disagreement("Rest", "It differs.", Example(())),))
    monkeypatch.setattr(compare, "audit_rule_sets", lambda *_: found)
    ran = campsite.run("errata", "campsite", "roomier-hexes", "--no-cache")
    verdicts = [line.split(None, 1)[1] for line in ran.output.splitlines() if "Verdict" in line]
    assert (ran.status, verdicts) == (1, ["changes play", "undecided"])


@pytest.mark.slow
def test_only_a_claim_that_the_draft_leaves_to_random_play_is_named(campsite):
    campsite.append("rules/campsite/invariants.py", OPTED_OUT.format("old_one"))
    campsite.write("errata/campsite/roomier-hexes.py", OPTED_OUT.format("new_one"))
    ran = campsite.run("errata", "campsite", "roomier-hexes")
    assert "1 left to random play, with or without it; new-one is not proved" in ran
    assert "old-one" not in ran
    assert "old-one" in campsite.run("errata", "campsite", "roomier-hexes", "--verbose")


@pytest.mark.slow
def test_a_move_that_a_sentence_names_is_no_knock_on(campsite):
    def report(clause, body):
        return campsite.run("errata", "campsite", campsite.draft([clause], body))

    sentence = '[rules]\n"SETUP.meadow" = "Pitch is forbidden if it is Orange\'s turn"'
    assert "Changes     Pitch becomes illegal" in report("SETUP.meadow", sentence)
    assert "Knock-on    Pitch becomes legal" in report("SETUP.meadow", "[set]\ntents_per_hex = 3")


@pytest.mark.slow
def test_long_lists_are_counted_and_no_path_leads_into_the_install(shipped_meltwater):
    draft = shipped_meltwater.draft(["SUPPORT.snow"], "[set]\nsnow_support = 3")
    brief, full = (shipped_meltwater.run("errata", "meltwater", draft, *v) for v in ([], ["-v"]))
    assert "Flee and Defect become legal in some positions and illegal in others." in brief
    assert (brief.output.count("Defect"), ".feature" in brief, "March" in brief) == (
        1,
        False,
        False,
    )
    assert ("March" in full, "  features/meltwater/support.feature" in full.output) == (True, True)
    assert str(SHIPPED) not in full.output


@pytest.mark.slow
def test_watching_judges_each_save_and_outlives_bad_input(campsite):
    draft = campsite.draft(["PITCH.room"], "[set]\ntents_per_hex = 3")
    command = [sys.executable, "-m", "ruleslawyer", "errata", "campsite", draft, "--watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, text=True, preexec_fn=heed, **pipes) as process:

        def next_run():
            lines = iter(process.stdout.readline, "Watching for changes. Ctrl+C stops.\n")
            return "".join(line or pytest.fail("It stopped watching.") for line in lines)

        try:
            assert "{+3+}" in next_run()
            campsite.write("draft.py", "def (")
            assert "SyntaxError" in next_run()
            Path("draft.py").unlink()
            assert "1 passed" in next_run()
            campsite.write("features/campsite/new/bad.feature", "Feature: F\nScenario: S")
            assert "bad.feature" in next_run()
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 130
