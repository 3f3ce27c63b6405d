"""The stand-in map keeps the rulebook's facts, and a faulty map is refused."""

import math
import tomllib
from pathlib import Path

import pytest

from misty_waters.chart import (
    AT_SEA,
    BASES,
    HIDDEN_EXIT,
    ISLANDS,
    LAGOON,
    NUMBER,
    ORDINARY,
    PASOS,
    SHOALS,
    TAVERNS,
    Chart,
)
from misty_waters.names import PLACE_NAMES
from misty_waters.places import Heading

TEXT = (Path(__file__).parents[2] / "spec/misty-waters/map.toml").read_text(encoding="utf-8")


def edited(*changes):
    text = TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    data = tomllib.loads(text)
    del data["format"], data["stand_in"]
    return Chart.model_validate(data)


CHART = edited()
CENTRE = CHART.spaces["lagoon 6"][0] - 1, CHART.spaces["lagoon 6"][1]


def bearing(name):
    x, y = CHART.spaces[name]
    return math.degrees(math.atan2(x - CENTRE[0], CENTRE[1] - y)) % 360


def point(name, points=("N", "NE", "E", "SE", "S", "SW", "W", "NW")):
    return points[round(bearing(name) / 360 * len(points)) % len(points)]


def named(numbers):
    return [PLACE_NAMES[number] for number in numbers]


def test_the_map_is_a_labelled_stand_in_with_no_faults():
    assert tomllib.loads(TEXT)["stand_in"]
    assert list(CHART.faults()) == []


@pytest.mark.parametrize(
    ("kind", "count"),
    [
        ("island ", 6),
        ("Base", 6),
        ("Puerto", 2),
        ("Whirlpool", 6),
        ("Black Ship", 4),
        ("Paso", 2),
        ("lagoon", 8),
        ("Atoll", 2),
        ("Desert Island", 1),
    ],
)
def test_counts(kind, count):
    assert sum(kind in name for name in named(CHART.xy())) == count


def test_places_lie_where_the_text_puts_them():
    for name in (*BASES, "the NE Atoll", "the SW Atoll"):
        assert point(name) == name.split()[1]
    assert [point(f"Black Ship {n}") for n in range(1, 5)] == list("NESW")
    assert [point(name) for name in (*TAVERNS, *PASOS)] == list("NSNS")
    assert [point(name) for name in ("the Desert Island", "lagoon 1", HIDDEN_EXIT)] == list("WWE")


@pytest.mark.parametrize("kind", ["island", "Whirlpool"])
def test_six_circle_the_centre_clockwise(kind):
    bearings = [bearing(f"{kind} {n}") for n in range(1, 7)]
    assert bearings == sorted(bearings)
    assert {point(f"{kind} {n}", "NESW") for n in range(1, 7)} >= {"E", "W"}


def test_each_route_runs_both_ways():
    ways, compass = CHART.ways(), list(Heading)
    for (here, heading), there in ways.items():
        assert ways[there, compass[compass.index(heading) - 4]] == here
    assert ways[NUMBER["lagoon 6"], Heading.E] == NUMBER[HIDDEN_EXIT]
    assert ways[NUMBER["sea 6"], Heading.N] == NUMBER["Paso del Norte"]
    assert ways[NUMBER["sea 9"], Heading.SE] == NUMBER["sea 10"]


def test_bases_and_taverns_have_two_exits_and_the_pasos_are_not_adjacent():
    assert {len(CHART.exits[port]) for port in (*BASES, *TAVERNS)} == {2}
    assert PASOS[1] not in CHART.exits[PASOS[0]]


@pytest.mark.parametrize("seats", ["NE SW", "W NE SE", "NE NW SE SW"])
def test_each_player_has_a_cursed_island_of_their_own(seats):
    bases = [f"the {seat} Base" for seat in seats.split()]
    islands = named(CHART.nearest_island(NUMBER[base]) for base in bases)
    assert len(set(islands)) == len(bases)
    for base, island in zip(bases, islands, strict=True):
        steps = CHART.distances(base, ORDINARY)
        assert [each for each in ISLANDS if steps[each] <= steps[island]] == [island]
        assert steps[island] <= 6


