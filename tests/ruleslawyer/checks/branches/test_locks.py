from pathlib import Path

from ruleslawyer._formats.lock_file import unconfirmed
from ruleslawyer._formats.spec import read_spec

TEXT, LOCK = "spec/camp/01-rules.md", Path("spec/camp/clauses.lock")
REWORDING = TEXT, "The players take turns.", "The players alternate."


def marked():
    return [problem.cause for problem in unconfirmed(read_spec(Path("spec/camp")))]


def test_a_game_without_a_lock_file_is_not_held_to_one(project):
    LOCK.unlink(missing_ok=True)
    project.edit(*REWORDING)
    assert marked() == []
    assert project.run("accept", "camp", "TURN.alternate").status == 2


def test_only_wording_marks_a_clause(project):
    project.run("accept", "camp")
    project.edit(TEXT, "A tent can't be", "A tent\ncan’t  be")
    project.edit(TEXT, "*Source: Setup.*", "*Source: Page 2.*")
    assert marked() == []
    project.edit(*REWORDING)
    project.edit(TEXT, "## PITCH.tent", "## PITCH.one-tent")
    assert marked() == [
        "TURN.alternate has been reworded since it was confirmed.",
        "PITCH.one-tent is new.",
        "PITCH.tent has gone from the spec.",
    ]


def test_accepting_a_clause_leaves_the_others_marked(project):
    project.run("accept", "camp")
    project.edit(*REWORDING)
    project.edit(TEXT, "## PITCH.tent", "## PITCH.one-tent")
    done = project.run("accept", "turn.alternate", "PITCH.tent")
    assert "Still unconfirmed: PITCH.one-tent." in done.out
    assert marked() == ["PITCH.one-tent is new."]
    project.run("accept", "camp")
    assert marked() == []


def test_a_mistyped_clause_or_a_damaged_lock_file_changes_nothing(project):
    project.run("accept", "camp")
    assert "Did you mean PITCH.room?" in project.run("accept", "camp", "PITCH.rom").err
    for damaged in (LOCK.read_text() + "<<<<<<< HEAD\n", "format = 3\n[clauses]\n", ""):
        LOCK.write_text(damaged)
        done = project.run("accept", "camp")
        assert (done.status, LOCK.read_text()) == (2, damaged)
        assert "clauses.lock:" in done.err
