from pathlib import Path

import pytest

from ruleslawyer._formats.chapters import repeated_ids, scan_chapter
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._support.errors import in_order, refuse
from ruleslawyer._support.text import read_text

SOURCE = "\nText.\n\n*Source: Page 1.*\n"
CLAUSE = "## A.b: Title\n" + SOURCE


def read_chapter(path):
    problems = []
    chapter = scan_chapter(read_text(path), path, problems)
    refuse(in_order([*problems, *repeated_ids(chapter.clauses)]))
    return chapter


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_a_chapter_keeps_its_markdown(write):
    text = "One\nline.\n\n- a\n  - b\n\n### More\n\n| a |\n|---|\n\n```\n## C.d: code\n```"
    source = f"""
# Title

Intro.

##\u00a0A-1.b-2:  First

{text}

*Source: Page 1;
page 2.*
_No effect on play: it is flavour._

## A.c: Second
Text.
**Source:** FAQ

*Not yet covered.*
"""
    chapter = read_chapter(write("a.md", source.replace("\n", " \r\n").encode("utf-16")))
    first, second = chapter.clauses
    assert (chapter.title, chapter.introduction) == ("Title", "Intro.")
    assert (first.id, first.title, first.text, first.place.line) == ("A-1.b-2", "First", text, 6)
    assert (first.source, first.no_effect) == ("Page 1; page 2", "it is flavour")
    assert (first.not_covered, second.not_covered, second.source) == (False, True, "FAQ")


@pytest.mark.parametrize("above", ["", CLAUSE])
@pytest.mark.parametrize(
    "heading",
    [
        *("## A.c Title", "## A.c : Title", "## A.c:", "##A.c: Title", "## a.c: Title"),
        *("## A.C: Title", "## A.c_d: Title", "## Notes", "### A.c: Title", "# A.c: Title"),
        *("### MOVE c: Title", "A.c: Title", "**A.c: Title**", "\\## A.c: Title"),
    ],
)
def test_a_heading_that_is_nearly_a_clauses_is_refused(write, refused, above, heading):
    [problem] = refused(read_chapter, write("a.md", f"# T\n{above}{heading}\n{SOURCE}"))
    assert problem.startswith(f"a.md:{above.count(chr(10)) + 2}: ")
    assert "isn't a clause heading" in problem


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (CLAUSE, 1, "no title"),
        ("", 1, "no title"),
        ("# T\n## A.b: T\nText.", 2, "no source"),
        ("# T\n## A.b: T\n*Source: x.*", 2, "no text"),
        ("# T\n" + SOURCE, 5, "in no clause"),
        ("# T\n" + CLAUSE + CLAUSE, 7, "already used"),
        ("# T\n" + CLAUSE + "More\ntext.", 7, "follows the clause's notes"),
        ("# T\n" + CLAUSE + "*Not yet coverd.*", 7, "follows the clause's notes"),
        ("# T\n" + CLAUSE + "*Source: again.*", 7, "already has"),
        ("# T\n" + CLAUSE + "*No effect on play.*", 2, "say why"),
        ("# T\n" + CLAUSE + "*No effect on play: x.*\n*Not yet covered.*", 2, "both"),
        ("# T\n```\n" + CLAUSE, 2, "never ends"),
    ],
)
def test_a_bad_chapter_is_refused(write, refused, source, line, words):
    [problem] = refused(read_chapter, write("a.md", source))
    assert problem.startswith(f"a.md:{line}: ")
    assert words in problem


def test_a_spec_is_read_whole(spec_folder, write):
    write("race/README.md", "## Not a clause")
    write("race/00-first.md", "# First\n" + CLAUSE)
    spec = read_spec(spec_folder)
    assert (spec.name, spec.title, spec.rule_sets) == ("race", "Race", {"first": ("faster",)})
    assert list(spec.clauses) == ["A.b", "MOVE.speed", "MOVE.bump"]
    speed, track = spec.parameters["speed"], spec.components["track"]
    assert (speed.value, speed.minimum, speed.maximum, speed.place.line) == (2, 1, 6, 3)
    assert (track.document.data, track.stand_in) == ({"spaces": 20}, "Made up.")