def test_a_base_far_from_every_island_has_no_nearest():
    chart = edited(('[65, "island 2", "Whirlpool 2"]', '[46, "island 2"]'))
    assert chart.distances("the E Base", ORDINARY)["island 2"] == 7
    assert chart.nearest_island(NUMBER["the E Base"]) is None


def test_some_islands_but_not_all_can_have_a_free_trade_route():
    steps = [CHART.distances(tavern, ORDINARY) for tavern in TAVERNS]
    assert {any(each[island] <= 10 for each in steps) for island in ISLANDS} == {True, False}


def test_the_white_arrows_pass_the_lagoon_from_south_to_north():
    white = named(CHART.white())
    assert (white[0], white[-1]) == ("Paso del Sur", "Paso del Norte")
    assert set(white) <= AT_SEA
    assert len(CHART.exits["lagoon 1"].keys() & white) == 1


def test_the_galleass_can_reach_either_paso_by_either_exit():
    grey = CHART.grey()

    def voyages(space):
        return [[space, *rest] for to in grey.get(space, ()) for rest in voyages(to)] or [[space]]

    found = {(HIDDEN_EXIT in way, way[-1]) for way in map(named, voyages(NUMBER["lagoon 8"]))}
    assert found == {(hidden, paso) for hidden in (True, False) for paso in PASOS}


def test_the_falcon_flies_the_shortest_way_on_the_east_side():
    west = {name for name, (x, y) in CHART.spaces.items() if x < CENTRE[0] and y == CENTRE[1]}
    east = {*ORDINARY, *SHOALS} - west - set(LAGOON)
    assert set(CHART.falcon) <= east
    assert CHART.falcon_steps() == CHART.distances("Puerto Bello", east)["Puerto Arturo"]


def test_forts_cover_their_approaches_and_batteries_the_lagoon_from_west_to_east():
    for island, arc in zip(ISLANDS, CHART.fort_arcs(), strict=True):
        assert CHART.exits[island].keys() <= set(named(arc))
    arcs = [named(arc) for arc in CHART.battery_arcs()]
    assert {name for arc in arcs for name in arc} == set(LAGOON)
    eastings = [sum(CHART.spaces[name][0] for name in arc) / len(arc) for arc in arcs]
    assert eastings == sorted(eastings)


def route(chain):
    return "routes = [", f"routes = [{chain},"


def grey(chain):
    return "grey_arrows = [", f"grey_arrows = [{chain},"


def space(line):
    return "[spaces]", f"[spaces]\n{line}"


