import pytest

ROOM = ["PITCH.room"]
TEXT = '[text]\n"PITCH.room" = "No tent may stand in a corner."\n'
NOT_JUDGED = "Verdict wording only: not judged"
QUESTION = """\
game = "campsite"
title = "How much room?"
kind = "unclear"
sections = ["Play"]
clauses = ["PITCH.room"]
default = "A"
reason = "It is printed."
[readings.A]
says = "Two."
[readings.B]
says = "Three."
set = { tents_per_hex = 3 }
text = { "PITCH.room" = "A hex takes [3](game.toml#tents_per_hex) tents." }
"""


@pytest.fixture
def camp(campsite):
    campsite.write("errata/campsite/questions/room.toml", QUESTION)
    unread = 'days = { value = 1, clause = "PITCH.room" }'
    campsite.edit("spec/campsite/game.toml", "[glossary]", f"{unread}\n[glossary]")
    return campsite


def worded(camp, text, name="draft", more=""):
    return camp.draft(ROOM, f"{more}\n[text]\n'PITCH.room' = '''{text}'''", name=name)


@pytest.mark.parametrize(
    "body",
    [
        "",
        TEXT,
        f"{TEXT}[set]\ntents_per_hex = 2",
        f"{TEXT}[set]\ndays = 2",
        f'{TEXT}[readings]\nroom = "A"',
        f'[before]\nknown = "stated"\n{TEXT.replace("text", "before.text")}',
    ],
    ids=["empty", "text", "the same number", "an unread number", "the default", "published"],
)
def test_an_erratum_that_reaches_no_rule_is_not_judged(camp, body):
    ran = camp.run("errata", "campsite", camp.draft(ROOM, body, "clarification"))
    assert (ran.status, NOT_JUDGED in ran) == (0, True)
    assert not [word for word in ("proved", "Untouched", "survive") if word in ran]
    ran = camp.run("errata", "campsite", camp.draft(ROOM, body, "change"))
    assert (ran.status, NOT_JUDGED in ran, "clarification" in ran) == (1, True, False)


@pytest.mark.slow
def test_a_change_that_is_proved_idle_is_not_told_to_be_a_clarification(camp):
    head = "from ruleslawyer import replaces\nfrom campsite.play import has_room\n"
    camp.write("draft.py", f"{head}@replaces(has_room)\ndef same(s, at): return has_room(s, at)")
    ran = camp.run("errata", "campsite", camp.draft(ROOM))
    assert (ran.status, "no effect, proved" in ran, "clarification" in ran) == (1, True, False)


@pytest.mark.slow
def test_the_site_does_not_call_it_proved(campsite):
    campsite.draft(ROOM, TEXT, "clarification", name="errata/campsite/roomier-hexes")
    assert campsite.run("docs", "--out", "site", "--jobs", "1").status == 0
    page = next(campsite.root.glob("site/**/errata.html")).read_text("utf-8")
    assert "Wording only: not judged" in page and "is for you to judge" in page
    assert "No effect, proved" not in page


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("show PITCH.room --with a.toml --with b.toml", 2),
        ("show PITCH.room --with a.toml --reading room=B", 2),
        ("errata campsite a.toml b.toml", 1),
        ("errata campsite a.toml --with b.toml", 1),
    ],
)
def test_two_wordings_of_one_clause_conflict(camp, line, status):
    worded(camp, "Tents are small.", "a")
    worded(camp, "Tents are large.", "b")
    ran = camp.run(*line.split())
    assert (ran.status, "conflict: each amends the wording of PITCH.room" in ran) == (status, True)


def test_the_same_wording_twice_is_no_conflict(camp):
    a, b = worded(camp, "It's small.", "a"), worded(camp, "It’s\nsmall.", "b")
    assert camp.run("show", "PITCH.room", "--with", a, "--with", b).status == 0


def test_an_erratum_may_word_the_reading_that_it_settles(camp):
    draft = worded(camp, "Up to [3](game.toml#tents_per_hex).", more='[readings]\nroom = "B"')
    assert "Up to 3." in camp.run("show", "PITCH.room", "--with", draft)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("See `PITCH.rom`.", "Did you mean PITCH.room?"),
        ("Up to [3](game.toml#tents).", 'There is no parameter "tents"'),
        ("Up to [2](game.toml#tents_per_hex).", 'shows "2", but tents_per_hex is 3'),
        ("Up to [3] (game.toml#tents_per_hex).", "can't be read"),
        ("Yes.\n## PITCH.rain: Rain\nNo.", "would begin another clause"),
        ("Yes.\n*No effect on play: flavour.*", "is a note"),
        ("```\nYes.", "never ends"),
    ],
)
def test_wording_gets_the_checks_of_a_chapter(camp, text, why):
    ran = camp.run("errata", "campsite", worded(camp, text, more="[set]\ntents_per_hex = 3"))
    assert (ran.status, "draft.toml:8:" in ran, why in ran) == (2, True, True)
    reading = "A hex takes [3](game.toml#tents_per_hex) tents."
    camp.edit("errata/campsite/questions/room.toml", reading, text.replace("\n", "\\n"))
    ran = camp.run("questions", "campsite")
    assert (ran.status, "room.toml:13:" in ran, why in ran) == (2, True, True)
