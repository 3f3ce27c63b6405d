import json
import shutil
from pathlib import Path

import pytest

PLAY, STATE = "rules/camp/play.py", "rules/camp/state.py"
TEXT, NUMBERS = "spec/camp/01-rules.md", "spec/camp/game.toml"
FLAG = "Behaviour changed without its text or an erratum"
LESS_PRIVATE = PLAY, "for h in (at, *s.board.near[at]))", "for h in (at,))"
ERRATUM = """\
game = "camp"
title = "Neighbours are welcome"
kind = "{kind}"
clauses = ["PITCH.privacy"]
"""
PUBLISHED = 'source = "The second printing"\n[before]\nknown = "unknown"\n'


def diff(project, *more):
    return project.run("diff", "main", "--jobs", "1", *more)


def test_an_untouched_project_has_nothing_to_report(project):
    done = diff(project)
    assert done.status == 0
    assert "Wording unchanged Behaviour no effect, proved" in done.text


def test_new_wording_is_a_redline_and_new_line_breaks_are_not(project):
    project.edit(TEXT, "The players take turns.", "The players alternate.")
    project.edit(TEXT, "On a turn, the", "On a turn,\nthe")
    done = diff(project)
    assert done.status == 0
    assert "TURN.alternate: The players [-take turns-] {+alternate+}." in done.text
    assert "PITCH.tent" not in done.text


def test_a_rule_that_is_only_rearranged_is_proved_the_same(project):
    project.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX - 1")
    done = diff(project)
    assert done.status == 0
    assert "Edited the rule has_room Behaviour no effect, proved" in done.text


@pytest.mark.parametrize(
    ("edit", "blamed"),
    [
        (LESS_PRIVATE, "the rule is_private"),
        ((PLAY, "s.tents[at, player] += 1", "s.tents[at, player] = 1"), "the rule pitch"),
        ((PLAY, '@guard("PITCH.room", Pitch)', '@rule("PITCH.room")'), "the rule has_room"),
        ((PLAY, "rectangle(3, 3)", "rectangle(3, 4)"), "the rule standard"),
        ((PLAY, 'parameter("tents_per_hex")', "1"), "the rule has_room"),
    ],
)
def test_behaviour_that_changes_alone_is_flagged(project, edit, blamed):
    project.edit(*edit)
    done = diff(project)
    assert done.status == 1
    assert f"{FLAG}: {blamed} was edited" in done.text


def test_the_witness_passes_now_and_failed_before(project):
    project.edit(*LESS_PRIVATE)
    [result] = json.loads(diff(project, "--format", "json").out)["results"]
    steps = result["comparison"]["witness"]["example"]["steps"]
    lines = [f"{step['keyword'].title()} {step['text']}" for step in steps]
    Path("../witness.feature").write_text("\n".join(["Feature: F", "Scenario: S", *lines]))
    assert project.run("run", "--game", "camp", "../witness.feature").status == 0
    project.git("checkout", ".")
    assert project.run("run", "--game", "camp", "../witness.feature").status == 1


def test_its_own_text_accounts_for_a_change(project):
    project.edit(*LESS_PRIVATE)
    project.edit(TEXT, "in or beside", "in")
    done = diff(project)
    assert (done.status, "allows more: Pitch" in done.text) == (0, True)


def test_a_second_change_cannot_ride_along_with_one_that_is_explained(project):
    project.edit(*LESS_PRIVATE)
    project.edit(NUMBERS, "value = 2", "value = 3")
    project.edit(TEXT, "[2]", "[3]")
    done = diff(project)
    assert done.text.count(FLAG) == 1
    assert f"{FLAG}: the rule is_private" in done.text


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (ERRATUM.format(kind="change") + PUBLISHED, 0),
        (ERRATUM.format(kind="clarification") + PUBLISHED, 1),
        (ERRATUM.format(kind="change"), 1),
    ],
    ids=["published change", "clarification", "draft"],
)
def test_only_a_published_change_is_an_erratum_for_it(project, text, status):
    project.edit(*LESS_PRIVATE)
    Path("errata/camp/neighbours.toml").write_text(text)
    assert diff(project).status == status


@pytest.mark.slow
def test_a_change_in_a_helper_behind_an_unprovable_rule_is_found_in_play(project):
    project.edit(PLAY, '"PITCH.room", Pitch)', '"PITCH.room", Pitch, provable=False)')
    project.edit(PLAY, "< TENTS_PER_HEX", "< room()")
    project.edit(PLAY, "@setup", "def room():\n    return 2\n\n\n@setup")
    project.commit()
    assert diff(project).status == 0
    project.edit(PLAY, "return 2", "return 1 + 1")
    assert "Behaviour undecided" in diff(project).text
    project.edit(PLAY, "return 1 + 1", "return 1")
    assert f"{FLAG}: the rule has_room" in diff(project).text


@pytest.mark.parametrize(
    "edit",
    [
        ("    active: Player\n", "    active: Player\n    weather: int\n"),
        ("    active: Player\n", "    active: Player = Player.ORANGE\n"),
        ("    player: Player\n    at: Hex\n", "    at: Hex\n    player: Player\n"),
    ],
    ids=["a new field", "a new default", "another move"],
)
def test_other_classes_leave_it_undecided(project, edit):
    project.edit(STATE, *edit)
    done = diff(project)
    assert done.status == 1
    assert "Behaviour undecided" in done.text
    assert "different classes" in done.text


