"""Grids and tracks, on the engine and in proofs; and proofs for every map."""

import pytest

import ruleslawyer

PLAY = "rules/pedlar/play.py"
GAME = """
from ruleslawyer import *

class Spot({kind}): ...

class State(Position):
    pawn: Spot
    roll: int

class Go(Move, clause="R.walk"):
    to: Spot

@effect("R.walk", Go)
def go(s, to):
    s.pawn = to

@fact()
def claim(s):
    return {claim}
"""
GRID, LOOP, LINE = "Grid, columns=4, rows=3", "Track, length=6, loops=True", "Track, length=6"


def spots(game, kind, **files):
    project = game(GAME.format(kind=kind, claim=True), **files)
    return type(project.load().blank(ruleslawyer.Board()).pawn)


def test_a_grid_has_directions_and_lines(game):
    square, direction = spots(game, GRID), ruleslawyer.Direction
    assert (square.C2.column, square.C2.row) == (3, 2)
    assert (square.A1.near, square.A1.around) == (("a2", "b1"), ("a2", "b2", "b1"))
    assert square.A1.ray[direction.NORTHEAST] == ("b2", "c3")
    assert square.A1.next[direction.EAST.opposite] is None
    assert (square.rows[2], square.columns[1]) == (("a3", "b3", "c3", "d3"), ("b1", "b2", "b3"))
    assert sorted(map(len, square.diagonals)) == [2, 2, 2, 2, 3, 3, 3, 3]
    assert [len(square.runs[n]) for n in (1, 3, 4, 5)] == [12, 6 + 4 + 4, 3, 0]


def test_a_listed_grid_may_have_holes(game):
    square = spots(game, 'Grid, listed_in="board"', board_csv="square,cost\na1,1\nb1,2\nd1,1")
    assert square.rows == (("a1", "b1"), ("d1",))


def test_a_track_loops_or_stops(game):
    first, *_, fifth, last = spots(game, LOOP)
    assert (last.next, first.previous, fifth.after(2), first.after(-2)) == (
        first,
        last,
        first,
        fifth,
    )
    first, *_, fifth, last = spots(game, LINE)
    assert (last.next, first.previous, fifth.after(2), first.after(-2)) == (None, None, last, first)


@pytest.mark.parametrize(
    ("kind", "claim", "status"),
    [
        (GRID, "all(s.pawn in n.near for n in s.pawn.near)", "proved"),
        (GRID, "len(s.pawn.around) < 8", "broken"),
        (GRID, "all(n.row == s.pawn.row for n in s.pawn.ray[Direction.WEST])", "proved"),
        (GRID, "all(s.pawn.next[d] for d in Direction if not d.is_diagonal)", "broken"),
        (GRID, "any(s.pawn in run for run in Spot.runs[4])", "proved"),
        (LOOP, "s.pawn.after(s.roll).after(-s.roll) is s.pawn", "proved"),
        (LINE, "s.pawn.after(s.roll).after(-s.roll) is s.pawn", "broken"),
        (LINE, "s.roll < 0 or s.pawn.after(s.roll).number >= s.pawn.number", "proved"),
        (LOOP, "s.roll < 0 or s.pawn.after(s.roll).number >= s.pawn.number", "broken"),
        (LINE, "s.pawn.after(1) is (s.pawn.next or s.pawn)", "proved"),
    ],
)
def test_places_are_provable(game, kind, claim, status):
    rules = game(GAME.format(kind=kind, claim=claim)).load()
    assert [each.status for each in ruleslawyer.prove(rules, "claim")] == [status]


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("Grid, columns=27, rows=2", "each from 1 to 26"),
        ("Track, size=4", "a Track takes length"),
        ('Spaces, listed_in="atlas"', 'There is no component "atlas"'),
        ('Grid, listed_in="board"', 'board.csv:3: "middle" can\'t be a Spot'),
    ],
)
def test_a_bad_declaration_is_explained(game, kind, said):
    project = game(GAME.format(kind=kind, claim=True), board_csv="square,cost\na1,1\nmiddle,2")
    ran = project.run("prove", "pedlar")
    assert (ran.status, said in ran) == (2, True), ran.output


WAY_BACK = """
@promise(Walk)
def way_back(s, after, to):
    return s.pedlar in MAP[to].paths
"""
FAR = """
@promise(Walk)
def ford_is_far(s, after, to):
    return not (s.pedlar is Town.ASH and to is Town._2ND_FORD)
"""


def test_a_claim_can_be_proved_for_every_map(pedlar):
    pedlar.append(PLAY, WAY_BACK)
    assert "for the game's own map" in pedlar.run("prove", "pedlar")
    ran = pedlar.run("prove", "pedlar", "--every-map")
    assert (ran.status, "every map way-back" in ran, "3 other maps" in ran) == (0, True, True)


def test_a_claim_that_needs_the_games_own_map_is_caught(pedlar):
    pedlar.append(PLAY, WAY_BACK + FAR)
    assert pedlar.run("prove", "pedlar").status == 0
    ran = pedlar.run("prove", "pedlar", "--every-map")
    assert ran.status == 1
    assert "every map way-back" in ran and "OWN MAP ONLY ford-is-far" in ran
    assert "but with a path between Ash and 2nd Ford:" in ran
    assert "When the pedlar walks to 2nd Ford" in ran


@pytest.mark.parametrize(
    "claim",
    [
        "len(MAP[Town.ASH].paths) == 2",
        "MAP[Town.ASH].paths[:1] == (Town.BAY,)",
        "Town.BAY in set(MAP[Town.ASH].paths)",
        "bool(MAP[s.pedlar].paths)",
        "any(Town.BAY in each for each in (MAP[Town.ASH].paths, ()))",
    ],
)
def test_nothing_about_the_games_own_paths_is_taken_for_every_map(pedlar, claim):
    pedlar.append(PLAY, f"@fact()\ndef claim(s):\n    return {claim}")
    ran = pedlar.run("prove", "pedlar", "--every-map")
    assert "OWN MAP ONLY claim" in ran and "claim is broken" in ran, ran.output


def test_an_error_on_another_map_undoes_every_proof(pedlar):
    pedlar.edit(PLAY, "return not s.over", "return MAP[s.pedlar].paths[0] is not s.pedlar")
    pedlar.append(PLAY, WAY_BACK)
    ran = pedlar.run("prove", "pedlar", "--every-map")
    assert "OWN MAP ONLY way-back" in ran and "raises IndexError" in ran
    assert "without the path between" in ran


def test_a_path_must_be_taken_from_both_of_its_rows(pedlar):
    pedlar.edit("spec/pedlar/map.csv", "Old Mill,,2", "Old Mill,Ash,2")
    draft = pedlar.draft(["R.walk"], '[components.map]\nAsh.paths = ["Bay"]')
    assert "Old Mill lists the path to Ash too" in pedlar.run("errata", "pedlar", draft)
