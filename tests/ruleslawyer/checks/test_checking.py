import json
import re

import pytest

from ruleslawyer._checks import check
from ruleslawyer._solver.z3_backend import _Query

PLAY, SPEC = "rules/campsite/play.py", "spec/campsite/01-rules.md"
FEATURE, ERRATUM = "features/campsite/rules.feature", "errata/campsite/roomier-hexes.toml"
QUESTION = """
game = "campsite"
title = "How much room?"
kind = "unclear"
sections = ["Play"]
clauses = ["PITCH.room"]
default = "A"
reason = "It is the plainer sense."
[readings.A]
says = "Two."
[readings.B]
says = "Otherwise."
[readings.B.set]
tents_per_hex = {}
"""


def levels(project):
    output = project.run("check", "--format", "json").output
    results = json.loads(output[output.index("{") :])["results"]
    return {each["clause"]: each["level"] for each in results[0]["evidence"]}


@pytest.mark.parametrize(
    ("file", "old", "new", "status", "says"),
    [
        (FEATURE, "@END.no-room", "", 1, "END.no-room has no scenario"),
        (FEATURE, "@END.no-room", "@END.no-room @generated", 1, "END.no-room has no scenario"),
        (FEATURE, "@END.no-room", "@END.no-room @END.no-rom", 2, "Did you mean END.no-room"),
        (FEATURE, "@END.no-room", "@END.no-room @skip", 2, 'no clause "skip"'),
        (SPEC, "take turns.", "take turns, as `TURN.order` says.", 2, 'no clause "TURN.order"'),
        (PLAY, '@rule("TURN.alternate")', "@rule()", 1, "rival is tied to no clause"),
        (PLAY, '@rule("TURN.alternate")', '@rule("TURN.old")', 1, 'no clause "TURN.old"'),
        (PLAY, "@setup", "def stray():\n    pass\n\n\n@setup", 1, "stray is tied to no clause"),
        (PLAY, "def rival", "def has_room", 2, "has_room is defined twice"),
        (PLAY, "def has_room(s: State, at", "def has_room(s: State, where", 2, "play.py:"),
        (PLAY, "return not s.over", "return not s.over)", 2, "SyntaxError"),
        (PLAY, '"tents_per_hex"', '"tents"', 2, "Did you mean tents_per_hex"),
        (PLAY, '"PITCH.room", Pitch', '"PITCH.room"', 1, "within-room is broken"),
        (PLAY, '"END.no-room", Pitch', '"END.no-room"', 1, "still_playing guards no move"),
        (ERRATUM, '"change"', '"clarification"', 1, "it changes play"),
    ],
)
@pytest.mark.slow
def test_check_fails_on(campsite, file, old, new, status, says):
    campsite.edit(file, old, new)
    ran = campsite.run("check")
    assert (ran.status, says in ran) == (status, True)


@pytest.mark.slow
def test_a_clause_shows_no_more_evidence_than_it_has(campsite):
    assert (levels(campsite)["PITCH.room"], levels(campsite)["PITCH.tent"]) == ("proved", "example")
    campsite.edit(FEATURE, "A2 holds 2 green", "A2 holds 1 green")
    campsite.edit(FEATURE, "@PITCH.privacy", "")
    assert (levels(campsite)["PITCH.room"], levels(campsite)["PITCH.privacy"]) == (
        "failing",
        "unchecked",
    )


@pytest.mark.slow
def test_a_scenario_that_hangs_on_a_reading_must_be_tagged(campsite):
    campsite.write("errata/campsite/questions/room.toml", QUESTION.format(3))
    assert "Tag it @room=A" in campsite.run("check")
    campsite.edit(FEATURE, "@PITCH.room", "@PITCH.room @room=A")
    assert campsite.run("check").status == 0
    assert "Under A: illegal by PITCH.room Under B: legal" in campsite.run(
        "questions", "campsite", "room"
    )
    assert campsite.run("run", "--game", "campsite", "--reading", "room=B").status == 1


def test_a_reading_that_never_matters_is_proved_so(campsite):
    campsite.write("errata/campsite/questions/room.toml", QUESTION.format(2))
    assert "B: the choice never matters, proved" in campsite.run("questions", "campsite")


