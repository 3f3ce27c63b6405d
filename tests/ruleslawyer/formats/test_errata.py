import pytest

from ruleslawyer._formats.errata import read_errata, read_erratum, read_questions

HEAD = 'game = "race"\ntitle = "T"\nkind = "change"\nclauses = ["MOVE.speed"]\n'
QUESTION = """\
game = "race"
title = "How fast?"
kind = "unclear"
sections = ["Moving"]
clauses = ["MOVE.speed"]
default = "A"
reason = "It is printed."
[readings.A]
says = "Two."
[readings.B]
says = "Three."
"""


def test_a_draft(write, spec):
    body = """
repeal = "MOVE.bump"
waives = "one-pawn"
[set]
speed = 3
bumping = false
[readings]
how-fast = "b"
[text]
MOVE.speed = “Three.”
"MOVE.bump" = "Never."
[components.track]
spaces = 9
"""
    code, feature = write("e/Faster.py", ""), write("e/faster.feature", "")
    erratum = read_erratum(write("e/faster.toml", HEAD + body), spec)
    change = erratum.amendment
    assert (erratum.id, erratum.published, erratum.waives) == ("faster", False, ("one-pawn",))
    assert (change.set, change.repeal) == ({"speed": 3, "bumping": False}, ("MOVE.bump",))
    assert change.text == {"MOVE.speed": "Three.", "MOVE.bump": "Never."}
    assert (change.readings, change.components) == ({"how-fast": "B"}, {"track": {"spaces": 9}})
    assert (change.code, erratum.feature, change.place("set", "speed").line) == (code, feature, 9)


def test_a_published_erratum_amends_backwards(write, spec):
    path = write("e/a.toml", HEAD + '[before]\nknown = "stated"\n[before.set]\nspeed = 1')
    erratum = read_errata(path.parent, spec)["a"]
    assert (erratum.earlier, erratum.amendment.set) == ("stated", {"speed": 1})
    assert erratum.amendment.place("set", "speed").line == 8


@pytest.mark.parametrize(
    ("source", "start"),
    [
        (HEAD.replace("race", "chess"), '1: This file is for the game "chess"'),
        (HEAD.replace('title = "T"\n', ""), '1: "title" is missing'),
        (
            HEAD.replace("change", "chnage"),
            '3: "kind" must be "change", "clarification" or "variant"',
        ),
        (
            HEAD.replace("speed", "sped"),
            '4: There is no clause "MOVE.sped". Did you mean MOVE.speed',
        ),
        (HEAD + "repeals = []", '5: There is no key "repeals". Did you mean repeal?'),
        (HEAD + 'repeal = "MOVE.x"', "5: There is no clause"),
        (HEAD + "[set]\nsped = 3", '6: There is no parameter "sped". Did you mean speed?'),
        (HEAD + "[set]\nspeed = true", "6: speed must be a whole number from 1 to 6, not true"),
        (HEAD + "[set]\nspeed = 2.5", "6: speed must be a whole number"),
        (HEAD + "[set]\nspeed = 0", "6: speed must be a whole number"),
        (HEAD + "[set]\nbumping = 1", "6: bumping must be true or false"),
        (HEAD + "[set]\nrepeal = []", '6: "repeal" is not a parameter. Move'),
        (HEAD + '[text]\n\nMOVE.x = "y"', "7: There is no clause"),
        (HEAD + '[text]\n\n"MOVE.x" = "y"', "7: There is no clause"),
        (HEAD + '[text]\nMOVE.bump = "y"\n"MOVE.bump" = "z"', "5: MOVE.bump is given twice"),
        (HEAD + "[components.trak]", '5: There is no component "trak". Did you mean track?'),
        (HEAD + "[before]", '5: "known" is missing from "before"'),
        (HEAD + '[before]\nknown = "stated"\n[set]\nspeed = 1', "7: An erratum with [before]"),
    ],
)
def test_a_bad_erratum_is_refused(write, spec, refused, source, start):
    [problem] = refused(read_erratum, write("a.toml", source), spec)
    assert problem.startswith(f"a.toml:{start}")


def test_all_of_an_erratums_problems_are_reported_at_once(write, spec, refused):
    path = write("a.toml", HEAD.replace("MOVE", "M") + "x = 1\n[set]\nspeed = 9\ny = 1")
    assert [each.split(":")[1] for each in refused(read_erratum, path, spec)] == list("4578")


@pytest.mark.parametrize("name", ["b.py", "b.feature", "b.toml.txt", "a.py.txt", "a.features"])
def test_a_file_that_would_be_skipped_is_refused(write, spec, refused, name):
    write("e/a.toml", HEAD)
    [problem] = refused(read_errata, write(f"e/{name}", "").parent, spec)
    assert problem.startswith(f"{name}:")


def test_a_game_may_have_no_errata(spec, tmp_path):
    assert read_errata(tmp_path / "e", spec) == read_questions(tmp_path / "e", spec) == {}


def test_a_question(write, spec, tmp_path):
    write("e/questions/fast.toml", QUESTION + 'set.speed = 3\n[readings.C]\nsays = "Any."')
    code = write("e/questions/fast-C.py", "")
    question = read_questions(tmp_path / "e", spec)["fast"]
    _, second, third = question.readings.values()
    assert (question.default, second.text, second.amendment.name) == ("A", "Three.", "fast=B")
    assert (second.amendment.set, third.amendment.code) == ({"speed": 3}, code)
    assert second.amendment.place("set", "speed").line == 12


def test_a_rival_reading_of_missing_data_needs_no_amendment(write, spec, tmp_path):
    write("e/questions/q.toml", QUESTION.replace("unclear", "missing-data"))
    assert list(read_questions(tmp_path / "e", spec)["q"].readings) == ["A", "B"]


@pytest.mark.parametrize(
    ("source", "code", "start"),
    [
        (QUESTION, "", "q.toml:10: Reading B would play exactly as the default"),
        (QUESTION + 'text.MOVE.bump = "x"', "", "q.toml:10: Reading B would play"),
        (QUESTION.replace('"A"', '"C"'), "B", 'q.toml:6: There is no reading "C"'),
        (QUESTION.replace(".B", ".bee"), "", "q.toml:10: A reading is named by one capital"),
        (QUESTION + "set.speed = 9", "B", "q.toml:12: speed must be"),
        (QUESTION, "AB", "q.toml:8: Reading A is the default"),
        (QUESTION, "BC", "q-C.py:0: This file belongs to no reading"),
    ],
)
def test_a_bad_question_is_refused(write, spec, refused, tmp_path, source, code, start):
    write("e/questions/q.toml", source)
    for letter in code:
        write(f"e/questions/q-{letter}.py", "")
    [problem] = refused(read_questions, tmp_path / "e", spec)
    assert problem.startswith(start)
