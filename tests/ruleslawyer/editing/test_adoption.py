import subprocess

import pytest

from ruleslawyer._editing.adoption import adoption
from ruleslawyer._editing.edits import carry_out
from ruleslawyer._site.errata_sheet import usual_sheets
from ruleslawyer._site.sheet_rows import sections

CROWDED = '[rules]\n"PITCH.tent" = "Pitch is forbidden if the hex holds a tent"'
SECOND_TENT = "Green pitches a tent in A1"


def planned(project, clauses, body, name="draft"):
    draft = project.root / project.draft(clauses, body, name=name)
    return adoption(project.load(), draft, project.root / "errata/campsite" / draft.name, "")


def adopt(project, *given, **named):
    plan = planned(project, *given, **named)
    assert not plan.obstacles
    carry_out(plan.edits, project.root)


def refusing_a_second_tent(rules):
    game = rules.start()
    game.arrange("A1 holds 1 green tent")
    return [clause.id for clause in game.why_not(SECOND_TENT)]


def test_an_adopted_sentence_is_in_force_until_its_erratum_is_taken_out(campsite):
    adopt(campsite, ["PITCH.tent"], CROWDED)
    today, earlier = campsite.load(), campsite.load(without=["draft"])
    assert (refusing_a_second_tent(today), refusing_a_second_tent(earlier)) == (["PITCH.tent"], [])
    assert today.clauses["PITCH.tent"].text.count("forbidden") == 1
    assert "forbidden" not in earlier.clauses["PITCH.tent"].text


def test_a_sentence_may_add_a_clause(campsite):
    adopt(campsite, ["PITCH.alone"], CROWDED.replace("PITCH.tent", "PITCH.alone"))
    assert refusing_a_second_tent(campsite.load()) == ["PITCH.alone"]
    assert "## PITCH.alone: Alone" in (campsite.root / "spec/campsite/01-rules.md").read_text()


def test_one_number_can_be_changed_twice_and_the_sheet_has_both(campsite):
    campsite.append("spec/campsite/game.toml", "[rule_sets]\nfirst-printing = []")
    adopt(campsite, ["PITCH.room"], "[set]\ntents_per_hex = 4", name="four")
    adopt(campsite, ["PITCH.room"], "[set]\ntents_per_hex = 1", name="one")
    assert campsite.load().clauses["PITCH.room"].text == "A hex has room for 1 tent."
    assert campsite.load(without=["one"]).parameters["tents_per_hex"] == 4
    (sheet,) = usual_sheets(campsite.load().book)
    (change,) = sections(sheet)[0].changes
    assert {each.id for each in change.errata} == {"four", "one"}
    assert [(row.was[-8:], row.now[-7:]) for row in change.rows] == [("2 tents.", "1 tent.")]
    assert (
        "# Each number is written once" in (campsite.root / "spec/campsite/game.toml").read_text()
    )


def test_a_restriction_is_lifted_only_along_with_its_words(campsite):
    lifted = 'repeal = ["PITCH.privacy"]\nwaives = ["rivals-apart"]\n'
    plan = planned(campsite, ["PITCH.privacy"], lifted)
    assert not plan.edits and "would still state the old rule" in plan.obstacles[0].cause
    adopt(campsite, ["PITCH.privacy"], f'{lifted}[text]\n"PITCH.privacy" = "Anyone may share."')
    assert campsite.load().waived == {"rivals-apart"}
    assert not campsite.load(without=["draft"]).waived


