"""Components that are .xlsx or .ods files."""

from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from ruleslawyer import InputError

SPEC = "spec/meltwater"
CARDS = ("Card", "First", "Second", "Refugee")


def save_xlsx(path, **sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def save_ods(path, **sheets):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        text = f"<text:p>{value}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'

    def table(name, rows):
        body = (f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{"".join(body)}</table:table>'

    tables = "".join(table(*each) for each in sheets.items())
    with ZipFile(path, "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr("content.xml", f"<office:spreadsheet>{tables}</office:spreadsheet>")


@pytest.fixture
def deck(meltwater_copy, meltwater_rules):
    """The rows of Meltwater's cards, whose own file is deleted."""
    (meltwater_copy.root / SPEC / "cards.toml").unlink()
    cards = meltwater_rules.components.cards.items()
    rows = [(int(n), *map(str, card.radiation), str(card.refugee)) for n, card in cards]
    return [("Our deck",), (), CARDS, *rows]


@pytest.fixture(params=["xlsx", "ods"])
def save(request, meltwater_copy):
    writer = {"xlsx": save_xlsx, "ods": save_ods}[request.param]
    return lambda **sheets: writer(meltwater_copy.root / SPEC / f"cards.{request.param}", **sheets)


def test_a_workbook_gives_the_same_game(meltwater_copy, meltwater_rules, deck, save):
    save(Sheet1=deck, Sheet2=[])
    assert str(meltwater_copy.load().components.cards) == str(meltwater_rules.components.cards)


def test_a_fault_names_its_row(meltwater_copy, deck, save):
    deck[4] = (2, "J9", "A2", "A3")
    save(Sheet1=deck)
    with pytest.raises(InputError, match=r"cards\.(xlsx|ods):5: J9 is not on the map"):
        meltwater_copy.load()


def test_of_several_sheets_the_one_with_the_components_name_is_read(meltwater_copy, deck, save):
    save(Notes=[("To do",)], Deck=deck)
    with pytest.raises(InputError, match='Name the one to read "cards"'):
        meltwater_copy.load()
    save(Notes=[("To do",)], Cards=deck)
    assert meltwater_copy.load()


def test_a_workbook_beside_its_csv_is_left_alone(meltwater_copy, deck):
    meltwater_copy.write(f"{SPEC}/cards.csv", "\n".join(",".join(map(str, row)) for row in deck))
    meltwater_copy.write(f"{SPEC}/cards.xlsx", "not read")
    assert meltwater_copy.load()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("deck.xlsx", "doesn't list this data file"),
        ("data/cards.ods", "Nothing would read this file"),
        ("cards.xlsx", "Both cards.toml and cards.xlsx"),
    ],
)
def test_a_workbook_is_never_skipped(meltwater_copy, name, words):
    meltwater_copy.write(f"{SPEC}/{name}", "")
    ran = meltwater_copy.run("run", "--game", "meltwater")
    assert (ran.status, words in ran) == (2, True)


def far_cell(path):
    save_xlsx(path, Sheet1=[CARDS, *[()] * 2000, {"ZZ": 1}])


def huge_part(path):
    with ZipFile(path, "w", ZIP_DEFLATED) as file:
        file.writestr("xl/sharedStrings.xml", " " * 20_000_001)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: path.write_text("card,first"), "This workbook can't be read"),
        (lambda path: ZipFile(path, "w").close(), "This workbook can't be read"),
        (lambda path: save_xlsx(path, Sheet1=[]), "no rows of data"),
        (lambda path: save_xlsx(path, Sheet1=[CARDS, (1, "#REF!", "A2", "A3")]), ":2: A cell"),
        (far_cell, "limit of 1,000,000"),
        (huge_part, "limit of 20,000,000 bytes"),
    ],
)
def test_a_bad_workbook_is_refused(meltwater_copy, deck, make, words):
    make(meltwater_copy.root / SPEC / "cards.xlsx")
    ran = meltwater_copy.run("run", "--game", "meltwater")
    assert (ran.status, words in ran) == (2, True)
