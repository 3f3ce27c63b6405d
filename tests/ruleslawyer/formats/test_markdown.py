"""A chapter is read as Markdown means it, and all that it has is published or reported."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from ruleslawyer._formats.markdown import shown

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
        ("# The rules", "---\n# from our wiki\n\ndate created: May\n---\n# The rules"),
        ("# The rules", "---\n---\n# The rules"),
        ("# The rules", "+++\ndraft = true\n+++\n# The rules"),
        ("# The rules", "# \n\n# The rules"),
        ("*Source: Winning.*", "*Source: Winning.* <!-- page?\nSource: none -->"),
        ("## END", "<!-- one --> <!-- two -->\n\n## \n\n&nbsp;\n\n<br>\n\n\\\n\n## END"),
        ("## END", '<div style="page-break-after: always"></div>\n\n<a name="b"></a>\n## END'),
        ("## END", '## <span id="_Toc1" class="anchor"></span>[]{#_Toc2 .anchor}END'),
        (": Winning", ": Winning {.unnumbered}"),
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
        ("[2]", "[zwei]", "English words"),
        ("[2]", "[three]", "but tents_per_hex is 2"),
        ("[2]", "[３]", "but tents_per_hex is 2"),
        ("#tents_per_hex)", '#tents_per_hex "tents")', "can't be read"),
    ],
)
def test_what_would_be_lost_is_refused(campsite, old, new, says):
    campsite.edit(CHAPTER, old, new)
    done = campsite.run("check")
    assert (done.status, says in done) == (2, True), done.output


def test_an_exports_marks_are_not_shown(campsite):
    marked = 'The [*players*]{.underline} take turns\\. ![](a.png){width="1in" height="1in"}'
    assert shown(marked) == TURNS
    assert "coin" in shown('Pay <span class="coin"></span>.')  # it may stand for a picture
    campsite.edit(CHAPTER, TURNS, "The players take turns\\.[^1] <!-- true? -->")
    campsite.append(CHAPTER, "[^1]: Clockwise.")
    assert f"{TURNS} Source" in campsite.run("show", "TURN.alternate")


def test_digits_of_any_script_show_a_value(campsite):
    campsite.edit(CHAPTER, "[2]", "[٢]")
    assert "room for ٢ tents" in campsite.load().clauses["PITCH.room"].text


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
