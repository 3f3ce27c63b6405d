"""A map of spaces and routes, in text and in SVG."""

from dataclasses import replace
from xml.etree import ElementTree

from ruleslawyer import Ground, Picture, Space, Token
from ruleslawyer._reports.picture_svg import key, svg
from ruleslawyer._reports.picture_text import description, sketch

CART = Token("the Cart", "C")
SPACES = (
    Space("Ash", (CART, Token("sack", "s", 2)), short="A", at=(10, 10), routes=("Elm", "Oak")),
    Space("Elm", grounds=(Ground("ford"),), short="E", at=(30, 10), routes=("Ash", "Oak", "Far")),
    Space("Oak", short="<O>", at=(30, 30)),
)
MAP = Picture(spaces=SPACES)


def test_text_draws_the_routes_and_says_what_is_where():
    assert list(sketch(MAP)) == [
        " [A]--- E",
        "     \\  |",
        "       <O>",
        "At Ash: the Cart and 2 sacks",
    ]


def test_a_map_too_wide_for_a_terminal_still_says_what_is_where():
    wide = Picture(spaces=(*SPACES, Space("Far", at=(900, 10))))
    assert list(sketch(wide)) == [
        "The map is too large to draw in text.",
        "At Ash: the Cart and 2 sacks",
    ]


def test_svg_draws_each_route_once_and_keeps_names_as_text():
    drawn = ElementTree.fromstring(svg(MAP))
    assert drawn.find("{*}g/{*}path").get("d").count("L") == 3
    texts = [each.text for each in drawn.findall(".//{*}text")]
    assert texts == ["A", "E", "<O>", "C", "s", "s", "A"]
    assert description(MAP) == "At Ash: the Cart and 2 sacks. The map has 3 spaces and 3 routes."
    assert set(key([MAP])) == {"the Cart", "sack", "ford"}


def test_the_unit_of_distance_does_not_matter():
    scaled = tuple(replace(each, at=(each.at[0] / 4 - 9, each.at[1] / 4)) for each in SPACES)
    assert svg(Picture(spaces=scaled)) == svg(MAP)
