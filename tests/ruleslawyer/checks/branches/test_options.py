"""`diff` compares each variant and each rival reading too."""

from pathlib import Path

import pytest

FLAG = "Behaviour changed without its text or an erratum"
CODE = """\
from camp.play import *
from ruleslawyer import replaces

@replaces(has_room)
def tighter(s, at):
    return s.tents[at, s.active] < 1
"""
VARIANT = 'game = "camp"\ntitle = "One tent"\nkind = "variant"\nclauses = ["PITCH.room"]\n'
QUESTION = """\
game = "camp"
title = "Whose tents count?"
kind = "unclear"
sections = ["Pitching"]
clauses = ["PITCH.room"]
default = "A"
reason = "It is the plainer."
[readings.A]
says = "Any tent."
[readings.B]
says = "One tent."
"""
OPTIONS = {
    "--with snug": ("errata/camp/snug.toml", VARIANT, "errata/camp/snug.py"),
    "--reading room=B": (
        "errata/camp/questions/room.toml",
        QUESTION,
        "errata/camp/questions/room-B.py",
    ),
}


@pytest.fixture(params=OPTIONS)
def option(request, project):
    toml, text, code = OPTIONS[request.param]
    Path(toml).parent.mkdir(exist_ok=True)
    Path(toml).write_text(text)
    Path(code).write_text(CODE)
    project.commit()
    return request.param, toml, code


def diff(project):
    return project.run("diff", "main", "--jobs", "1")


@pytest.mark.slow
def test_an_edit_to_its_code_needs_new_words(project, option):
    flag, toml, code = option
    project.edit(code, "< 1", "< 2")
    done = diff(project)
    assert (done.status, FLAG in done.text, f"allows more: Pitch ({flag})" in done.text) == (
        1,
        True,
        True,
    )
    project.edit(toml, "One tent", "ONE  tent")
    assert diff(project).status == 1
    project.edit(toml, "ONE  tent", "Two tents")
    assert diff(project).status == 0


@pytest.mark.slow
def test_tidying_its_code_is_proved_harmless(project, option):
    project.edit(option[2], "< 1", "<= 0")
    done = diff(project)
    assert (done.status, "Edited the rule tighter Behaviour no effect, proved" in done.text) == (
        0,
        True,
    )


@pytest.mark.slow
def test_a_change_to_the_plain_game_does_not_hide_it(project, option):
    project.edit(option[2], "< 1", "< 2")
    project.edit("rules/camp/play.py", "for h in (at, *s.board.near[at]))", "for h in (at,))")
    project.edit("spec/camp/01-rules.md", "in or beside", "in")
    done = diff(project)
    assert (done.status, f"{FLAG}: the rule tighter" in done.text) == (1, True)


@pytest.mark.slow
def test_a_variants_numbers_are_its_own_text(project):
    Path("errata/camp/snug.toml").write_text(f"{VARIANT}[set]\ntents_per_hex = 1")
    project.commit()
    project.edit("errata/camp/snug.toml", "= 1", "= 3")
    done = diff(project)
    assert (done.status, "allows more: Pitch (--with snug)" in done.text) == (0, True)


@pytest.mark.slow
def test_an_edit_that_matters_only_with_two_variants_is_found(project):
    switches = "".join(f'{n} = {{ value = false, clause = "PITCH.room" }}\n' for n in "xy")
    project.edit("spec/camp/game.toml", "[parameters]\n", f"[parameters]\n{switches}")
    play, head = (
        Path("rules/camp/play.py"),
        'game = "camp"\ntitle = "T"\nclauses = ["PITCH.room"]\n',
    )
    late = '@guard("PITCH.room", Pitch)\ndef late(s, at, player):\n    return '
    play.write_text(
        f'{play.read_text()}\nX = parameter("x")\nY = parameter("y")\n'
        f"{late}not (X and Y and s.tents[at, player] == 1)\n"
    )
    for name in "xy":
        Path(f"errata/camp/{name}.toml").write_text(f'{head}kind = "variant"\nset.{name} = true\n')
    Path("same.toml").write_text(f'{head}kind = "clarification"\n')
    Path("same.py").write_text(
        "from ruleslawyer import replaces\nfrom camp.play import late\n"
        "@replaces(late)\ndef never_late(s, at, player):\n    return True\n"
    )
    project.commit()
    judged = project.run("errata", "camp", "same.toml", "--jobs", "1")
    project.edit(play, "player] == 1)", "player] == 0)")
    for done in (judged, project.run("diff", "main", "--jobs", "1")):
        assert (done.status, "--with x --with y" in done.text) == (1, True), done.text