def test_a_reading_needs_new_words_and_then_rules_out_the_others_scenarios(campsite):
    question = """
        game = "campsite"
        title = "May tents share?"
        kind = "gap"
        sections = "Play"
        clauses = "PITCH.room"
        default = "A"
        reason = "Why not?"
        readings.A.says = "Yes."
        readings.B.says = "No."
        readings.B.rules = { "PITCH.tent" = "Pitch is forbidden if the hex holds a tent" }
    """
    campsite.write("errata/campsite/questions/share.toml", question)
    campsite.edit("features/campsite/rules.feature", "@PITCH.room", "@PITCH.room @share=A")
    settled = '[readings]\nshare = "B"\n'
    assert (
        "chooses another reading" in planned(campsite, ["PITCH.room"], settled).obstacles[0].cause
    )
    words = (
        '[text]\n"PITCH.room" = "One tent, though it has room for [2](game.toml#tents_per_hex)."'
    )
    adopt(campsite, ["PITCH.room"], settled + words)
    assert refusing_a_second_tent(campsite.load()) == ["PITCH.tent"]
    ran = campsite.run("run", "--game", "campsite")
    assert ran.status == 0 and "4 passed" in ran


@pytest.mark.slow
def test_an_erratum_that_is_undone_later_is_judged_as_the_rules_then_stood(campsite):
    (campsite.root / "errata/campsite/roomier-hexes.toml").unlink()
    adopt(campsite, ["PITCH.room"], "[set]\ntents_per_hex = 4", name="four")
    adopt(campsite, ["PITCH.room"], "[set]\ntents_per_hex = 2", name="two")
    adopt(campsite, ["PITCH.tent"], CROWDED, name="alone")
    undone = 'supersedes = ["alone"]\n[text]\n"PITCH.tent" = "A player pitches one tent."'
    assert "changes play" in campsite.run(
        "errata", "campsite", campsite.draft(["PITCH.tent"], undone)
    )
    adopt(campsite, ["PITCH.tent"], undone, name="together")
    assert refusing_a_second_tent(campsite.load()) == []
    assert refusing_a_second_tent(campsite.load(without=["together"])) == ["PITCH.tent"]
    ran = campsite.run("errata", "campsite", "four")
    assert "[-2-] {+4+}" in ran and "changed again, by two" in ran
    assert "4 (changes play: 4)" in campsite.run("check")
    assert campsite.run("check").status == 0


def test_python_needs_a_programmer(campsite):
    code = "from campsite.play import rival\nfrom ruleslawyer import replaces\n"
    campsite.write("draft.py", f"{code}@replaces(rival)\ndef same(player): return player")
    plan = planned(campsite, ["PITCH.room"], "[set]\ntents_per_hex = 4")
    assert not plan.edits and "needs a programmer. Part of it is Python" in plan.obstacles[0].cause


def test_it_is_refused_if_a_variant_could_no_longer_be_played(campsite):
    lifted = 'repeal = ["PITCH.room"]'
    campsite.draft(["PITCH.room"], lifted, "variant", "errata/campsite/open-field")
    plan = planned(campsite, ["PITCH.room"], CROWDED.replace("PITCH.tent", "PITCH.room"))
    assert not plan.edits and "open-field conflict" in plan.obstacles[0].cause


def test_after_is_refused_where_it_would_be_ignored(campsite):
    adopt(campsite, ["PITCH.tent"], CROWDED)
    campsite.edit("spec/campsite/game.toml", 'adopted = ["draft"]', "")
    assert '"after" would be ignored' in campsite.run("check")
    campsite.edit("spec/campsite/game.toml", "format = 1", 'format = 1\nadopted = ["drat"]')
    assert campsite.run("run", "--game", "campsite").status == 2


@pytest.mark.slow
def test_commands_judge_an_adopted_sentence_and_notice_any_edit_to_it(campsite):
    def git(*words):
        settings = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
        subprocess.run(
            ["git", *settings, *words], cwd=campsite.root, check=True, capture_output=True
        )

    (campsite.root / "errata/campsite/roomier-hexes.toml").unlink()
    for words in (("init",), ("add", "."), ("commit", "-m", "First")):
        git(*words)
    adopt(campsite, ["PITCH.tent"], CROWDED)
    ran = campsite.run("diff", "HEAD")
    assert ran.status == 0 and "changes play" in ran
    assert "FAILED: A hex has room for a second tent" in campsite.run("check")
    # What is cached for today's rules must depend on the erratum's file.
    campsite.edit("errata/campsite/draft.toml", "holds a tent", "holds at least 2 tents")
    assert "A hex has room for a second tent" not in campsite.run("check")
