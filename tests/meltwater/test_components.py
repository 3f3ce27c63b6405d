import pytest

from ruleslawyer import Board, Hex, InputError

SPEC = "spec/meltwater"


def test_geometry_is_the_languages():
    near = Board.rectangle(7, 5).near
    assert {str(h) for h in near[Hex.named("C3")]} == {"C2", "C4", "B2", "B3", "D2", "D3"}
    assert {str(h) for h in near[Hex.named("d3")]} == {"D2", "D4", "C3", "C4", "E3", "E4"}
    assert [str(Hex.named(label)) for label in ("Z99", "aa1", "ZZ1")] == ["Z99", "AA1", "ZZ1"]


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("map.toml", '"B3", "B4",', "", "No path joins"),
        ("map.toml", '"K5",', '"K5", "k5",', "K5 is listed twice"),
        ("map.toml", 'ice = ["D3"', 'ice = ["3D"', "is not a hex"),
        ("map.toml", "radiation =", "radiaton =", "Did you mean radiation"),
        (
            "cards.toml",
            '18 = { radiation = ["J7"',
            '18 = { radiation = ["J9"',
            "J9 is not on the map",
        ),
        ("cards.toml", "28 = ", "29 = ", 'no card "29"'),
        ("setups.toml", '["F4", "G6"]', '["F4", "F4", "F4", "F4", "G6"]', "the supply has only 4"),
        ("setups.toml", '["H1", "J5"]', '["H1", "G6"]', "both factions"),
    ],
)
def test_bad_data_is_refused_at_its_line(meltwater_copy, file, old, new, complaint):
    meltwater_copy.edit(f"{SPEC}/{file}", old, new)
    with pytest.raises(InputError) as refusal:
        meltwater_copy.load()
    problem = next(each for each in refusal.value.problems if complaint in str(each))
    assert (problem.place.path.name, problem.place.line > 1) == (file, True)


def as_csv(project, rules, separator):
    s, data = rules.setups["summer"], rules.components
    hexes = [(h, "Yes" * s.ice[h], "x" * (h in data.map.radiation)) for h in s.board.hexes]
    cards = [(n, *card.radiation, card.refugee) for n, card in data.cards.items()]
    tables = {
        "map": [("Hex", "Ice", "Radiation"), *hexes],
        "cards": [("Card", "First", "Second", "Refugee"), *cards],
    }
    for name, rows in tables.items():
        (project.root / SPEC / f"{name}.toml").unlink()
        lines = [f"Our {name}", "", *(separator.join(map(str, row)).lower() for row in rows), ""]
        (project.root / SPEC / f"{name}.csv").write_text("\r\n".join(lines), "utf-8-sig")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.slow
def test_a_spreadsheet_gives_the_same_game(meltwater_copy, meltwater_rules, separator):
    as_csv(meltwater_copy, meltwater_rules, separator)
    assert meltwater_copy.load().setups["summer"].key() == meltwater_rules.setups["summer"].key()
    assert meltwater_copy.load(without=["card-18"]).components.cards["18"].radiation[
        0
    ] == Hex.named("J6")


def test_a_spreadsheets_faults_name_their_rows(meltwater_copy, meltwater_rules):
    as_csv(meltwater_copy, meltwater_rules, ",")
    meltwater_copy.edit(f"{SPEC}/cards.csv", "18,j7", "18,j9")
    with pytest.raises(InputError, match=r"cards\.csv:21: J9 is not on the map"):
        meltwater_copy.load()
    meltwater_copy.edit(f"{SPEC}/cards.csv", "\n19,", "\n18,")
    with pytest.raises(InputError, match=r"cards\.csv:22: 18 is given twice"):
        meltwater_copy.load()


@pytest.mark.slow
def test_the_first_printing_is_a_named_rule_set(meltwater_copy):
    rules = meltwater_copy.load(with_=["first-printing"])
    rebuilt = {id for id, e in rules.book.errata.items() if e.earlier in ("stated", "inferred")}
    assert set(rules.selection.without) == rebuilt
    game = rules.start("summer")
    game.play("Blue marches 1 civilian from A3 to A2")
    game.play("Blue passes")
    assert (game.position.phase, game.position.cards_up) == ("doomsday", 2)


def test_a_sheet_may_have_notes_ticks_and_noughts(meltwater_copy, meltwater_rules):
    as_csv(meltwater_copy, meltwater_rules, ",")
    for edit in (("radiation", "radiation,notes"), ("a2,,x", "a2,,✓,check this")):
        meltwater_copy.edit(f"{SPEC}/map.csv", *edit)
    meltwater_copy.edit(f"{SPEC}/cards.csv", "\n1,", "\n01,")
    assert meltwater_copy.load().setups["summer"].key() == meltwater_rules.setups["summer"].key()
    meltwater_copy.edit(f"{SPEC}/map.csv", "radiation", "radation")
    with pytest.raises(InputError, match="Head them") as refusal:
        meltwater_copy.load()
    assert len(refusal.value.problems) == 1