def test_a_move_may_take_its_notation_from_another_class(project):
    mixin = "class Named:\n    def __str__(self):\n        return Move.__str__(self)\n\n\n"
    project.edit(STATE, "class Pitch(", f"{mixin}class Pitch(Named, ")
    project.commit()
    project.edit(*LESS_PRIVATE)
    assert f"{FLAG}: the rule is_private" in diff(project).text


def test_a_change_in_the_odds_is_a_change(project):
    project.edit(STATE, 'in {at}"', 'in {at}", chance=True')
    project.edit(PLAY, "rule, setup", "rule, setup, weight")
    likelihood = "def ways(s: State, player: Player, at: Hex) -> int:\n    return 1\n"
    project.edit(PLAY, "@setup", f'@weight("PITCH.tent", Pitch)\n{likelihood}\n\n@setup')
    project.commit()
    project.edit(PLAY, "return 1\n", "return 1 + s.tents[at, player]\n")
    done = diff(project)
    assert "different odds: Pitch" in done.text
    assert f"{FLAG}: the rule ways" in done.text


def test_what_main_gained_since_is_not_this_branchs_doing(project):
    project.git("branch", "mine")
    project.edit(*LESS_PRIVATE)
    project.commit()
    project.git("switch", "mine")
    assert diff(project).status == 0


def test_a_project_may_be_a_folder_of_its_repository(project, monkeypatch):
    shutil.rmtree(".git")
    monkeypatch.chdir("..")
    project.git("init", "--initial-branch=main")
    project.commit()
    project.edit(f"camp/{PLAY}", *LESS_PRIVATE[1:])
    assert FLAG in diff(project, "--project", "camp").text


def test_an_earlier_revision_that_does_not_load_decides_nothing(project):
    project.edit(PLAY, "def pitch(", "def pitch((")
    project.commit()
    project.edit(PLAY, "def pitch((", "def pitch(")
    done = diff(project)
    assert done.status == 1
    assert "nothing is decided. rules/camp/play.py:" in done.text


def test_an_unknown_revision_or_no_repository_is_bad_input(project):
    done = project.run("diff", "mian")
    assert (done.status, 'There is no revision "mian"' in done.err) == (2, True)
    Path(".git/HEAD").unlink()
    assert diff(project).status == 2


@pytest.mark.slow
def test_an_edit_that_only_a_variant_feels_is_flagged(project):
    project.edit(PLAY, "< TENTS_PER_HEX", "< min(4, TENTS_PER_HEX)")
    variant = ERRATUM.format(kind="variant") + "[set]\ntents_per_hex = 5"
    Path("errata/camp/roomy.toml").write_text(variant)
    project.git("add", ".")
    project.git("commit", "-m", "Add a variant")
    project.edit(PLAY, "min(4,", "min(3,")
    done = project.run("diff", "HEAD", "--jobs", "1")
    assert (done.status, FLAG in done.text, "--with roomy" in done.text) == (1, True, True)


MODEL = "from pydantic import BaseModel\nclass Card(BaseModel):\n    cost: int = 1\n    "
SLOTS = 'class Base:\n    __slots__ = ("most",)\nclass Card(Base):\n    __slots__ = ("cost",)'
LATE = """
@guard("PITCH.room", Pitch, provable=False)
def is_early(s):
    return sum(s.tents.values()) < {}
"""


@pytest.mark.parametrize(
    ("code", "limit"),
    [
        ("limit = (lambda: 500) if 700 > 750 else (lambda: 600)", "limit()"),
        (f"{MODEL}model_config = {{'extra': 'allow'}}\nCARD = Card(most=700)", "CARD.most"),
        (f"{MODEL}_most: int = 0\nCARD = Card()\nCARD._most = 700", "CARD._most"),
        (f"{SLOTS}\nCARD = Card()\nCARD.cost, CARD.most = 1, 700", "CARD.most"),
        ("class Most(int): pass\nMOST = Most(700)\nMOST.unit = 1", "MOST"),
        ('limit = eval("lambda: 700")', "limit()"),
        ("from itertools import cycle\nLIMITS = cycle([700])", "next(LIMITS)"),
        ("from random import Random\nDICE = Random(700)", "DICE.randint(500, 900)"),
    ],
)
def test_an_edit_that_no_functions_text_shows_is_not_proved_harmless(project, code, limit):
    Path(PLAY).write_text(f"{Path(PLAY).read_text()}\n{code}\n{LATE.format(limit)}")
    project.commit()
    project.edit(PLAY, "700", "800")
    done = diff(project)
    assert (done.status, "undecided" in done.text) == (1, True)


@pytest.mark.parametrize(
    ("file", "code", "says"),
    [
        ("rules/camp/room.txt", 'ROOM = int(open("rules/camp/room.txt").read()[-1])', FLAG),
        ("room.txt", 'ROOM = int(open("room.txt").read()[-1])', "can't be used"),
        ("rules/camp_room.py", "from camp_room import ROOM", "from another folder"),
    ],
)
def test_the_earlier_revision_never_reads_todays_files(project, monkeypatch, file, code, says):
    Path(file).write_text("ROOM = 2")
    monkeypatch.syspath_prepend("rules")
    project.edit(PLAY, "< TENTS_PER_HEX", "< ROOM")
    Path(PLAY).write_text(f"{Path(PLAY).read_text()}\n{code}\n")
    project.commit()
    project.edit(file, "2", "3")
    done = diff(project)
    assert (done.status, says in done.text) == (1, True), done.text
