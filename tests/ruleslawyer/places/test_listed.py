"""An enum and its attributes from a data file."""

import os
import subprocess
import sys

import pytest

import ruleslawyer

PLAY, MAP = "rules/pedlar/play.py", "spec/pedlar/map.csv"


def test_members_and_their_rows_come_from_the_file(pedlar):
    rows = pedlar.load().components.map
    ash, bay, mill, ford = rows
    assert [town.name for town in rows] == ["ASH", "BAY", "OLD_MILL", "_2ND_FORD"]
    assert (mill, ford) == ("Old Mill", "2nd Ford")
    assert (rows[ash].paths, rows[bay].paths) == ((bay, mill), (ash, ford))
    assert (rows[mill].toll, rows[mill].port, rows[mill].goods) == (2, False, None)
    assert rows[ash].twin is bay and rows[bay].twin is None
    assert type(rows[ash].goods).__module__ == "pedlar.play"
    assert rows[ash].climate is rows[mill].climate is not rows[bay].climate


def test_toml_gives_the_same(pedlar):
    (pedlar.root / MAP).unlink()
    pedlar.write("spec/pedlar/map.toml", '[Ash]\npaths = ["Old Mill"]\ntoll = 1\n["Old Mill"]\n')
    ash, mill = (rows := pedlar.load().components.map)
    assert (rows[mill].paths, rows[mill].toll, rows[ash].toll) == ((ash,), None, 1)


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("MAP[s.pedlar].goods is not Goods.FISH or MAP[s.pedlar].port", "proved"),
        ("MAP[s.pedlar].goods is not Goods.WOOL or MAP[s.pedlar].port", "broken"),
        ("MAP[s.pedlar].toll < 2 or MAP[s.pedlar].climate is MAP[Town.ASH].climate", "proved"),
        ("MAP[s.pedlar].twin is not Town.ASH", "broken"),
    ],
)
def test_rows_are_provable(pedlar, claim, status):
    pedlar.append(PLAY, f"@fact()\ndef claim(s):\n    return {claim}")
    assert [c.status for c in ruleslawyer.prove(pedlar.load(), "claim")] == [status]


@pytest.mark.parametrize(
    ("patch", "said"),
    [
        ("Bay.toll = 3", "changes play"),
        ('"Old Mill".paths = ["Bay"]', "changes play"),
        ('Bay.climate = "foggy"', "no effect"),
        ("Cove.toll = 3", 'can\'t add "Cove" to map'),
        ("Bay = false", 'can\'t remove or rename "Bay"'),
        ("Bay.tol = 3", "Did you mean toll?"),
        ('Bay.toll = "high"', 'draft.toml:6: "high" doesn\'t fit the column toll'),
        ('Bay.goods = "fsh"', "Did you mean fish?"),
    ],
)
def test_an_erratum_patches_rows_but_not_members(pedlar, patch, said):
    draft = pedlar.draft(["R.walk"], f"[components.map]\n{patch}")
    assert said in pedlar.run("errata", "pedlar", draft)


def test_an_edited_file_is_read_again(pedlar):
    assert len(pedlar.load().components.map) == 4
    pedlar.append(MAP, "Cove,Bay,1,yes,fish,,wet")
    assert "Cove" in pedlar.load().components.map


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Old Mill,,2", "ash,,2", 'map.csv:4: "ash" is on line 2 too'),
        ("Old Mill,,2", ",,2", "map.csv:4: This row has no name"),
        ("Bay,2nd Ford", "Bay,2nd Frod", 'map.csv:3: There is no town "2nd Frod". Did you mean'),
        ("Bay,2nd Ford", "Bay,Bay", "map.csv:3: A path leads from Bay to itself"),
        ("fish", "fosh", 'map.csv:3: There is no goods "fosh"'),
        ("climate", "x", 'map.csv:2: "Dry" isn\'t a number'),
        ("toll", "x", "map.csv:2: Ash lacks an x or a y"),
        ("twin", "lines", 'map.csv:2: Only Ash is on the line "bay"'),
    ],
)
def test_a_bad_file_is_refused_at_its_line(pedlar, old, new, said):
    pedlar.edit(MAP, old, new)
    ran = pedlar.run("prove", "pedlar")
    assert (ran.status, said in ran) == (2, True), ran.output


def test_a_model_may_describe_the_rows(pedlar):
    pedlar.write(MAP, "town,toll\nAsh,\nBay,2")
    model = "class Row(Data):\n    toll: int = 7\nclass All(Components):\n    map: dict[Town, Row]"
    pedlar.append(PLAY, model)
    assert [row.toll for row in pedlar.load().components.map.values()] == [7, 2]


def test_a_program_can_import_the_game_by_itself(pedlar):
    code = "import sys; sys.path.append('rules'); from pedlar.play import Town; print(Town.BAY)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, env=os.environ)
    assert ran.stdout == b"Bay\n", ran.stderr


def test_a_sheet_with_ticks_noughts_and_notes(pedlar):
    notes = ["Bay", "Ash", "Ash", "Bay", "ask, then fix"]  # most, but not all, name towns
    rows = (f'{t},0{n},✓,"{notes[n]}"' for n, t in enumerate(["Ash", "Bay", "C", "D", "E"]))
    pedlar.write(MAP, "\n".join(["town,toll,port,Notes", *rows]))
    model = "class Row(Data):\n    toll: int\n    port: bool\n"
    for code in ("", f"{model}class All(Components):\n    map: dict[Town, Row]"):
        pedlar.append(PLAY, code)
        read = [(row.toll, row.port) for row in pedlar.load().components.map.values()]
        assert read == [(n, True) for n in range(5)]
    pedlar.edit(MAP, "Notes", "colour")
    with pytest.raises(ruleslawyer.InputError) as refusal:
        pedlar.load()
    assert len(refusal.value.problems) == 1


def test_a_row_of_totals_is_not_taken_for_a_member(pedlar):
    pedlar.append(MAP, "Total,,4")
    assert '"Total" would be taken for a name' in pedlar.run("prove", "pedlar")
