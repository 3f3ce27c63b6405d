import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from ruleslawyer._reports.ci import github_log, github_summary, junit
from ruleslawyer._reports.outcomes import CiOutcome
from ruleslawyer._support.errors import Place

FEATURE = "features/camp/rules.feature"
WRONG_STEP = FEATURE, "Then A1 holds 1 green tent", "Then A1 holds 2 green tents"
CHECK = "check", "--jobs", "1", "--junit", "out/report.xml"


def line_of(file, text):
    return next(n for n, line in enumerate(Path(file).read_text().split("\n"), 1) if text in line)


def failing():
    root = ElementTree.parse("out/report.xml").getroot()
    cases = [c for c in root.iter("testcase") if {e.tag for e in c} & {"failure", "error"}]
    assert int(root.get("failures")) + int(root.get("errors")) == len(cases)
    return [(case.get("classname"), case.get("file"), case.get("line")) for case in cases]


@pytest.mark.slow
def test_each_run_replaces_the_junit_report_even_if_it_stops_early(project):
    assert project.run(*CHECK).status == 0
    assert failing() == []
    assert "Pitching a tent ends the turn" in Path("out/report.xml").read_text()

    project.edit(*WRONG_STEP)
    line = str(line_of(FEATURE, WRONG_STEP[2]))
    assert project.run(*CHECK).status == 1
    assert failing() == [("camp.scenarios.rules", FEATURE, line)]

    project.edit(FEATURE, "Then A1 holds 2", "Tehn A1 holds 2")
    assert project.run(*CHECK).status == 2
    assert failing() == [("input", FEATURE, line)]


def test_a_broken_invariant_is_placed_in_its_file(project):
    project.edit("rules/camp/play.py", "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    project.run(*CHECK)
    file = "rules/camp/invariants.py"
    assert ("camp.invariants", file, str(line_of(file, '@invariant("PITCH.room")'))) in failing()


def test_junit_spares_a_file_that_is_no_report(project):
    before = Path(FEATURE).read_text()
    assert project.run("check", "--junit", FEATURE).status == 2
    assert Path(FEATURE).read_text() == before


def test_github_gets_the_failing_line_and_a_summary(project, monkeypatch, tmp_path):
    summary = tmp_path / "summary.md"
    summary.write_text("An earlier step\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    project.edit(*WRONG_STEP)
    done = project.run("check", "--jobs", "1", "--format", "github")
    assert done.status == 1
    assert re.findall("^::error (file=.*?),title", done.out, re.MULTILINE) == [
        f"file=camp/{FEATURE},line={line_of(FEATURE, WRONG_STEP[2])}"
    ]
    assert summary.read_text().startswith("An earlier step\n## ruleslawyer check: failed")
    assert "| camp scenarios | 4 | 1 | 0 | 0 |" in summary.read_text()


def test_users_text_stays_text():
    nasty = "100%, <b>&\x1b ```\n::error::made up"
    outcome = CiOutcome("a|b", nasty, "failed", Place(Path("/x/a,b.feature"), 3), nasty, nasty)

    [case] = ElementTree.fromstring(junit([outcome]).encode()).iter("testcase")
    assert case.get("name") == nasty.replace("\x1b", "\ufffd")

    stop, report, resume, annotation = github_log([outcome], nasty, Path("/x"))
    assert (report, resume) == (nasty, f"::{stop.removeprefix('::stop-commands::')}::")
    assert annotation.startswith("::error file=a%2Cb.feature,line=3,title=a|b%3A 100%25%2C <b>")
    assert "\n" not in annotation

    summary = github_summary("check", [outcome], nasty)
    assert f"````text\n{nasty}\n````" in summary
    assert "| a&#124;b |" in summary


@pytest.mark.parametrize(
    ("command", "name"),
    [("check", "SIGINT"), ("diff main", "SIGTERM"), ("conform camp -- true", "SIGKILL")],
)
@pytest.mark.slow
def test_a_run_that_is_stopped_leaves_no_green_report(project, command, name):
    Path("out").mkdir()
    Path("out/report.xml").write_text(junit([CiOutcome("camp", "an earlier run")]))
    listen = "signal.signal(signal.SIGINT, signal.default_int_handler)"  # even in the background
    stop = f"import signal\n{listen}\nsignal.raise_signal(signal.{name})\n"
    Path("rules/camp/stop.py").write_text(stop)
    first, *rest = command.split()
    words = [sys.executable, "-m", "ruleslawyer", first, "--junit", "out/report.xml", *rest]
    number = getattr(signal, name)
    assert subprocess.run(words, capture_output=True).returncode in (-number, 128 + number)
    assert failing() == [("ruleslawyer", None, None)]


def test_a_mistyped_flag_leaves_no_green_report(project):
    Path("out").mkdir()
    Path("out/report.xml").write_text(junit([CiOutcome("camp", "an earlier run")]))
    with pytest.raises(SystemExit):
        project.run(*CHECK, "--sed", "3")
    assert failing() == [("ruleslawyer", None, None)]


def test_github_is_given_ten_errors_with_the_most_telling_first():
    outcomes = [CiOutcome("camp.scenarios.rules", f"s{n}", "failed") for n in range(14)]
    outcomes += [
        CiOutcome("camp.invariants", "slow", "failed", message="UNDECIDED: Slow."),
        CiOutcome("camp.invariants", "room", "failed", message="BROKEN: Room."),
        CiOutcome("camp.clauses", "agree", "failed"),
    ]
    lines = [*github_log(outcomes, "", Path())]
    names = [re.search("%3A (.*?)::", line)[1] for line in lines[:-1]]
    assert names == ["room", "s0", "agree", "slow", "s1", "s2", "s3", "s4", "s5"]
    assert "8 more errors (scenarios: 8)" in lines[-1]
    assert "more" not in "".join(github_log(outcomes[:10], "", Path()))


def test_junit_goes_beyond_jenkins_schema_only_as_the_manual_says():
    allowed = {
        "testsuites": {"name", "tests", "failures", "errors"},
        "testsuite": {"name", "tests", "failures", "errors", "skipped"},
        "testcase": {"name", "classname"},
        **{tag: {"message"} for tag in ("failure", "error", "skipped")},
    }
    statuses = "passed", "failed", "error", "skipped"
    report = junit([CiOutcome("a", "b", each, Place(Path("c"), 1)) for each in statuses])
    elements = ElementTree.fromstring(report.encode()).iter()
    beyond = {f"{e.tag}@{name}" for e in elements for name in e.attrib.keys() - allowed[e.tag]}
    assert beyond == {"testsuites@skipped", "testcase@file", "testcase@line"}
