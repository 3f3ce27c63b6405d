"""What publishers and their word processors do to a book, beyond its form."""

from pathlib import Path

import pytest
import typst


def test_notes_stay_with_their_rules_and_comments_stay_out(imported):
    book = imported(
        "a.html",
        """<style>.c3{text-decoration:line-through}</style><h1>1. Setup</h1>
        <p>1.1 Deal <span class=c3>four</span> 2<sup>3</sup> cards.<a href="#ftnt1">[1]</a>
        <a href="#cmnt1">[a]</a><span hidden>Secret.</span></p><p>1.2 Sail <a href="#gone">far</a>.
        <div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a> Face down.</p></div>
        <div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a> Too many?</p></div>""",
    )
    assert book.rules["1.1"].text == "Deal ~~four~~ 2³ cards.\\[1\\]\n\n> \\[1\\] Face down."
    assert book.text("1.2") == "Sail far."
    assert all(each in book.left_out for each in ("Too many?", "Secret.", '"far" leads nowhere'))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        (
            "## I. Setup\nDeal.\n## II. Play\n### A. Draw\nSee II.B.\n### B. Pay\nOne.",
            "I II II.A II.B",
        ),
        (
            "# A. Foot\n1.1 Go (B1.2).\n\n1.2 Stop.\n# B. Land\n1.1 Flat.\n\n1.2 Wet.",
            "A A1.1 A1.2 B B1.1 B1.2",
        ),
        ("# 1. Day\n1.1 Sail.\n# 2. Corrections\n2.1 Aim again.\n\n2.2 Fire.", "1 1.1 2 2.1 2.2"),
        ("# Glossary\n## 1 Boats\n1.1 They float.\n## 2 Docks\n2.1 They don't.", "1 1.1 2 2.1"),
        ("１．準備\n\n１．１\u3000船を取る（１．２参照）。\n\n１．２\u3000始める。", "1 1.1 1.2"),
        ("## Article 1: Events\n- 1a) Solve one. Exception: 3x3x3.\n- 1b) Stop.", "1 1a 1b"),
    ],
)
def test_an_outline_is_read_as_it_is_meant(imported, text, numbers):
    book = imported("a.md", text)
    assert book.numbers == numbers.split()
    assert {each.kind for each in book.spec.chapters} == {"rules"}
    assert "0 mistakes, and 0 worth a look" in book.run("check")


@pytest.mark.parametrize(
    "faq",
    [
        "May I drift? No, see 1.1.\n\nWho rows? The pilot.",
        "Q1. May I drift?\nA1. No, see 1.1.\n\nQ2. Who rows? A: The pilot.",
        "| Question | Answer |\n|---|---|\n"
        "| May I drift? | No, see 1.1. |\n| Who rows? | The pilot. |",
        "## May I drift?\nNo, see 1.1.\n## Who rows?\nThe pilot.",
    ],
)
def test_each_form_of_faq_has_the_same_entries(imported, faq):
    Path("faq.md").write_text(faq)
    book = imported("a.txt", "1.1 Row.\n\n1.2 Land.", "--faq", "faq.md")
    assert book.entries("faq") == {"May I drift?": "No, see 1.1.", "Who rows?": "The pilot."}


def test_a_page_may_break_before_a_reference(imported):
    page = "\n\n- {} -\n\fFERRIES\n\n"
    text = f"[1.1] Stop at once, but see{page.format(1)}1.2.\n[1.2] Row."
    text += "\n| a | b |\n|--|--|\n| 1 | 2 |"
    book = imported("a.txt", text + page.format(2))
    assert (book.numbers, book.text("1.1")) == (["1.1", "1.2"], "Stop at once, but see 1.2.")
    assert book.rules["1.2"].text.endswith("| a | b |\n|---|---|\n| 1 | 2 |")


def test_yaml_may_cite_its_rules_by_their_labels(imported):
    book = imported(
        "a.yaml",
        """
        chapter: boats
        text: Boats
        rules:
        - rule: rule_row
          text: Row a {card:Skiff}, but see {ref:rule_land}.
        - rule: rule_land
          text: Land.
        """,
    )
    assert (book.rules["1"].title, book.text("1.1")) == ("Boats", "Row a Skiff, but see 1.2.")


def test_narrow_justified_columns_lose_no_number_to_the_margins(imported):
    rule = "Transporting passengers downstream necessitates 9 additional coins whenever it rains."
    rules = "".join(f"*1.{n}* {rule} {rule}\n\n" for n in range(1, 60))
    Path("a.typ").write_text(
        '#set page(paper: "a5", columns: 2, margin: 1cm, numbering: "1")\n'
        "#set columns(gutter: 11pt)\n"
        f"#set par(justify: true)\n#set text(hyphenate: false)\n{rules}"
    )
    typst.compile("a.typ", "a.pdf")
    book = imported("a.pdf")
    assert [book.text(each) for each in book.numbers] == [f"{rule} {rule}"] * 59


def test_a_short_rule_is_not_taken_for_a_heading(imported):
    book = imported("a.txt", "1. Play\n\n1.1 Draw two cards\n\n1.2 Then sail.")
    assert (book.text("1.1"), book.rules["1.1"].no_effect) == ("Draw two cards", "")


@pytest.mark.slow
def test_an_engine_may_cover_only_some_chapters(campsite):
    campsite.write("more.txt", "7. Weather\n\n7.1 Rain falls.\n\n7.2 Wind blows.")
    campsite.run("import", "more.txt")
    chapter = campsite.write(
        "spec/campsite/07.md", Path("more/spec/more/01-weather.md").read_text()
    )
    assert "nothing failed, but 2 unchecked" in campsite.run("check")
    campsite.edit(chapter, "coverage: partial\n", "")
    assert "WEATHER.rain-falls has no scenario" in campsite.run("check")
