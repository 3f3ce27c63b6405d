"""What a position's picture shows."""

import pytest

from misty_waters.diagram import SHORT_NAMES
from misty_waters.names import PLACE_NAMES
from misty_waters.places import NOWHERE
from ruleslawyer import Game
from ruleslawyer._reports.picture_text import sketch
from ruleslawyer._scenarios.drawing import picture_of


def pictured(rules, *givens):
    game = Game(rules)
    for given in ("a blank position", *givens):
        game.arrange(given)
    return picture_of(game)


def test_each_space_has_a_short_name_of_its_own():
    assert len(set(SHORT_NAMES)) == NOWHERE
    for name, short in zip(PLACE_NAMES[:NOWHERE], SHORT_NAMES, strict=True):
        assert list(filter(str.isdigit, name)) == list(filter(str.isdigit, short))


@pytest.mark.slow
def test_the_whole_map_is_drawn_with_what_is_on_it(rules):
    picture = pictured(
        rules, "the stand-in map", "Red's Brig is at Puerto Bello", "Pirate 2 is at Whirlpool 3"
    )
    assert {each.label: each.at for each in picture.spaces} == rules.components.map.spaces
    assert picture.caption == "Round 1, wind 5, Blue's turn"
    text = "\n".join(sketch(picture))
    for shown in ("[PB]", "[W3]", "At Puerto Bello: Red's Brig", "At Whirlpool 3: Pirate 2"):
        assert shown in text


def test_a_scenario_has_its_own_spaces_laid_out_by_compass(rules):
    picture = pictured(
        rules,
        "a route runs E through sea 1 and sea 2",
        "a route runs NE through sea 2 and island 1",
        "a route runs S through sea 7 and sea 8",
    )
    at = {space.label: space.at for space in picture.spaces}
    x, y = at["sea 1"]
    assert (at["sea 2"], at["island 1"]) == ((x + 1, y), (x + 2, y - 1))
    assert at["sea 8"] == (at["sea 7"][0], at["sea 7"][1] + 1)
    assert at["sea 7"][0] > at["island 1"][0]


def test_routes_that_cross_never_put_two_spaces_on_one_point(rules):
    picture = pictured(
        rules,
        "a route runs E through sea 1 and sea 2",
        "a route runs S through sea 2 and sea 3",
        "a route runs SE through sea 1 and sea 4",
    )
    assert len({space.at for space in picture.spaces}) == 4


def test_ships_that_are_only_alongside_need_no_map(rules):
    picture = pictured(rules, "Blue's Sloop and Pirate 1 are alongside")
    assert not picture.spaces
    assert [area.label for area in picture.areas] == ["Blue's Sloop", "Pirate 1"]