@pytest.mark.parametrize(
    ("change", "keys", "message"),
    [
        (route('[1, "Puerto Belo"]'), ("routes", 0, 1), 'Did you mean "Puerto Bello"?'),
        (route("[1, 161]"), ("routes", 0, 1), 'from "sea 1" to "sea 160"'),
        (route("[1, 150]"), ("routes", 0, 1), '"sea 150" is not on the map'),
        (space('"shoal 5" = [0, 0]'), ("spaces", "shoal 5"), 'Did you mean "Shoal 5"?'),
        (space('"sea 99" = [3, 1]'), ("spaces", "sea 1"), 'lies on top of "sea 99"'),
        (space('"sea 99" = [0, 0]'), ("spaces", "sea 99"), "is cut off"),
        (('"Battery 3" =', '"Batery 3" ='), ("red_arrows", "Batery 3"), 'mean "Battery 3"?'),
        (('"Battery 3" =', "#"), ("red_arrows",), "arrows of Battery 3 are missing"),
        (route("[1, 1]"), ("routes", 0, 1), "joins sea 1 to itself"),
        (route("[1, 3]"), ("routes", 1, 1), "Two routes run E from sea 1"),
        (route('["Paso del Sur", "Paso del Norte"]'), ("routes", 0, 1), "are not adjacent"),
        (route('[10, "the NE Base"]'), ("spaces", "the NE Base"), "has 3 exits"),
        (('[3, "Puerto Bello", 5]', '[3, "Puerto Bello"]'), ("spaces", "Puerto Bello"), "1 exit."),
        (
            ('[65, "island 2", "Whirlpool 2"]', '["the NE Atoll", "island 2"]'),
            ("spaces", "island 2"),
            "only with a card",
        ),
        (route('[56, "lagoon 1"]'), ("spaces", "lagoon 1"), "exactly one space At Sea"),
        (route('[43, "lagoon 8"]'), ("spaces", "lagoon 8"), "has one entrance"),
        (('"the Hidden Exit", 47]', '"the Hidden Exit"]'), ("spaces", HIDDEN_EXIT), "to both"),
        (('Sur", 26, 70,', 'Sur", 70,'), ("white_arrows", 1), "No route joins Paso del Sur to"),
        (('Sur", 26, 70,', 'Sur", 26, 27, 26, 70,'), ("white_arrows",), "more than once"),
        (('["Paso del Sur", 26, 70,', "[26, 70,"), ("white_arrows",), "from Paso del Sur to"),
        (("71, 72, 52, 53", '71, "island 4", 73, 53'), ("white_arrows", 4), "can't enter island"),
        (
            ("52, 53, 54, 55, 56, 41, 42, 43, 44", "52, 51, 50, 49, 48, 47, 46, 45, 44"),
            ("white_arrows",),
            "miss sea 55",
        ),
        (('["Puerto Bello", 5, 6,', "[5, 6,"), ("falcon",), "from Puerto Bello to"),
        (('Bello", 5, 6,', 'Bello", 6,'), ("falcon", 1), "No route joins"),
        (grey("[46, 44]"), ("grey_arrows", 0, 1), "No route joins"),
        (grey('[45, 64, "island 1", 62]'), ("grey_arrows", 0, 2), "can't enter island 1"),
        (grey("[47, 65]"), ("grey_arrows", 6, 0), "fork 3 ways at sea 47"),
        (grey("[45, 64]"), ("grey_arrows", 0, 1), "stop at sea 64"),
        (grey("[64, 45]"), ("grey_arrows", 0, 0), "No grey arrow leads to sea 64"),
        (grey('["Paso del Norte", 7]'), ("grey_arrows", 3, 10), "go on from Paso del Norte"),
        (grey("[45, 46]"), ("grey_arrows",), "loop through"),
        (('["lagoon 8", "lagoon 7",', '["lagoon 7",'), ("grey_arrows",), "miss lagoon 8"),
        (("= [46, 65,", '= ["island 2", 65,'), ("red_arrows", "island 2", 0), "its own Port"),
        (("= [46, 65,", "= [65, 65,"), ("red_arrows", "island 2"), "more than once"),
        (('"Battery 1" = [', '"Battery 1" = [55, '), ("red_arrows", "Battery 1", 0), "only into"),
    ],
)
def test_a_fault_is_reported_at_its_place(change, keys, message):
    found = list(edited(change).faults())
    assert any(at == keys and message in text for at, text in found), found


def test_a_place_that_the_rules_name_must_be_on_the_map():
    chart = edited(('[38, "the Desert Island", 36],', ""), ('"the Desert Island" =', "#"))
    ((keys, message),) = chart.faults()
    assert keys == ("spaces",)
    assert '"the Desert Island" is not on the map' in message


def test_a_fort_has_at_most_four_arrows():
    with pytest.raises(ValueError, match="at most 4 items"):
        edited(("= [61, 62, 63, 64]", "= [61, 62, 63, 64, 44]"))