def test_a_component_is_toml_or_csv_but_not_both(spec_folder, write, refused):
    write("race/Track.CSV", "Space;Kind\n1;start")
    assert "delete the other" in refused(read_spec, spec_folder)[0]
    (spec_folder / "track.toml").unlink()
    track = read_spec(spec_folder).components["track"]
    assert (track.document.data, track.stand_in) == (
        {"rows": [{"space": "1", "kind": "start"}]},
        "",
    )


@pytest.mark.parametrize(
    ("value", "shown"),
    [(2, "Two"), (2, "twice"), (1, "a"), (21, "twenty-one"), (105, "one hundred and five")],
)
def test_a_link_may_show_its_value_in_words(spec_folder, value, shown):
    edit(spec_folder / "game.toml", "value = 2", f"value = {value}")
    edit(spec_folder / "game.toml", ", max = 6", "")
    edit(spec_folder / "01-moving.md", "[2]", f"[{shown}]")
    assert read_spec(spec_folder).parameters["speed"].value == value


@pytest.mark.parametrize(
    ("name", "old", "new", "start"),
    [
        ("01-moving.md", "[2]", "[three]", '5: The text shows "three", but speed is 2'),
        ("01-moving.md", "[2]", "[-2]", "5: The text shows"),
        ("01-moving.md", "#speed", "#sped", '5: There is no parameter "sped". Did you mean speed?'),
        ("01-moving.md", "[2](", "[2] (", "5: This link"),
        ("01-moving.md", "`MOVE.bump`", "`MOVE.bum`", '5: There is no clause "MOVE.bum". Did'),
        ("01-moving.md", "bump: B", "bump B", '9: "## MOVE.bump Bumping" isn\'t'),
        ("game.toml", 'clause = "MOVE.bump"', 'clause = "MOVE.b"', "4: There is no clause"),
        ("game.toml", '["MOVE.speed"]', '["MOVE.sped"]', "6: There is no clause"),
        ("game.toml", "value = 2", "value = 7", "3: speed must be a whole number from 1 to 6"),
        ("game.toml", "value = 2", 'value = "2"', "3: speed must be a whole number"),
        ("game.toml", "max = 6", "max = 1000", '3: "max" must be at most 999'),
        ("game.toml", "[glossary]", "[glosary]", '7: There is no key "glosary". Did you mean'),
        ("game.toml", "[glossary]", "deck = []\n[glossary]", '7: The component "deck" has no'),
        ("track.toml", '"Made up."', "true", '2: "stand_in" must be text'),
    ],
)
def test_a_spec_that_disagrees_with_itself_is_refused(spec_folder, refused, name, old, new, start):
    edit(spec_folder / name, old, new)
    [problem] = refused(read_spec, spec_folder)
    assert problem.startswith(f"{name}:{start}")


def test_the_problems_of_every_file_are_reported_at_once(spec_folder, write, refused):
    write("race/02-more.md", "# More\n## MOVE.bump: Again\n" + SOURCE)
    write("race/03-lost.md.txt", "")
    write("race/deck.csv", "")
    repeated, misnamed, unlisted = refused(read_spec, spec_folder)
    assert repeated.startswith("02-more.md:2: The id MOVE.bump is already used")
    assert "named 03-lost.md" in misnamed
    assert "doesn't list" in unlisted


def test_a_missing_or_empty_spec_is_refused(tmp_path, refused):
    assert "no such folder" in refused(read_spec, tmp_path / "absent")[0]
    assert "no chapters" in refused(read_spec, tmp_path)[0]


def test_a_shipped_spec_is_read():
    spec = read_spec(Path(__file__).parents[3] / "spec" / "meltwater")
    assert spec.parameters["snow_support"].clause == "SUPPORT.snow"
