from pathlib import Path

import pytest

from ruleslawyer._formats.wording import has_different_words

TEXT, GAME, LOCK = "spec/camp/01-rules.md", "spec/camp/game.toml", Path("spec/camp/clauses.lock")
LESS_PRIVATE = "rules/camp/play.py", "for h in (at, *s.board.near[at]))", "for h in (at,))"
FLAG = "Behaviour changed without its text or an erratum"
RAIN = "\n\n- If it rains:\n  - Green shelters.\n  - Orange waits."
NESTED = TEXT, "The players take turns.", f"The players take turns.{RAIN}"
MOVED_OUT = TEXT, "  - Orange waits.", "- Orange waits."
ERRATUM = """\
game = "camp"
title = "Privacy"
kind = "change"
clauses = ["PITCH.privacy", "PITCH.tent"]
[before]
known = "unknown"
text = { "PITCH.privacy" = "Tents can't touch." }
"""
#: What version 0.1.0 wrote for the game with NESTED.
FIRST_FORMAT = """\
format = 1

[clauses]
"END.no-room" = "4527f816571a00f5"
"PITCH.privacy" = "5d50337f560a81c8"
"PITCH.room" = "58b48faae8c29621"
"PITCH.tent" = "0fc6f72a88d19094"
"SETUP.meadow" = "dc7f808a2e07c854"
"TURN.alternate" = "efa568daa24b343a"
"""


def run(project, *command):
    return project.run(*command, "--jobs", "1")


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        ("Don't re-roll.", "don’t *reroll*!", False),
        ("Roll a die", "Roll&nbsp;a <b>die</b><!-- checked -->", False),
        ("Roll 2 dice & pay 1,000.", "Roll [two](game.toml#dice) dice and pay 1000\\.", False),
        ("Either: roll, or pass.", "Either\n\n1. roll\n2. or pass", False),
        ("Roll.\n\nPass.", "* Roll.\n* Pass.", False),
        ("Roll.", "> Roll.", False),
        ("Add +1.", "Add -1.", True),
        ("Move 1-3.", "Move 13.", True),
        ("Pay 1.5.", "Pay 15.", True),
        ("Roll < 3.", "Roll ≤ 3.", True),
        ("Roll ⚀.", "Roll ⚁.", True),
        ("Бросьте кубик.", "Бросьте монету.", True),
        ("If wet:\n- roll\n- pass", "If wet:\n- roll\n\npass", True),
        ("- If wet:\n\n  roll", "- If wet:\n\nroll", True),
    ],
)
def test_what_counts_as_different_words(old, new, differs):
    assert has_different_words(old, new) == differs


@pytest.mark.parametrize(
    "edit",
    [
        (TEXT, "can't be", "can’t be"),
        (TEXT, "in or beside a hex", "**in**, or _Beside_, a hex"),
        (TEXT, "until one of them", "until either"),
        (GAME, "The other player.", "Anyone else."),
    ],
)
def test_only_a_clauses_new_words_excuse_new_behaviour(project, edit):
    project.edit(*LESS_PRIVATE)
    project.edit(*edit)
    done = run(project, "diff", "main")
    assert (done.status, FLAG in done.text, "No clause has new words" in done.text) == (
        1,
        True,
        True,
    )


def test_a_new_id_is_not_new_words(project):
    project.edit(*LESS_PRIVATE)
    for file in (TEXT, "rules/camp/play.py"):
        project.edit(file, "PITCH.privacy", "PITCH.apart")
    assert FLAG in run(project, "diff", "main").text


@pytest.mark.parametrize(
    ("name", "old", "new", "status"),
    [
        ("privacy", "can't touch.", "Can’t *touch*", 1),
        ("privacy", '"PITCH.privacy", "PITCH.tent"', '"PITCH.tent", "PITCH.privacy"', 1),
        ("renamed", "Privacy", "Privacy", 1),
        ("privacy", "can't touch", "can't meet", 0),
    ],
)
def test_a_cosmetic_edit_of_an_erratum_excuses_nothing(project, name, old, new, status):
    (first := Path("errata/camp/privacy.toml")).write_text(ERRATUM)
    project.commit()
    first.unlink()
    first.with_stem(name).write_text(ERRATUM.replace(old, new), "utf-8")
    project.edit(*LESS_PRIVATE)
    assert run(project, "diff", "main").status == status


@pytest.mark.parametrize(
    ("edit", "id", "redline"),
    [
        (MOVED_OUT, "TURN.alternate", "{+(level 2)+} - Orange waits."),
        ((TEXT, "one of them", "either"), "01-rules.md", "[-one of them-] {+either+}"),
        ((GAME, "The other", "Any other"), "glossary:rival", "[-The-] {+Any+}"),
    ],
)
@pytest.mark.slow
def test_nesting_introductions_and_the_glossary_are_wording(project, edit, id, redline):
    project.edit(*NESTED)
    project.run("accept", "camp")
    project.commit()
    project.edit(*edit)
    done = run(project, "diff", "main")
    assert f"Wording {id}:" in done.text and redline in done.text
    done = run(project, "check")
    assert (done.status, f"`ruleslawyer accept camp {id}`" in done.text) == (1, True)
    project.run("accept", id)
    assert run(project, "check").status == 0


@pytest.mark.slow
def test_renumbering_a_chapter_leaves_the_lock_holding(project):
    project.run("accept", "camp")
    Path(TEXT).rename("spec/camp/02-rules.md")
    assert run(project, "check").status == 0


@pytest.mark.slow
def test_a_lock_of_the_first_format_holds_until_it_is_renewed(project):
    project.edit(*NESTED)
    LOCK.write_text(FIRST_FORMAT)
    done = run(project, "check")
    assert (done.status, "`ruleslawyer accept camp` renews it" in done.err) == (0, True)
    project.edit(TEXT, "in or beside", "in")
    assert "PITCH.privacy has been reworded" in run(project, "check").text
    assert "Still unconfirmed: PITCH.privacy." in project.run("accept", "PITCH.room").out
    project.edit(*MOVED_OUT)
    done = run(project, "check")
    assert (done.text.count("has been reworded"), "renews" in done.err) == (2, False)