@pytest.fixture
def cache(campsite, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(campsite.root / "cache"))
    assert campsite.run("check").status == 0
    return campsite.root / "cache"


@pytest.mark.slow
def test_nothing_is_worked_out_twice(campsite, cache, monkeypatch):
    monkeypatch.setattr(_Query, "answer", None)
    campsite.edit(SPEC, "take turns", "alternate")
    assert campsite.run("check").status == 0
    assert campsite.run("check", "--no-cache").status != 0
    monkeypatch.setattr(check, "_check", None)
    assert campsite.run("check").status == 0


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (PLAY, "for player in Player) < TENTS", "for player in Player) > TENTS"),  # the same size
        (PLAY, "Player.ORANGE if player", "Player.GREEN if player"),  # a rule that rules call
        (PLAY, "+= 1", "+= 2"),
        (
            PLAY,
            "    return State(Board.rectangle(3, 3))",
            "    return State(Board.rectangle(1, 1))",
        ),
        ("rules/campsite/invariants.py", "<= TENTS_PER_HEX", "< TENTS_PER_HEX"),
        ("rules/campsite/state.py", "    active: Player", "    active: Player = Player.ORANGE"),
        ("rules/campsite/language.py", "tents[hex, player]", "tents[hex, rival(player)]"),
        ("spec/campsite/game.toml", "value = 2", "value = 3"),
        (SPEC, "## END.no-room", "## END.new: New\n\nText.\n\n*Source: x.*\n\n## END.no-room"),
        (FEATURE, "Then Green has won", "Then Orange has won"),
        (ERRATUM, "= 3", "= 2"),
    ],
)
@pytest.mark.slow
def test_every_kind_of_edit_gets_past_the_cache(campsite, cache, file, old, new):
    campsite.edit(file, old, new)
    cached, fresh = campsite.run("check"), campsite.run("check", "--no-cache")
    assert cached.status != 0
    shown = [re.sub(r"(?m)^….*\n", "", ran.output) for ran in (cached, fresh)]  # less the progress
    assert (cached.status, shown[0]) == (fresh.status, shown[1])


@pytest.mark.slow
def test_an_edited_draft_outside_the_game_gets_past_the_cache(campsite, cache):
    draft = campsite.draft(["PITCH.room"], kind="clarification")
    assert campsite.run("check", "--with", draft).status == 0
    campsite.write(
        "draft.py",
        "from campsite.play import has_room\nfrom ruleslawyer import replaces\n"
        "@replaces(has_room)\ndef none(s, at):\n    return s.tents[at, s.active] < 1",
    )
    assert campsite.run("check", "--with", draft).status == 1


@pytest.mark.slow
def test_an_edit_behind_a_link_gets_past_the_cache(campsite, cache):
    more = campsite.write("more/a.feature", (campsite.root / FEATURE).read_text())
    (campsite.root / "features/campsite/more").symlink_to(campsite.root / "more")
    assert campsite.run("check").status == 0
    campsite.edit(more, "Then Green has won", "Then Orange has won")
    assert campsite.run("check").status == 1


@pytest.mark.parametrize("code", ["import pytest", "import pathlib", "open(__file__).close()"])
@pytest.mark.slow
def test_a_game_that_may_read_other_files_is_never_cached_whole(campsite, cache, monkeypatch, code):
    campsite.append(PLAY, code)
    assert campsite.run("check").status == 0
    monkeypatch.setattr(check, "_check", None)
    assert campsite.run("check").status != 0


@pytest.mark.slow
def test_a_damaged_cache_is_only_a_miss(campsite, cache):
    campsite.edit(PLAY, "(at, *s.board.near[at])", "(at,)")
    before = campsite.run("prove", "campsite")
    for n, path in enumerate(path for path in cache.rglob("*") if path.is_file()):
        forged = path.read_bytes().replace(b'"sat"', b'"unsat"')
        path.write_bytes((forged, forged[:70], b"\xff\x00")[n % 3])
    assert (before.status, campsite.run("prove", "campsite")) == (1, before)


@pytest.mark.slow
def test_a_cache_that_cannot_be_written_is_done_without(campsite, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(campsite.root / campsite.write("a-file", "")))
    assert campsite.run("check").status == 0
