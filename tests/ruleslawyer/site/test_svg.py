from xml.etree import ElementTree

from ruleslawyer import Cell, Ground, Picture, Token
from ruleslawyer._reports.picture_svg import ACCENT, INK, svg
from ruleslawyer._reports.picture_text import description

TENTS = Token("tent", "t", 2, "triangle")
HEXES = (Cell("A1", (TENTS,), (Ground("ice", "waves"),)), Cell("A2"))


def texts(picture):
    return [each.text for each in ElementTree.fromstring(svg(picture)).findall(".//{*}text")]


def test_the_text_alternative_says_all_that_is_drawn():
    picture = Picture("green's turn", HEXES, (Cell("Hand"),), ("A1", "A2"))
    told = (
        "Green's turn. A1 (ice): 2 tents. Hand: nothing. One hex is empty. "
        "The move names A1, then A2."
    )
    assert description(picture) == ElementTree.fromstring(svg(picture)).findtext("{*}title") == told


def test_a_move_is_two_rings_and_an_arrow():
    assert ACCENT not in svg(Picture("", HEXES))
    assert svg(Picture("", HEXES, marked=("A1", "A2", "Z9"))).count(ACCENT) == 3


def test_a_few_pieces_are_drawn_singly_and_a_crowd_is_counted():
    assert texts(Picture("", HEXES)) == ["A1", "t", "t", "A2"]
    assert texts(Picture("", (Cell("A1", (Token("tent", "t", 12),)),))) == ["A1", "t", "12"]


def test_dice_need_no_board():
    dice = tuple(Token(face, face, shape="die") for face in "146")
    assert texts(Picture(areas=(Cell("Roll", dice),))) == ["Roll", "1", "4", "6"]


def test_shapes_and_patterns_differ_without_colour():
    shapes = ("circle", "triangle", "square", "diamond", "die")
    cells = [Cell("A1", (Token("a", "a", shape=shape),)) for shape in shapes]
    patterns = ("plain", "waves", "dots", "cross", "stripes")
    cells += [Cell("A1", (), (Ground("a", pattern),)) for pattern in patterns]
    assert len({svg(Picture("", (cell,))).split("</title>")[1] for cell in cells}) == len(cells)


def test_names_stay_text_and_nothing_has_an_id(awkward):
    picture = Picture(awkward, HEXES, (Cell(awkward, (Token("\x00", "<", colour='"/><a'),)),))
    assert texts(picture)[-2:] == [awkward, "<"]
    assert " id=" not in svg(picture)


def test_a_label_stands_out_from_a_dark_marker_on_pale_ground():
    dead_ice = Cell("A1", (), (Ground("ice", colour="#bfe3f5"), Ground("Dead", colour="#77726c")))
    for far, ink, halo in (("B1", INK, "#bfe3f5"), ("K1", "#fff", "#77726c")):
        label = ElementTree.fromstring(svg(Picture("", (dead_ice, Cell(far))))).find(".//{*}text")
        assert (label.get("fill"), label.get("stroke")) == (ink, halo)
