from textwrap import indent

import pytest

HEAD = """\
import functools
import ruleslawyer
from ruleslawyer import *
from campsite.play import has_room
from campsite.state import Pitch, State
"""
CLAIM = '@invariant("PITCH.room")\ndef never_over(s):\n    return not s.over\n'
STEP = '@then("it rains")\ndef _(game):\n    pass\n'
MOVE = 'class Rest(Move, clause="TURN.alternate"):\n    pass\n'
BLANK = '@blank("SETUP.meadow")\ndef empty(board):\n    return State(board)\n'
SETUP = '@setup("SETUP.meadow")\ndef standard():\n    return State(Board.rectangle(1, 1))\n'
HOOK = "@diagram\ndef drawn(game):\n    pass\n"
WORD = '@word(float, "half")\ndef half(text):\n    return 0.5\n'
NESTED, HIDDEN = "it is inside a class, a function or a block", "a later line gives its name"


def under(line, code):
    return f"{line}\n{indent(code, '    ')}"


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (under("class Claims:", CLAIM), NESTED),
        (under("def claims():", CLAIM.replace("@", "@ruleslawyer.")), NESTED),
        (under("if False:", CLAIM), NESTED),
        (under("class Moves:", MOVE), NESTED),
        (under("class Steps:", STEP), NESTED),
        (CLAIM + "never_over = None", HIDDEN),
        (CLAIM + "from campsite.play import rival as never_over", HIDDEN),
        (STEP + STEP.replace("rains", "snows"), HIDDEN),
        (MOVE + MOVE, HIDDEN),
        (CLAIM.replace('("PITCH.room")', ""), "its decorator has no arguments"),
        ("@functools.cache\n" + CLAIM, "another decorator hides it"),
        ('invariant("PITCH.room")(lambda s: False)', "made by calling its decorator"),
        (SETUP, "already a setup called standard"),
        (BLANK + BLANK.replace("empty", "bare"), "already a @blank"),
        (HOOK, "already a function for the diagram"),
        (WORD + WORD.replace("def half", "def other"), "already a @word for this type"),
        (MOVE.replace("Rest", "Pitch"), "already a move called Pitch"),
        ("class A(Components): ...\nclass B(Components): ...", "already a subclass of Components"),
        ("@replaces(has_room)\ndef roomy(s):\n    return True", "roomy replaces nothing here"),
        ('@guard("PITCH.room", Move)\ndef never(s):\n    return False', "is no kind of move"),
    ],
)
def test_code_that_would_never_be_used_is_refused(campsite, code, why):
    campsite.write("rules/campsite/more.py", HEAD + code)
    ran = campsite.run("prove", "campsite")
    assert (ran.status, why in ran, "rules/campsite/more.py:" in ran) == (2, True, True)


@pytest.mark.parametrize(
    ("decorator", "why"),
    [
        ('@rule("PITCH.room", Pitch)', "is run by no move"),
        ('@effect("PITCH.room")', "is run by no move"),
        ('@weight("PITCH.room", Pitch)', "weighs no move of chance"),
    ],
)
@pytest.mark.slow
def test_a_rule_that_no_move_runs_is_a_loose_end(campsite, decorator, why):
    campsite.write("rules/campsite/more.py", f"{HEAD}{decorator}\ndef idle(s):\n    return 1\n")
    ran = campsite.run("check")
    assert (ran.status, f"idle {why}" in ran) == (1, True)


def test_such_a_game_can_still_be_played(campsite, capsys):
    campsite.write("rules/campsite/more.py", HEAD + under("class Claims:", CLAIM))
    assert not campsite.load().start().position.over
    assert "Warning: rules/campsite/more.py:8: never_over" in capsys.readouterr().err


def test_a_step_may_come_from_a_function_if_it_is_kept(campsite):
    maker = under("def make():", f"{STEP}return _\n")
    campsite.write("rules/campsite/more.py", f"{HEAD}{maker}rains = make()\n")
    assert campsite.run("run", "--game", "campsite").status == 0


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (under("class Claims:", CLAIM), NESTED),
        (SETUP, "already a setup called standard"),
        ("class Rain(Odds): ...", "Nothing would use Rain"),
    ],
)
def test_an_erratums_code_is_held_to_the_same(campsite, code, why):
    campsite.write("draft.py", HEAD + code)
    ran = campsite.run("errata", "campsite", campsite.draft(["PITCH.room"]))
    assert (ran.status, why in ran) == (2, True)


@pytest.mark.parametrize("code", [HOOK, SETUP.replace("standard", "small")])
def test_two_errata_that_add_the_same_thing_conflict(campsite, code):
    for name in "ab":
        campsite.write(f"{name}.py", HEAD + code.replace("1, 1", f"1, {'_ab'.index(name)}"))
        campsite.draft(["SETUP.meadow"], name=name)
    ran = campsite.run("steps", "campsite", "--with", "a.toml", "--with", "b.toml")
    assert (ran.status, "a and b conflict" in ran) == (2, True)
