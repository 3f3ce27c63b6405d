import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_a_game_of_your_own_takes_under_150_lines(follow):
    saved = follow("tutorial-own-game.md")
    assert 0 < sum(text.count("\n") for text in saved.values()) < 150


@pytest.mark.slow
def test_at_the_table(follow):
    follow("at-the-table.md", given=["examples"])


@pytest.mark.slow
def test_an_editor_goes_from_a_draft_to_a_witness(follow):
    follow("tutorial-editor.md")


@pytest.mark.parametrize(
    ("session", "complaint"),
    [
        ("$ ruleslawyer new 7", "exited with 2"),
        ("$ ruleslawyer new mine  # exits 1", "exited with 0"),
        ("$ ruleslawyer new mine\nMade the project yours", "did not print"),
        ("$ ruleslawyer new mine\ncd mine\nMade the project", "did not print"),
        ("ruleslawyer new mine", "no commands"),
    ],
)
def test_a_page_that_is_wrong_is_caught(follow, tmp_path, session, complaint):
    (tmp_path / "page.md").write_text(f"```console\n{session}\n```\n")
    with pytest.raises(AssertionError, match=complaint):
        follow(tmp_path / "page.md")


@pytest.mark.slow
def test_an_editor_starts_from_their_own_file(follow):
    follow("tutorial-rulebook.md")


@pytest.mark.slow
def test_an_editor_writes_an_erratum_as_a_sentence(follow):
    follow("sentences.md")


@pytest.mark.slow
def test_the_first_command_in_the_readme_prints_what_it_shows(command):
    readme = (ROOT / "README.md").read_text("utf-8")
    *words, draft = re.search(r"^ruleslawyer (errata .*)", readme, re.M)[1].split()
    assert (ROOT / draft).read_text("utf-8") in readme
    ran = command(*words, ROOT / draft)
    assert ran.status == 0
    assert all(part in ran for part in readme.split("```text")[1].split("```")[0].split("…"))


def test_a_sealed_bid(follow):
    follow("secrets.md")


def test_a_game_of_cards(follow):
    follow("cards.md")


@pytest.mark.slow
def test_a_market_with_cards(follow):
    follow("exceptions.md")
