import pytest

from ruleslawyer._formats.tables import read_table

ROWS = [{"card": "1", "hit_hexes": "A1, B2"}, {"card": "2", "hit_hexes": ""}]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ('card,hit_hexes\n1,"A1, B2"\n2,\n', [2, 3]),
        ("Card;Hit Hexes\n1;A1, B2\n2", [2, 3]),
        ("CARD\tHIT HEXES\r\n1\tA1, B2\r\n2\t\r\n", [2, 3]),
        ("sep=|\ncard|hit hexes\n1|A1, B2\n2|", [3, 4]),
        ('My deck,\n,\ncard,hit hexes\n1,"A1, B2"\n,\n\n2,\n,\n', [4, 7]),
        ("My deck, second edition\ncard;hit hexes\n1;A1, B2\n2;", [3, 4]),
        (';card;;hit hexes;\n;1;;"A1,\nB2";\n;2;;;', [2, 4]),
        (' card , hit\u00a0hexes \t\n 1 , "A1, B2" \t\n 2 , \t\n', [2, 3]),
        ("Card;Hit Hexes\n1;A1, B2\n2".encode("utf-16"), [2, 3]),
    ],
)
def test_a_table_reads_alike_however_it_is_saved(write, source, lines):
    table = read_table(write("a.csv", source))
    assert table.data == {"rows": ROWS}
    assert [table.place("rows", index, "card").line for index in (0, 1)] == lines


@pytest.mark.parametrize("source", ["Hex\nA1\nA2", "My own map\n\nHex\nA1\nA2", "Hex\n\nA1\nA2"])
def test_a_single_column(write, source):
    assert read_table(write("a.csv", source)).data == {"rows": [{"hex": "A1"}, {"hex": "A2"}]}


def test_a_title_of_two_cells(write):
    table = read_table(write("a.csv", "Typed by:,Jo\na,b,c\n1,,"))
    assert table.data == {"rows": [{"a": "1", "b": "", "c": ""}]}


@pytest.mark.parametrize(
    ("source", "starts"),
    [
        ("a,A\n1,2,3\n1,2\n1,2,4", ["1: Two columns", '2: The cell "3"']),
        ("a,,b\n1,2,3", ['2: The cell "2"']),
        ('a,b\n1,"2\n3,4\n', ["2: A cell in this row never ends"]),
        ("a,b\n", ["1: This table has no rows"]),
        ("", ["1: This table has no rows"]),
        (",".join(map(str, range(101))) + "\n1,2", ["1: This table has more columns"]),
    ],
)
def test_a_bad_table_is_refused(write, refused, source, starts):
    for problem, start in zip(refused(read_table, write("a.csv", source)), starts, strict=True):
        assert problem.startswith(f"a.csv:{start}")


@pytest.mark.parametrize(
    "source",
    [
        "town\nAsh,1\nBay,2",
        "hex,\nA2,ice\nA3,snow",
        "name\nAsh,port\nBay,mill",
        "town\nAsh,yes\nBay,",
        "town\nAsh,check this\nBay\nCove",
    ],
)
def test_a_header_of_one_cell_is_not_dropped_as_a_title(write, refused, source):
    [problem] = refused(read_table, write("a.csv", source))
    assert problem.startswith("a.csv:2: ") and "has no header" in problem


def test_a_title_may_stand_right_above_columns_that_are_numbered(write):
    table = read_table(write("a.csv", "Prices\ngood,2,3\nwool,5,6"))
    assert table.data == {"rows": [{"good": "wool", "2": "5", "3": "6"}]}


def test_ticks_and_crosses_are_yes_and_no(write):
    table = read_table(write("a.csv", "a,b,c,d\n✓,✔\ufe0f,✗,☐"))
    assert table.data == {"rows": [{"a": "yes", "b": "yes", "c": "no", "d": "no"}]}
