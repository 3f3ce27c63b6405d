"""The errata sheet: what it lists, and how it prints."""

import re
import shutil
from base64 import b64decode
from io import BytesIO

import pdfplumber
import pytest

from ruleslawyer import load
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._checks.errata import ErratumResult
from ruleslawyer._checks.evidence import evidence
from ruleslawyer._site.errata_sheet import sheet, usual_sheets
from ruleslawyer._site.sheet_rows import sections

ROOM = "A hex has room for {}."


def listed(found):
    """Each change's section, errata and rows."""
    return [
        (section.id, [e.id for e in change.errata], [(row.was, row.now) for row in change.rows])
        for section in sections(found)
        for change in section.changes
    ]


def publish(project, id, clause, before):
    head = f'game = "camp"\ntitle = "{id}"\nkind = "clarification"\nclauses = ["{clause}"]\n'
    (project / f"errata/camp/{id}.toml").write_text(f"{head}[before]\n{before}\n")


def test_errata_with_no_earlier_wording_are_on_an_editions_sheet(project):
    publish(project, "lost", "PITCH.tent", 'known = "unknown"')
    publish(project, "typo", "PITCH.room", 'known = "presentation"')
    book = load("camp", project=project).book
    assert listed(sheet(book, "first-printing", "today")) == [
        ("errata", ["lost"], [(None, book.spec.clauses["PITCH.tent"].text)]),
        ("errata", ["second-tent"], [(ROOM.format("1 tent"), ROOM.format("2 tents"))]),
        ("reminders", ["typo"], []),
    ]
    assert [ids for _, ids, _ in listed(sheet(book, "today", "roomier-hexes"))] == [
        ["roomier-hexes"]
    ]


def test_a_later_edition_has_the_errata_that_only_an_earlier_one_lacks(project):
    publish(project, "early", "PITCH.tent", 'known = "unknown"')
    publish(project, "undated", "PITCH.privacy", 'known = "unknown"')
    with (project / "spec/camp/game.toml").open("a") as file:
        file.write('proof-copy = ["second-tent", "early"]\n')
    found = sheet(load("camp", project=project).book, "first-printing", "today")
    assert {each.id for each in found.applied} == {"second-tent", "undated"}
    assert [each.id for each in found.in_both] == ["early"]


def test_errata_that_make_one_change_share_it(project):
    publish(project, "again", "PITCH.room", 'known = "stated"\nset = { tents_per_hex = 1 }')
    path = project / "spec/camp/game.toml"
    path.write_text(path.read_text().partition("[rule_sets]")[0])
    (found,) = usual_sheets(load("camp", project=project).book)
    assert found.title == "Changes from the rulebook to today"
    assert listed(found) == [
        ("errata", ["again", "second-tent"], [(ROOM.format("1 tent"), ROOM.format("2 tents"))])
    ]


def test_a_switch_is_told_by_its_clause_and_a_lost_erratum_by_none(project):
    publish(project, "lost", "PITCH.tent", 'known = "unknown"')
    path = project / "spec/camp/game.toml"
    switch = '[parameters]\nquiet_hours = { value = false, clause = "MANNERS.litter" }\n'
    path.write_text(path.read_text().replace("[parameters]\n", switch))
    head = 'game = "camp"\ntitle = "Hush"\nkind = "variant"\nclauses = ["MANNERS.litter"]\n'
    (project / "errata/camp/hush.toml").write_text(head + "set = { quiet_hours = true }")
    assert listed(sheet(load("camp", project=project).book, "today", "hush,without:lost")) == [
        ("withdrawn", ["lost"], []),
        (
            "variants",
            ["hush"],
            [(None, "Take your litter home."), ("Quiet hours: off", "Quiet hours: on")],
        ),
    ]


def test_changed_data_is_given_old_beside_new(meltwater_rules):
    changes = listed(sheet(meltwater_rules.book, "without:card-18,without:e03-a2", "today"))
    assert [rows for _, _, rows in changes] == [
        [("Radiation: J6", "Radiation: J7")],
        [("Blue civilians: A3", "Blue civilians: A2")],
    ]


@pytest.fixture(scope="module")
def meltwater_site(tmp_path_factory, request, cli):
    """The check takes a minute and has its own tests, so it is taken to have passed."""

    def passed(rules, _):
        errata = (ErratumResult(id, "", "", (), "changes play") for id in rules.book.errata)
        shown = evidence(rules, (), (), None)
        return CheckResult("meltwater", "Meltwater", "", {}, True, (), (*shown,), errata=(*errata,))

    folder = tmp_path_factory.mktemp("meltwater")
    for name in ("spec", "errata", "rules"):
        shutil.copytree(request.config.rootpath / name / "meltwater", folder / name / "meltwater")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ruleslawyer._site.game_model.check", passed)
        status, said = cli(folder, "docs", "--out", "out", "--pdf", "--no-cache")
    assert status == 0, said
    return folder / "out/games/meltwater"


@pytest.mark.slow
@pytest.mark.parametrize("paper", [(8.27, 11.69), (8.5, 11), "--pdf"])
def test_meltwaters_sheet_prints_on_two_pages(meltwater_site, meltwater_rules, browser, paper):
    if paper == "--pdf":
        printed = (meltwater_site / "meltwater-errata.pdf").read_bytes()
    else:
        browser.get((meltwater_site / "changes/first-printing-to-today.html").as_uri())
        size = dict(zip(("paperWidth", "paperHeight"), paper, strict=True))
        printed = b64decode(browser.execute_cdp_cmd("Page.printToPDF", size)["data"])
    with pdfplumber.open(BytesIO(printed)) as document:
        pages = [letters("".join(c["text"] for c in page.chars)) for page in document.pages]
        first = document.pages[0].extract_text()
    assert len(pages) == 2 and len(pages[0]) > 2000
    text, errata = "".join(pages), meltwater_rules.book.errata.values()
    assert len(errata) == 41
    assert {text.count(letters(each.title + each.source)) for each in errata} == {1}
    assert text.count(letters("It gets no further move")) == 1
    assert text.count(letters("The recruit comes from the soldier's own hex or one")) == 1
    assert re.search("Blue civilians: A3 +Blue civilians: A2", first)
    assert not re.search("[_›]|Search", first)


def letters(text):
    return re.sub(r"\W", "", text.replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff"))
