"""A chapter is read as Markdown means it, and all that it has is published or reported."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup

CHAPTER = "spec/campsite/01-rules.md"
TURNS = "The players take turns."


def clauses(project):
    return [(c.id, c.title, c.text, c.source) for c in project.load().clauses.values()]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# The rules", "---\ntitle: The rules\nlayout: page\n---\n\n# The rules"),
        ("# The rules", "**The rules**\n========="),
        ("## END.no-room: Winning", "## **END.no\\-room: Winning** {#end.no-room:-winning}"),
        ("## END", "<!-- ask about\n\n## END.this: one -->\n\n## END"),
        ("*Source: Winning.*", "*Source: Winning\\.*\n\n[image1]: <data:image/png;base64,AA==>"),
        ("tents_per_hex", "tents\\_per\\_hex"),
    ],
)
def test_what_an_export_adds_makes_no_difference(campsite, old, new):
    before = clauses(campsite)
    campsite.edit(CHAPTER, old, new)
    assert clauses(campsite) == before


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (TURNS, f"{TURNS}\n\n<!-- never closed", ":15: This comment never ends"),
        (TURNS, ">" * 120 + " deep", ":13: Lists are nested"),
        ("*Source: Winning.*", "*Source: Winning.*\n\n[^a]: Lost.", "Nothing refers to this"),
        ("[2](game.toml#tents_per_hex)", "[две](game.toml#tents_per_hex)", "English words"),
        ("#tents_per_hex)", '#tents_per_hex "tents")', "can't be read"),
    ],
)
def test_what_would_be_lost_is_refused(campsite, old, new, says):
    campsite.edit(CHAPTER, old, new)
    done = campsite.run("check")
    assert (done.status, says in done) == (2, True), done.output


@pytest.mark.slow
def test_the_rest_is_published_or_reported(campsite):
    deep = "\n".join(f"{'  ' * n}- level{n}" for n in range(12))
    campsite.edit(
        CHAPTER,
        TURNS,
        "Alternate.[^a] See [the FAQ][faq], [room](#pitchroom-room) and [this](gone.md)."
        f"<!-- harsh? -->\n\n{deep}\n\nAfterwards ![](coin.png).\n\n"
        "```\n## Not a heading `OLD.id`\n```\n\n"
        "| a |\n|---|\n| 1<br>2 | spare |",
    )
    campsite.append(CHAPTER, "[^a]: Clockwise.\n\n[faq]: https://example.org/faq")
    done = campsite.run("docs", "--out", "site", "--jobs", "1")
    assert done.status == 1 and '01-rules.md:13: The link to "gone.md" leads nowhere' in done
    assert 'no picture "coin.png"' in done and '"spare" is left out' in done
    page = BeautifulSoup(
        Path("site/games/campsite/rules/rules.html").read_text("utf-8"), "html.parser"
    )
    clause = page.find(id="TURN.alternate")
    links = {each.text: each["href"] for each in clause.select(".rl-prose a")}
    assert (links["the FAQ"], links["room"]) == ("https://example.org/faq", "#PITCH.room")
    assert all(each in clause.text for each in ("Clockwise.", "level11", "Afterwards", "OLD.id"))
    assert "harsh" not in str(clause) and clause.select("td br")
