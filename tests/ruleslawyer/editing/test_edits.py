import pytest

from ruleslawyer._editing.edits import ChangedOnDisk, Edit, carry_out, digest
from ruleslawyer._editing.scenarios import in_place_of, new_scenario
from ruleslawyer._editing.wording import as_typed, as_written, reworded
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.model import Step
from ruleslawyer._support.errors import InputError

CHAPTER = "spec/campsite/01-rules.md"
FEATURE = """Feature: Tents
  Background:
    Given the standard setup

  @PITCH.tent
  Scenario: Plain
    Then it is Green's turn

  Scenario Outline: Rows
    Then <hex> holds 0 tents
    Examples:
      | hex |
      | A1  |
      | A2  |
"""


def test_nothing_is_written_if_any_file_has_changed(tmp_path):
    (one := tmp_path / "one").write_text("old")
    edits = [Edit(one, "new", digest(one)), Edit(tmp_path / "two", "new")]
    (tmp_path / "two").write_text("theirs")
    with pytest.raises(ChangedOnDisk):
        carry_out(edits, tmp_path)
    assert one.read_text() == "old"


def test_what_was_written_is_put_back_if_the_rest_cant_be(tmp_path):
    (one := tmp_path / "one").write_text("old")
    edits = [Edit(one, "new", digest(one)), Edit(tmp_path / "two", "new"), Edit(one / "x", "")]
    with pytest.raises(InputError):
        carry_out(edits, tmp_path)
    assert one.read_text() == "old" and not (tmp_path / "two").exists()


def test_a_link_out_of_the_project_is_not_followed(tmp_path):
    (project := tmp_path / "project").mkdir()
    (project / "spec").symlink_to(tmp_path)
    with pytest.raises(InputError, match="outside the project"):
        carry_out([Edit(project / "spec/x.md", "")], project)


def test_a_rewording_changes_only_its_own_bytes(campsite):
    path = campsite.root / CHAPTER
    path.write_bytes(before := b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    edit = reworded(campsite.load().book.spec, "TURN.alternate", "They alternate.\r\n")
    carry_out([edit], campsite.root)
    assert path.read_bytes() == before.replace(b"The players take turns.", b"They alternate.")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "A.\n\n*Source: Me.*\n\n## X.y: Z\n\nB.",
        "[3](game.toml#tents_per_hex)",
        "[2](game.toml#tents_per_hex) `NO.such`",
        "Room for four.",
        "```",
    ],
)
def test_words_that_would_spoil_the_chapter_are_refused(campsite, text):
    with pytest.raises(InputError):
        reworded(campsite.load().book.spec, "PITCH.room", text)


def test_a_number_keeps_its_link_wherever_it_is_moved():
    text = "From [2](game.toml#least) to [six](game.toml#most), see [this](#A.b)."
    assert as_typed(text) == "From [2] to [six], see [this](#A.b)."
    assert (
        as_written("[six] [sic] or [3]", text)
        == "[six](game.toml#most) [sic] or [3](game.toml#least)"
    )


@pytest.mark.parametrize(
    ("n", "start", "stays"),
    [
        (0, "the standard setup", True),
        (0, "a blank 1 by 1 board", False),
        (1, "the standard setup", False),
    ],
)
def test_a_scenario_is_replaced_and_its_neighbours_are_kept(tmp_path, n, start, stays):
    (path := tmp_path / "old.feature").write_text(FEATURE)
    others = read_features([path])
    steps = [Step("given", start), Step("then", "the game is not over")]
    edits = in_place_of(
        others.pop(n), *new_scenario(tmp_path, "New: @x # y", ["PITCH.room"], steps)
    )
    carry_out(edits, tmp_path)
    found = {each.name: each for each in read_features([tmp_path])}
    assert found.keys() == {"New: @x # y", *(each.name for each in others)}
    assert [step.text for step in found["New: @x # y"].steps] == [step.text for step in steps]
    assert (found["New: @x # y"].place.path == path) == stays
