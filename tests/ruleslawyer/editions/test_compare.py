import json
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest
from bs4 import BeautifulSoup

ROOT = Path(__file__).parents[3]
FIRST = """\
1. Sailing

1.1 A ferry sails to any bank that has a free dock.

1.2 A ferry holds two passengers, who board as in rule 2.1.

1.3 Fog hides the far bank from the player who is <b>sailing</b>.

2. Boarding

2.1 Passengers board in the order that they came.

2.2 A passenger may leave only where rule 1.1 allows a ferry to land.

2.3 Luggage is free of any toll.
"""
SECOND = """\
1. Sailing

1.1 Each turn begins with a roll of the weather die.

1.2 A ferry sails to any bank that has a free dock.

1.3 A ferry holds two passengers, who board as in rule 2.2.

1.4 Thick fog hides the far bank from the player who is <b>sailing</b>.

2. Boarding

2.1 A passenger must leave only where rule 1.1 allows a ferry to land.

2.2 Passengers board in the order that they came.
"""


@pytest.fixture
def books(command):
    Path("first.txt").write_text(FIRST)
    Path("second.txt").write_text(SECOND)
    Path("faq.txt").write_text("Q: Who boards first?\nA: See 2.1.\n\nQ: Any toll?\nA: No (2.3).\n")
    return command


def test_every_rule_is_listed_once_with_what_became_of_it(books):
    document = json.loads(books("compare", "first.txt", "second.txt", "--format", "json").output)
    jsonschema.validate(document, json.loads((ROOT / "docs/schemas/results-1.json").read_text()))
    assert [(e["old"], e["new"], e["reworded"]) for e in document["rules"]] == [
        ("1", "1", False),
        (None, "1.1", False),
        ("1.1", "1.2", False),
        ("1.2", "1.3", False),
        ("1.3", "1.4", True),
        ("2", "2", False),
        ("2.2", "2.1", True),
        ("2.3", None, False),
        ("2.1", "2.2", False),
    ]


def test_a_change_of_may_to_must_comes_first(books):
    done = books("compare", "first.txt", "second.txt")
    assert done.status == 0
    assert "Reworded 2.2 → 2.1 (touches may, must or cannot): A passenger [-may-] {+must+}" in done


def test_references_that_kept_their_number_but_not_their_rule_are_listed(books):
    done = books("compare", "first.txt", "second.txt", "--faq", "faq.txt")
    assert '2.1 1.1 now names "Each turn begins with a roll of the…"' in done
    assert 'FAQ: Who boards first? 2.1 now names "A passenger must leave' in done
    assert "FAQ: Any toll? 2.3 now names no rule" in done and "3 no longer name" in done


def test_a_book_has_no_changes_from_itself_in_other_typography(books):
    Path("curly.md").write_text(
        FIRST.replace("<b>", "&lt;b>").replace("</b>", "&lt;/b>").replace("free", "*free*")
    )
    assert "8 unchanged, 0 reworded, 0 moved" in books("compare", "first.txt", "curly.md")


def test_the_change_document_keeps_text_as_text_and_replaces_nothing(books):
    assert books("compare", "first.txt", "second.txt", "--html", "out.html").status == 0
    page = BeautifulSoup(Path("out.html").read_text("utf-8"), "html.parser")
    assert "<b>sailing</b>" in page.text and "must" in [each.text for each in page.select("ins")]
    assert books("compare", "first.txt", "second.txt", "--html", "out.html").status == 2


def test_what_cannot_be_compared_exits_with_2(books):
    done = books("compare", "first.txt", "secnod.txt")
    assert (done.status, "Did you mean second.txt?" in done) == (2, True)


def test_a_newer_edition_keeps_ids_and_asks_for_them_to_be_confirmed(books, monkeypatch):
    books("import", "first.txt", "--name", "ferry", "--faq", "faq.txt")
    monkeypatch.chdir("ferry")
    id = books("show", "2.2").output.split()[1]
    chapter = Path("spec/ferry/02-boarding.md")
    chapter.write_text(
        chapter.read_text().replace("came.", "came.\n\n*No effect on play: manners.*")
    )
    Path("features/ferry").mkdir(parents=True)
    Path("features/ferry/a.feature").write_text(f"Feature: A\n@{id}\nScenario: S\nThen it is so\n")
    assert "Updated ferry" in books("import", "../second.txt")
    assert f"2.1 {id} A passenger must leave" in books("show", "2.1")
    assert "Scenarios S (" in books("show", "2.1") and "No effect manners" in books("show", "2.2")
    done = books("check")
    assert f"2.1 {id} has been reworded" in done and "has gone from the spec" in done
    assert done.output.count("has been moved") == 3
    assert "3 unchanged" not in books("compare", "editions/ferry-1", ".")
    assert Path("editions/ferry-1/spec/ferry/02-boarding.md").read_text().count("manners") == 1
    books("accept", "ferry")
    assert "since it was confirmed" not in books("check")


def test_another_book_does_not_replace_the_projects_own(books):
    books("import", "first.txt", "--name", "ferry")
    Path("other.txt").write_text("1. Dice\n\n1.1 Roll five dice.\n\n1.2 Keep the sixes.\n")
    before = {path: path.read_bytes() for path in Path("ferry").rglob("*.*") if path.is_file()}
    done = books("import", "other.txt", "--name", "ferry")
    assert (done.status, "--force" in done) == (2, True)
    assert before == {
        path: path.read_bytes() for path in Path("ferry").rglob("*.*") if path.is_file()
    }


def test_a_project_that_was_not_imported_is_never_updated(books):
    books("new", "camp")
    assert "wasn't imported" in books("import", "first.txt", "--name", "camp")


@pytest.mark.slow
def test_the_verdict_on_play_stands_beside_a_rewording(command, monkeypatch):
    command("new", "camp")
    monkeypatch.chdir("camp")
    git = ["git", "-c", "user.name=Editor", "-c", "user.email=editor@example.invalid"]
    for words in ("init", "add --all", "commit --message=First"):
        subprocess.run([*git, *words.split()], check=True, capture_output=True)
    shutil.copytree(".", "../before")
    for file, old, new in (
        ("game.toml", "value = 2", "value = 3"),
        ("01-rules.md", "[2]", "[3]"),
        ("01-rules.md", "take turns", "never take turns"),
    ):
        path = Path("spec/camp", file)
        path.write_text(path.read_text().replace(old, new))
    for earlier in ("HEAD", "../before"):
        done = command("compare", earlier, ".", "--jobs", "1")
        assert "room for [-2-] {+3+} tents. Play: changes play" in done, done.output
        assert "{+never+} take turns. Play: not judged" in done
