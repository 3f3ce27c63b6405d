import pytest

from ruleslawyer._formats.records import read_record


@pytest.mark.parametrize(
    ("line", "keyword", "text"),
    [
        ("Red moves", None, "Red moves"),
        ("12. Red\u00a0moves ", None, "Red moves"),
        ("12)Red moves", None, "Red moves"),
        ("• when: Red moves", "when", "Red moves"),
        ("– 3. THEN Red wins", "then", "Red wins"),
        ("* Red moves", None, "Red moves"),
        ("And Red moves", None, "Red moves"),
        ("2 pawns move", None, "2 pawns move"),
        ("Andy moves", None, "Andy moves"),
    ],
)
def test_what_leads_a_phrase_is_optional(write, line, keyword, text):
    record = read_record(write("a.txt", f"# a note\n\n{line}\n"))
    assert (record.game, record.lines) == (None, ((3, keyword, text),))


def test_a_saved_scenario_is_a_record(write):
    source = "# Game: race\n# format: 1\nFeature: f\n@a @b\nScenario: s\nGiven a\n* b\nBut c\nd"
    record = read_record(write("a.feature", source.encode("utf-16")))
    assert record.game == "race"
    assert record.lines == ((6, "given", "a"), (7, "given", "b"), (8, "given", "c"), (9, None, "d"))


@pytest.mark.parametrize(
    ("source", "start"),
    [
        ("# game: race\n\n", "1: This record is empty"),
        ("Scenario: a\nx\nScenario: b\ny", "3: A record is one game"),
        ("# game: a\n# game: b\nx", "2: A record names exactly one game"),
        ("# format: 2\nx", "1: This file's format is newer"),
        ("x\n| a |", "2: A record can't hold a table"),
        ("x\n12.", '2: Nothing follows "12."'),
    ],
)
def test_a_bad_record_is_refused(write, refused, source, start):
    [problem] = refused(read_record, write("a.txt", source))
    assert problem.startswith(f"a.txt:{start}")
